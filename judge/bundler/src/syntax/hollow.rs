//! A *hollow* function has its signature and an empty loop. Its callers compile as before, and the compiler has
//! almost nothing to do for it.

use super::structure::Function;
use super::Edits;

const BODY: &str = "{loop{}}";

/// Leaves the function as it is if other code depends on its body. No position changes.
pub fn hollow_out(Function { head, body }: Function, edits: &mut Edits) {
    let is_const = head.iter().take_while(|it| it.text != "fn").any(|it| it.text == "const");
    let hides_type = head.iter().skip_while(|it| it.text != "->").any(|it| it.text.contains("impl"));
    if body.text.len() >= BODY.len() && !is_const && !hides_type {
        edits.replace(body.range(), BODY.to_owned() + &" ".repeat(body.text.len() - BODY.len()));
    }
}

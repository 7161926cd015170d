// {{title}}
// {{url}}

use common::{Output, Scanner};

fn solve(input: &mut Scanner, out: &mut Output) {
    let first: String = input.read();
    out.println(first);
    todo!("write the solution");
}

fn main() {
    solve(&mut Scanner::stdin(), &mut Output::stdout());
}

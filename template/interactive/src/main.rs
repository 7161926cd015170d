// {{title}}
// {{url}}

use common::*;

/// Sends one line at once, and waits for the reply.
fn ask<T: Readable>(input: &mut Scanner, out: &mut Output, query: impl Printable) -> T {
    out.println(query);
    out.flush();
    input.read()
}

fn solve(input: &mut Scanner, out: &mut Output) {
    let reply: String = ask(input, out, ("?", 1));
    todo!("write the solution; the first reply was {reply}");
}

fn main() {
    solve(&mut Scanner::stdin(), &mut Output::stdout());
}

// {{title}}
// {{url}}

use common::*;

fn solve(input: &mut Scanner, out: &mut Output) {
    let first: String = input.read();
    out.println(first);
    todo!("write the solution");
}

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let tests = 1; // or `input.read()`, if the input starts with their count
    for _ in 0..tests {
        solve(&mut input, &mut out);
    }
}

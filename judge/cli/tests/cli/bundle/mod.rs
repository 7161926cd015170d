//! `judge bundle`.

mod check;
mod destination;
mod leetcode;

const ADDITION: &str = "fn main() {
    // The author's comment.
    let mut input = common::Scanner::stdin();
    println!(\"{}\", input.read::<i64>() + input.read::<i64>());
}
";

/// Quick to compile, since it uses no library.
const ONE: &str = "fn main() { println!(\"1\"); }\n";

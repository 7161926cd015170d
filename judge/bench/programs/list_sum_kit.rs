//! The kit for `list_sum.rs`.

use kit::{line, Kit, Reader, Source};

fn generate(source: &mut Source) -> String {
    let n = source.size(1..=12);
    format!("{n}\n{}\n", line(source.vec(n, |source| source.int(0..1000))))
}

fn brute(input: &mut Reader) -> String {
    input.rest::<u64>()[1..].iter().sum::<u64>().to_string()
}

fn main() {
    Kit::new().generator(generate).brute(brute).run()
}

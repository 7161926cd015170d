//! `judge bundle`.

mod cache;
mod check;
mod destination;
mod groups;
mod leetcode;
mod library;
mod machine;
mod size;

const ADDITION: &str = "fn main() {
    // The author's comment.
    let mut input = common::Scanner::stdin();
    println!(\"{}\", input.read::<i64>() + input.read::<i64>());
}
";

/// Puts an executable script first on the path that it returns.
#[cfg(unix)]
pub fn stand_in(sandbox: &crate::sandbox::Sandbox, program: &str, script: &str) -> String {
    use std::os::unix::fs::PermissionsExt;

    let file = format!("bin/{program}");
    sandbox.write(&file, format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(sandbox.path(&file), PermissionsExt::from_mode(0o755)).unwrap();
    format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap())
}

/// Quick to compile, since it uses no library.
const ONE: &str = "fn main() { println!(\"1\"); }\n";

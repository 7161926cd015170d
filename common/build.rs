//! Tells the library whether the compiler lets it word its own error messages, which Rust does from 1.78 on.
//! A bundle needs nothing from here.

use std::process::Command;

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    let minor = minor_version().unwrap_or(0);
    // From 1.80 on, an option has to be declared. An older Cargo would warn about the declaration.
    if minor >= 80 {
        println!("cargo:rustc-check-cfg=cfg(has_diagnostic_attribute)");
    }
    if minor >= 78 {
        println!("cargo:rustc-cfg=has_diagnostic_attribute");
    }
}

/// The 95 in `rustc 1.95.0`.
fn minor_version() -> Option<u32> {
    let output = Command::new(std::env::var_os("RUSTC")?).arg("--version").output().ok()?;
    String::from_utf8(output.stdout).ok()?.split('.').nth(1)?.parse().ok()
}

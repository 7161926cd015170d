//! Which `cfg` options are settled when a crate is bundled, and which are left to the judge's compiler.

use crate::cargo::Crate;
use crate::syntax::cfg::{spelled, Facts};

const NEVER_SET: [&str; 8] = ["test", "doc", "doctest", "docsrs", "miri", "clippy", "rustfmt", "proc_macro"];

const SET_BY_THE_JUDGE: [&str; 6] =
    ["unix", "windows", "debug_assertions", "panic", "ONLINE_JUDGE", "atcoder"];

/// The machines that judges run on. A published crate's code for any other is left out.
const PLATFORMS: [(&str, &[&str]); 6] = [
    ("target_arch", &["x86", "x86_64", "aarch64"]),
    ("target_endian", &["little"]),
    ("target_env", &["", "gnu", "msvc", "musl"]),
    ("target_family", &["unix", "windows"]),
    ("target_os", &["linux", "macos", "windows"]),
    ("target_pointer_width", &["32", "64"]),
];

impl Facts for Crate {
    fn is_set(&self, name: &str, value: Option<&str>) -> Option<bool> {
        if name == "feature" {
            Some(value.is_some_and(|feature| self.features.contains(feature)))
        } else if self.build_cfgs.contains(&spelled(name, value)) {
            Some(true)
        } else if NEVER_SET.contains(&name) {
            Some(false)
        } else if !self.is_third_party || SET_BY_THE_JUDGE.contains(&name) {
            None
        } else if let Some((_, values)) = PLATFORMS.iter().find(|(option, _)| *option == name) {
            (!values.contains(&value?)).then_some(false)
        } else {
            (!name.starts_with("target_")).then_some(false)
        }
    }
}

//! Names that every file system takes, so that a workspace can be cloned anywhere.

/// File systems take 255, and a number and an extension may yet be added.
const MAX_BYTES: usize = 200;

/// Windows keeps these for devices, in any case and with any extension.
pub fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_port =
        matches!(stem.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    is_port || matches!(stem.as_str(), "con" | "prn" | "aux" | "nul")
}

/// A source's own name for a case, cut short if need be, with `_` for whatever a file or a folder cannot be called.
pub fn name(path: &str) -> String {
    path.split('/').map(portable_part).collect::<Vec<_>>().join("/")
}

fn portable_part(part: &str) -> String {
    let is_forbidden = |character: char| character.is_control() || r#"<>:"\|?*"#.contains(character);
    let part =
        part[..part.floor_char_boundary(MAX_BYTES)].trim_matches(['.', ' ']).replace(is_forbidden, "_");
    if part.is_empty() || is_windows_device(&part) {
        format!("_{part}")
    } else {
        part
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("secret/big case.1", "secret/big case.1")]
    #[case("탈옥", "탈옥")]
    #[case("c:/a?\n", "c_/a__")]
    #[case("../.hidden", "_/hidden")]
    #[case("AUX/com1.x/console", "_AUX/_com1.x/console")]
    fn only_what_cannot_be_kept_is_changed(#[case] name: &str, #[case] expected: &str) {
        assert_eq!(super::name(name), expected);
    }
}

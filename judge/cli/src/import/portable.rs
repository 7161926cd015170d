//! Makes names that every file system accepts, so that a workspace can be cloned anywhere.

/// File systems allow 255 bytes, and a number and an extension may still be added.
const MAX_BYTES: usize = 200;

/// Windows reserves these names for devices, in upper or lower case and with any extension.
pub fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_port =
        matches!(stem.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    is_port || matches!(stem.as_str(), "con" | "prn" | "aux" | "nul")
}

/// Makes a case's name portable. It shortens each part of the path, and puts `_` in place of forbidden
/// characters.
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

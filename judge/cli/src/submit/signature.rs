//! A bundle's last line. It has a checksum of all the text before it, which later proves that the file was
//! not edited.

use super::judges::Judge;
use judge_bundler::Bundle;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const START: &str = "// Bundled for ";
const CHECKSUM: &str = " Checksum ";

/// No bundle is larger, so no more of a file is read.
const MOST_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// Exactly as this tool wrote it.
    Intact,
    /// The file ends like a bundle of version 0.1, which had no checksum.
    Unproved,
    /// Any other file, including an edited bundle and a file that cannot be read.
    Users,
}

pub fn sign(mut bundle: Bundle, judge: &Judge) -> Bundle {
    let text = format!("{}\n{START}{}, in Rust edition {}.", bundle.source, judge.name, bundle.edition);
    bundle.source = with_checksum(&text);
    bundle
}

fn with_checksum(text: &str) -> String {
    format!("{text}{CHECKSUM}{:08x}.\n", crc32fast::hash(text.as_bytes()))
}

pub fn origin(path: &Path) -> Origin {
    let text =
        File::open(path).and_then(|file| std::io::read_to_string(file.take(MOST_BYTES))).unwrap_or_default();
    let last_line = text.lines().last().and_then(|line| line.strip_prefix(START));
    if text.rsplit_once(CHECKSUM).is_some_and(|(signed, _)| with_checksum(signed) == text) {
        Origin::Intact
    } else if last_line
        .and_then(|line| line.split_once(", in Rust edition "))
        .is_some_and(|(_, end)| end.len() == "2021.".len())
    {
        Origin::Unproved
    } else {
        Origin::Users
    }
}

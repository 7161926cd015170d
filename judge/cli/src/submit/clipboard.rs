//! The clipboard, through the system's own programs: on X11 and Wayland its text lasts only as long as the
//! process that offers it, and they stay behind to do so.

use anyhow::{ensure, Result};
use std::io::{self, Write};
use std::process::{Command, Stdio};

const SET_CLIPBOARD: &str =
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; Set-Clipboard -Value ([Console]::In.ReadToEnd())";

const PROGRAMS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("powershell.exe", &["-NoProfile", "-Command", SET_CLIPBOARD]),
];

pub fn copy(text: &str) -> Result<()> {
    let is_copied =
        PROGRAMS.iter().any(|(program, arguments)| feed(program, arguments, text).unwrap_or(false));
    let tried = PROGRAMS.map(|(program, _)| program).join(", ");
    ensure!(is_copied, "cannot reach the clipboard: none of {tried} is installed and working");
    Ok(())
}

/// Whether the program took the text and succeeded.
fn feed(program: &str, arguments: &[&str], text: &str) -> io::Result<bool> {
    let mut command = Command::new(program);
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let is_written = child.stdin.take().is_some_and(|mut input| input.write_all(text.as_bytes()).is_ok());
    Ok(child.wait()?.success() && is_written)
}

//! Puts text on the clipboard. On X11 and Wayland, the text lasts only as long as the process that offers it.
//! So this uses the system's own programs, which keep running for that purpose.

use anyhow::{ensure, Result};
use crossterm::clipboard::CopyToClipboard;
use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};

#[cfg(target_os = "linux")]
pub mod keeper;

const SET_CLIPBOARD: &str =
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; Set-Clipboard -Value ([Console]::In.ReadToEnd())";

const PROGRAMS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("powershell.exe", &["-NoProfile", "-Command", SET_CLIPBOARD]),
];

/// Many terminals take no OSC 52 sequence over 100,000 bytes, and it has four bytes for every three of the text.
const LONGEST_TEXT: usize = 74_994;

/// Returns the message for the user.
pub fn copy(text: &str) -> Result<&'static str> {
    let is_copied =
        PROGRAMS.iter().any(|(program, arguments)| feed(program, arguments, text).unwrap_or(false));
    #[cfg(target_os = "linux")]
    let is_copied = is_copied || keeper::start(text).unwrap_or(false);
    if is_copied {
        return Ok("copied to the clipboard");
    }
    let tried = PROGRAMS.map(|(program, _)| program).join(", ");
    ensure!(
        io::stderr().is_terminal() || io::stdout().is_terminal(),
        "cannot reach the clipboard: none of {tried} is installed and working, and there is no terminal to ask"
    );
    let mut terminal: Box<dyn Write> =
        if io::stderr().is_terminal() { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    crossterm::execute!(terminal, CopyToClipboard::to_clipboard_from(text))?;
    if text.len() > LONGEST_TEXT {
        return Ok(
            "sent to the terminal's clipboard, but many terminals cut or drop a text this long, so check it",
        );
    }
    Ok("sent to the terminal's clipboard, which works if the terminal allows OSC 52")
}

/// Whether the program took the text and succeeded.
fn feed(program: &str, arguments: &[&str], text: &str) -> io::Result<bool> {
    let mut command = Command::new(program);
    if cfg!(target_os = "macos") {
        // `pbcopy` reads its input in the locale's encoding.
        command.env("LC_ALL", "en_US.UTF-8");
    }
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let is_written = child.stdin.take().is_some_and(|mut input| input.write_all(text.as_bytes()).is_ok());
    Ok(child.wait()?.success() && is_written)
}

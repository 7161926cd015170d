//! If no clipboard program is installed, a copy of the tool keeps running and offers the text to X11, until
//! something else is copied.

use anyhow::Result;
use arboard::Clipboard;
use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

const MODE: &str = "--keep-clipboard";

/// Whether the new process has put the text on the clipboard. It prints a line once it has.
pub fn start(text: &str) -> io::Result<bool> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(MODE).current_dir("/").process_group(0);
    let mut keeper = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    keeper.stdin.take().map(|mut input| input.write_all(text.as_bytes())).transpose()?;
    Ok(keeper.stdout.take().is_some_and(|mut output| output.read_exact(&mut [0]).is_ok()))
}

/// Does not return in the process that [`start`] has started.
pub fn serve_if_asked() {
    if std::env::args_os().nth(1).is_some_and(|first| first == MODE) {
        std::process::exit(serve().is_err().into());
    }
}

fn serve() -> Result<()> {
    let (text, mut clipboard) = (io::read_to_string(io::stdin())?, Clipboard::new()?);
    clipboard.set_text(&text)?;
    writeln!(io::stdout())?;
    // arboard's own wait never ends if the X server goes away.
    while clipboard.get_text()? == text {
        std::thread::sleep(Duration::from_secs(1));
    }
    Ok(())
}

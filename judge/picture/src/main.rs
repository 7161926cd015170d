//! `picture JUDGE FILE` plays a short round with that `judge`, in a new workspace and inside tmux. It then draws
//! the terminal as an SVG file.

use anyhow::{bail, ensure, Context, Result};
use std::io::Write;
use std::net::{Ipv4Addr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

/// Each has a title, an input and an answer.
const PROBLEMS: [(&str, &str, &str); 3] = [
    ("A. Even Split", "8\n", "YES\n"),
    ("B. Best Slice", "3\n-4 -2 -7\n", "-2\n"),
    ("C. Mean", "2\n1 2\n", "1.5\n"),
];

const RIGHT_A: &str = "use common::*;
fn main() {
    let weight: u32 = Scanner::stdin().read();
    Output::stdout().println(YesNo(weight > 2 && weight % 2 == 0));
}";

/// It forgets that a slice may not be empty.
const WRONG_B: &str = "use common::*;
fn main() {
    let mut input = Scanner::stdin();
    let n = input.read();
    let (mut best, mut ending_here) = (0, 0);
    for value in input.vec::<i64>(n) {
        ending_here = value.max(ending_here + value);
        best = ending_here.max(best);
    }
    Output::stdout().println(best);
}";

fn main() -> Result<()> {
    let [judge, file] = &Vec::from_iter(env::args_os().skip(1).map(PathBuf::from))[..] else {
        bail!("usage: picture JUDGE FILE")
    };
    let (judge, folder) = (judge.canonicalize()?, tempfile::tempdir()?);
    let workspace = folder.path().join("contests");
    output_of(Command::new(&judge).arg("init").arg(&workspace))?;

    let terminal = Terminal::running_live(&judge, &workspace, folder.path().join("tmux"))?;
    let greeting = terminal.wait_for("q quits")?;
    let port = greeting.split("port ").nth(1).and_then(|rest| rest.split('.').next()?.parse().ok());
    for problem in PROBLEMS {
        send(port.context("it names no port")?, problem)?;
        terminal.wait_for(problem.0)?;
    }
    fs::write(workspace.join("problems/cf2999-a/src/main.rs"), RIGHT_A)?;
    terminal.wait_for("bundle ready")?;
    fs::write(workspace.join("problems/cf2999-b/src/main.rs"), WRONG_B)?;
    terminal.wait_for("WA  sample-1")?;

    let screen = terminal.tmux(&["capture-pane", "-p", "-e"])?;
    let from_first_save = screen.lines().skip_while(|line| !line.contains("── cf2999-a"));
    let picture = anstyle_svg::Term::new()
        .palette(anstyle_svg::WIN10_CONSOLE)
        .render_svg(Vec::from_iter(from_first_save).join("\n").trim_end());
    Ok(fs::write(file, picture)?)
}

/// Sends a problem as Competitive Companion does.
fn send(port: u16, (title, input, answer): (&str, &str, &str)) -> Result<()> {
    let url = format!("https://codeforces.com/contest/2999/problem/{}", &title[..1]);
    let tests = [serde_json::json!({"input": input, "output": answer})];
    let body =
        serde_json::json!({"name": title, "url": url, "timeLimit": 1000, "memoryLimit": 256, "tests": tests});
    let (body, mut stream) = (body.to_string(), TcpStream::connect((Ipv4Addr::LOCALHOST, port))?);
    let headers =
        format!("Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
    write!(stream, "POST / HTTP/1.1\r\n{headers}\r\n\r\n{body}")?;
    Ok(std::io::read_to_string(stream).map(drop)?)
}

/// A tmux server of its own, which ends when this is dropped.
struct Terminal {
    socket: PathBuf,
}

impl Terminal {
    fn running_live(judge: &Path, workspace: &Path, socket: PathBuf) -> Result<Self> {
        let (terminal, judge, workspace) =
            (Self { socket }, judge.to_string_lossy(), workspace.to_string_lossy());
        terminal.tmux(&[
            "new-session",
            "-d",
            "-x",
            "90",
            "-y",
            "60",
            "-c",
            &workspace,
            &judge,
            "live",
            "--port",
            "0",
        ])?;
        Ok(terminal)
    }

    /// Gives the screen's text once it holds `text`.
    fn wait_for(&self, text: &str) -> Result<String> {
        for _ in 0..3000 {
            let screen = self.tmux(&["capture-pane", "-p"])?;
            if screen.contains(text) {
                return Ok(screen);
            }
            thread::sleep(Duration::from_millis(100));
        }
        bail!("`{text}` never appeared")
    }

    fn tmux(&self, arguments: &[&str]) -> Result<String> {
        output_of(
            Command::new("tmux").args(["-u", "-f", "/dev/null", "-S"]).arg(&self.socket).args(arguments),
        )
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]).ok();
    }
}

fn output_of(command: &mut Command) -> Result<String> {
    let output =
        command.env_remove("NO_COLOR").output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

//! `cargo judge`.

use std::process::exit;

fn main() {
    let mut judge = judge_launcher::judge();
    judge.args(std::env::args_os().skip(1));
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut judge);
    #[cfg(not(unix))]
    let Err(error) =
        judge.status().map(|status| -> std::convert::Infallible { exit(status.code().unwrap_or(2)) });
    eprintln!(
        "error: cannot run {:?}: {error}. Is `judge` installed, and on your PATH?",
        judge.get_program()
    );
    exit(2)
}

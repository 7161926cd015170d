//! The program behind `cargo judge`. The justfile also uses it as its shell, with `--recipe`.

mod recipe;

use std::process::exit;

fn main() {
    let mut command = match &Vec::from_iter(std::env::args_os().skip(1))[..] {
        [flag, arguments @ ..] if flag == "--recipe" => recipe::command(arguments),
        arguments => recipe::with(judge_launcher::judge(), arguments),
    };
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    let Err(error) =
        command.status().map(|status| -> std::convert::Infallible { exit(status.code().unwrap_or(2)) });
    eprintln!("error: cannot run {:?}: {error}. Is it installed, and on your PATH?", command.get_program());
    exit(2)
}

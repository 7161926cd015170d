//! Reads a case from standard input, and prints its answer on standard output.

use super::literal::write_list;
use super::{Call, Fault, Interface};
use std::fs::File;
use std::io::{self, Read, Write};

/// The size limit for a case's input, and for an answer. LeetCode's own cases are at most a few MiB.
pub const MOST_BYTES: usize = 32 << 20;

/// With this argument, standard input holds many cases. Before each case is a line with its length in bytes.
/// The cases run in one process, as they do on LeetCode, and each answer is one line.
pub const TOGETHER: &str = "--together";

/// Reads all of `source`. More than [`MOST_BYTES`] is an error.
pub fn read_text(source: impl Read) -> Result<String, String> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() > MOST_BYTES {
        return Err(format!("it is larger than {} MiB, which is the limit", MOST_BYTES >> 20));
    }
    String::from_utf8(bytes).map_err(|_| "it is not UTF-8".to_owned())
}

/// Answers the input and exits. `make` makes one call and writes its result. The exit status is 2 if a case
/// cannot be read.
pub fn serve(interface: &Interface, make: &mut dyn FnMut(&Call, &mut String)) -> ! {
    let Err(why) = answer_all(interface, make) else { std::process::exit(0) };
    eprintln!("error: {why}");
    std::process::exit(2)
}

fn answer_all(interface: &Interface, make: &mut dyn FnMut(&Call, &mut String)) -> Result<(), String> {
    let unreadable = |why| format!("cannot read the case: {why}");
    let unwritable = |error| format!("cannot write the answer: {error}");
    let inputs: Box<dyn Iterator<Item = Result<String, String>>> = match std::env::args_os().nth(1) {
        None => Box::new(std::iter::once(read_text(io::stdin()))),
        Some(argument) if argument == TOGETHER => Box::new(std::iter::from_fn(next_of_many)),
        Some(other) => {
            return Err(format!("a LeetCode solution takes no arguments, and was given {other:?}"))
        }
    };
    let mut output = take_standard_output().map_err(unwritable)?;
    for input in inputs {
        let input = input.map_err(unreadable)?;
        let input = interface.in_literals(&input).map_err(unreadable)?;
        let calls = interface.calls(&input);
        let calls = calls.map_err(|(Fault::Malformed(why) | Fault::PastTypes(why))| unreadable(why))?;
        let mut text = String::new();
        match calls[0].is_in_design {
            true => write_list(calls.iter(), &mut text, &mut *make),
            false => make(&calls[0], &mut text),
        }
        text.push('\n');
        io::stdout().flush().and_then(|()| output.write_all(text.as_bytes())).map_err(unwritable)?;
    }
    Ok(())
}

fn next_of_many() -> Option<Result<String, String>> {
    let length = io::stdin().lines().next()?.ok().and_then(|line| line.parse().ok());
    Some(length.ok_or("its length is missing".to_owned()).and_then(|it| read_text(io::stdin().take(it))))
}

/// Returns the real standard output, and redirects later prints to standard error. So a solution's own
/// `println!` does not become part of the answer.
#[cfg(unix)]
fn take_standard_output() -> io::Result<File> {
    use std::os::fd::AsFd;
    unsafe extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }
    let output = io::stdout().as_fd().try_clone_to_owned()?;
    // SAFETY: `dup2` takes no pointer, and both descriptors stay open.
    match unsafe { dup2(2, 1) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(output.into()),
    }
}

#[cfg(windows)]
fn take_standard_output() -> io::Result<File> {
    use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};
    const STD_OUTPUT_HANDLE: u32 = -11_i32 as u32;
    unsafe extern "system" {
        fn SetStdHandle(which: u32, handle: RawHandle) -> i32;
    }
    let output = io::stdout().as_handle().try_clone_to_owned()?;
    // SAFETY: standard error's handle stays open for as long as the process lives.
    match unsafe { SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(output.into()),
    }
}

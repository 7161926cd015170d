//! A solution, a checker or an interactor that does as its arguments say, on any system.

use std::hint::black_box;
use std::io::{self, Read, Write};
use std::process::{exit, Command};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

fn main() -> io::Result<()> {
    let mut words = env::args().skip(1);
    while let Some(word) = words.next() {
        let mut operand = || words.next().expect("an operand follows");
        let number = |text: String| text.parse::<u64>().expect("the operand is a number");
        match word.as_str() {
            "print" => println!("{}", operand()),
            "hex" => io::stdout().write_all(&from_hex(&operand()))?,
            "flood" => loop {
                io::stdout().write_all(&[b'\n'; 1 << 14])?
            },
            "flood-errors" => loop {
                io::stderr().write_all(&[b'\n'; 1 << 14])?
            },
            "add" => println!("{}", line()?.split_whitespace().map(|it| number(it.into())).sum::<u64>()),
            "listen" => drop(line()?),
            "copy" => drop(fs::copy(operand(), operand())?),
            "keep" => drop(io::copy(&mut io::stdin(), &mut fs::File::create(operand())?)?),
            "sleep" => thread::sleep(Duration::from_millis(number(operand()))),
            "spin" => {
                let end = Instant::now() + Duration::from_millis(number(operand()));
                while Instant::now() < end {}
            }
            "fill" => drop(black_box(vec![1_u8; (number(operand()) << 20) as usize].leak())),
            "recurse" => recurse(number(operand()) << 4),
            "abort" => std::process::abort(),
            "exit" => exit(number(operand()) as i32),
            // The rest of the words are the child's.
            "child" => drop(Command::new(env::current_exe()?).args(&mut words).status()?),
            "orphan" => {
                Command::new(env::current_exe()?).args(["hold", "sleep", "600000"]).spawn()?;
                while fs::metadata("held").is_err() {}
            }
            // The lock goes when this process does.
            "hold" => {
                let file = fs::File::create("lock")?;
                file.lock().and_then(|()| fs::write("held", ""))?;
                std::mem::forget(file);
            }
            // As a testlib checker that compares bytes.
            "same" => {
                let [_, output, answer] = [(); 3].map(|()| fs::read(operand()).ok());
                exit(i32::from(output != answer))
            }
            "end" => break,
            _ => print!("{word},"),
        }
    }
    io::stdout().flush()
}

fn line() -> io::Result<String> {
    io::stdin()
        .lock()
        .bytes()
        .map(|byte| byte.map(char::from))
        .take_while(|it| !matches!(it, Ok('\n')))
        .collect()
}

fn from_hex(text: &str) -> Vec<u8> {
    (0..text.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(&text[at..at + 2], 16).expect("it is hex"))
        .collect()
}

/// Each level takes 64 KiB.
#[inline(never)]
fn recurse(levels: u64) {
    let mut frame = [1_u8; 1 << 16];
    if black_box(levels) > 0 {
        recurse(levels - 1);
    }
    black_box(&mut frame);
}

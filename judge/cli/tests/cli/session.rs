//! A `judge` command that stays running, on a pipe or on a pseudo-terminal.

use std::io::{self, Read};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Long enough for a first build on a busy machine.
const PATIENCE: Duration = Duration::from_secs(600);

pub struct Session {
    pub process: Child,
    output: Arc<Mutex<Vec<u8>>>,
    /// How much of the output has been waited for.
    seen: usize,
}

impl Session {
    /// With both of its output streams on one pipe.
    pub fn on_a_pipe(mut command: Command) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        Self::reading(command, reader)
    }

    pub fn reading(mut command: Command, mut stream: impl Read + Send + 'static) -> Self {
        let session = Self { process: command.spawn().unwrap(), output: Arc::default(), seen: 0 };
        let output = session.output.clone();
        std::thread::spawn(move || {
            let mut block = [0; 4096];
            while let Ok(length @ 1..) = stream.read(&mut block) {
                output.lock().unwrap().extend(&block[..length]);
            }
        });
        session
    }

    /// Waits for `text` to follow what was last waited for, and gives the output between the two.
    pub fn wait_for(&mut self, text: &str) -> String {
        for _ in 0..PATIENCE.as_millis() / 10 {
            let new = self.output.lock().unwrap()[self.seen..].to_vec();
            if let Some(start) = new.windows(text.len()).position(|part| part == text.as_bytes()) {
                self.seen += start + text.len();
                return String::from_utf8_lossy(&new[..start]).into_owned();
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("`{text}` never came after byte {} of:\n{}", self.seen, self.all());
    }

    pub fn all(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

//! A problem's built `kit.rs`, kept running so that a request costs no new process.

use crate::cleanup::Cleanup;
use crate::process::Limits;
use anyhow::{anyhow, bail, Context, Result};
use kit::tape::{Recipe, Tape};
use kit::wire;
use std::io::BufReader;
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

const PATIENCE: Duration = Limits::TOOLS.time;

/// What a kit has for one group.
#[derive(Clone, Copy, Default)]
pub struct Tools {
    pub generator: bool,
    pub brute: bool,
    pub checker: bool,
    pub interactor: bool,
}

pub struct Generated {
    pub input: Vec<u8>,
    /// The largest of the sizes that the generator drew.
    pub size: u64,
    pub sum_of_sizes: u64,
    pub in_reach_of_brute: bool,
    /// Empty unless it was asked for.
    pub tape: Tape,
}

/// What a kit's checker made of an output.
pub enum Checked {
    Right,
    Wrong(String),
    /// It found no fault before it needed the answer, which is not known.
    Undecided,
}

enum Reply {
    Done(Vec<Vec<u8>>),
    Wrong(String),
    Declined,
}

pub struct KitProcess {
    requests: ChildStdin,
    replies: Receiver<Vec<Vec<u8>>>,
    _process: Cleanup,
}

impl KitProcess {
    pub fn start(executable: &Path) -> Result<Self> {
        let ((requests, stdout), _process) = Cleanup::after(|| {
            let mut command = Command::new(executable);
            let child = command.arg(wire::SERVE).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
            let mut child = child.context("cannot start the kit")?;
            let pipes = child.stdin.take().zip(child.stdout.take()).context("the kit has no pipes")?;
            Ok((pipes, move || drop(child.kill().and_then(|()| child.wait()))))
        })?;
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while wire::receive(&mut stdout).is_ok_and(|reply| sender.send(reply).is_ok()) {}
        });
        Ok(Self { requests, replies, _process })
    }

    pub fn tools(&mut self, group: &str) -> Result<Tools> {
        let fields = self.ask("kit", &[wire::DESCRIBE, group.as_bytes()])?.fields()?.unwrap_or_default();
        let flags: [u64; 4] = wire::unpack(&fields.concat()).try_into().ok().context(GARBLED)?;
        let [generator, brute, checker, interactor] = flags.map(|flag| flag == 1);
        Ok(Tools { generator, brute, checker, interactor })
    }

    /// `None` if the generator is not written, or if a replay does not come to an end.
    pub fn generate(&mut self, group: &str, recipe: &Recipe, with_tape: bool) -> Result<Option<Generated>> {
        let verb = if with_tape { wire::RECORD } else { wire::GENERATE };
        let reply = self.ask("generator", &[verb, group.as_bytes(), &wire::pack(&recipe.to_numbers())])?;
        let Some(mut fields) = reply.fields()?.map(Vec::into_iter) else { return Ok(None) };
        let (input, sizes) = fields.next().zip(fields.next()).context(GARBLED)?;
        let [size, sum_of_sizes, in_reach] = wire::unpack(&sizes)[..] else { bail!(GARBLED) };
        let tape =
            fields.next().and_then(|tape| Tape::from_numbers(&wire::unpack(&tape))).unwrap_or_default();
        Ok(Some(Generated { input, size, sum_of_sizes, in_reach_of_brute: in_reach == 1, tape }))
    }

    /// The answer to `input`, which is plain text. `None` if the brute force is not written.
    pub fn brute(&mut self, group: &str, input: &[u8]) -> Result<Option<Vec<u8>>> {
        Ok(self
            .ask("brute force", &[wire::BRUTE, group.as_bytes(), input])?
            .fields()?
            .map(|fields| fields.concat()))
    }

    /// With no `answer` it goes as far as it can.
    pub fn check(
        &mut self,
        group: &str,
        input: &Path,
        output: &Path,
        answer: Option<&Path>,
    ) -> Result<Checked> {
        let paths =
            [input, output, answer.unwrap_or(Path::new(""))].map(|path| path.as_os_str().as_encoded_bytes());
        match self.ask("checker", &[&[wire::CHECK, group.as_bytes()], &paths[..]].concat())? {
            Reply::Declined if answer.is_some() => bail!("the checker in kit.rs is not written yet"),
            Reply::Declined => Ok(Checked::Undecided),
            Reply::Done(_) => Ok(Checked::Right),
            Reply::Wrong(reason) => Ok(Checked::Wrong(reason)),
        }
    }

    /// After an error the process may still be at work on the request, and is not to be asked again.
    fn ask(&mut self, tool: &str, request: &[&[u8]]) -> Result<Reply> {
        let crashed = || anyhow!("the {tool} in kit.rs crashed");
        wire::send(&mut self.requests, request).map_err(|_| crashed())?;
        let mut fields = match self.replies.recv_timeout(PATIENCE) {
            Ok(fields) if !fields.is_empty() => fields,
            Err(RecvTimeoutError::Timeout) => {
                let advice =
                    if request[0] == wire::BRUTE { "; `brute_up_to` keeps its inputs small" } else { "" };
                bail!("the {tool} in kit.rs took more than {PATIENCE:?}{advice}")
            }
            _ => return Err(crashed()),
        };
        let status = fields.remove(0);
        let text = || String::from_utf8_lossy(&fields.concat()).into_owned();
        match status.as_slice() {
            wire::DONE => Ok(Reply::Done(fields)),
            wire::WRONG => Ok(Reply::Wrong(text())),
            wire::DECLINED => Ok(Reply::Declined),
            _ => bail!("the {tool} in kit.rs {}", text()),
        }
    }
}

const GARBLED: &str = "the kit's reply is garbled";

impl Reply {
    fn fields(self) -> Result<Option<Vec<Vec<u8>>>> {
        match self {
            Self::Done(fields) => Ok(Some(fields)),
            Self::Declined => Ok(None),
            Self::Wrong(_) => bail!(GARBLED),
        }
    }
}

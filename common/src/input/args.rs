//! A solver's few command-line options.

use crate::Error;

/// The arguments that no option has claimed yet. Each method is linear in their number.
pub struct Args(Vec<String>);

impl Args {
    /// This process's arguments.
    pub fn from_env() -> Self {
        Self(std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect())
    }

    /// Prints `text` and ends the process if `--help` or `-h` was given.
    #[cfg(feature = "local")]
    pub fn help(&mut self, text: &str) -> &mut Self {
        if self.flag("--help") || self.flag("-h") {
            crate::Output::stdout().print(text);
            std::process::exit(0);
        }
        self
    }

    /// Whether the flag `name` was given.
    pub fn flag(&mut self, name: &str) -> bool {
        let before = self.0.len();
        self.0.retain(|arg| arg != name);
        self.0.len() < before
    }

    /// The value of `name VALUE` or `name=VALUE`. Exits if `name` has none.
    pub fn value(&mut self, name: &str) -> Option<String> {
        let index = self.0.iter().position(|arg| arg.split('=').next() == Some(name))?;
        match self.0.remove(index).split_once('=') {
            Some((_, value)) => Some(value.to_owned()),
            None if index < self.0.len() => Some(self.0.remove(index)),
            None => Error::new(format!("{name} needs a value")).exit(),
        }
    }

    /// Exits if an argument is left.
    pub fn finish(&mut self) {
        if let Some(arg) = self.0.first() {
            let hint =
                if arg.starts_with('-') { "see --help" } else { "the input is read from standard input" };
            Error::new(format!("unexpected argument `{}`; {hint}", arg.escape_debug())).exit();
        }
    }
}

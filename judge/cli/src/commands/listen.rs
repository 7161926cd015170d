//! `judge listen`.

use crate::listen::{self, Server, COMPANION_PORTS};
use crate::status::Status;
use crate::terminal;
use crate::workspace::Workspace;
use anyhow::{anyhow, Result};

/// Start a problem for each one that the Competitive Companion browser extension sends
#[derive(clap::Args)]
#[command(after_help = "Example:
  judge listen    then press the extension's button on a problem's or a contest's page")]
pub struct Args {
    /// Listen here, or on any free port for 0 [default: the first free one of the extension's]
    #[arg(long)]
    port: Option<u16>,
}

pub fn run(args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let server = Server::bind(if args.port.is_some() { args.port.as_slice() } else { &COMPANION_PORTS })?;
    terminal::say(format_args!("Listening for Competitive Companion on port {}. Ctrl-C stops.", server.port));
    let mut batches = listen::Batches::default();
    for arrival in server.start() {
        let package = arrival.map_err(|refusal| anyhow!("refused a request: {}", refusal.reason));
        if let Err(error) = package.and_then(|package| listen::receive(&workspace, &package, &mut batches)) {
            terminal::error(&error);
        }
    }
    Ok(Status::Passed)
}

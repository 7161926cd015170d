//! `judge listen`.

use crate::import::listen::{self, Server};
use crate::ui::{terminal, Status};
use crate::workspace::Workspace;
use anyhow::Result;

/// Start a problem for each one that the Competitive Companion browser extension sends
#[derive(clap::Args)]
#[command(after_help = "Example:
  judge listen    then press the extension's button on a problem's or a contest's page")]
pub struct Args {
    /// The port to listen on, or 0 for any free port [default: the first of the extension's ports that is
    /// free]
    #[arg(long)]
    port: Option<u16>,
}

pub fn run(args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let mut batches = listen::Batches::default();
    for arrival in Server::open(args.port, "Ctrl-C stops.")?.start() {
        if let Err(error) = listen::receive(&workspace, arrival, &mut batches) {
            terminal::error(&error);
        }
    }
    Ok(Status::Passed)
}

//! `judge live`.

use crate::ui::Status;
use crate::workspace::Workspace;
use anyhow::Result;

/// Play a round: take problems from the browser, judge each one that you save, and copy its bundle with a key
#[derive(clap::Args)]
#[command(after_help = "Keys, for the problem that is marked with >:
  Up, Down  select a problem; an edit of its source selects it too
  c         copy its checked bundle
  C         copy a bundle that compiles, and run no case on it
  i         run an input that you type; k or K then keeps it as a case
  p         add the page or the report on the clipboard; any other text is run as an input
  h         set the rule that its wrong answer suggests
  s         stress it; Esc stops that
  b         start or edit its brute force
  e         edit it with VISUAL or EDITOR
  d         start a debugger on the case that failed last
  o         open its page
  q         quit
A paste into the terminal acts as p does.

Examples:
  judge live           then press Competitive Companion's button on the contest's page
  judge live abc400    go on with a contest that you already have")]
pub struct Args {
    /// The contest to show, which becomes the current contest [default: the current contest]
    contest: Option<String>,
    /// The port to listen on, or 0 for any free port [default: the first of the extension's ports that is
    /// free]
    #[arg(long)]
    port: Option<u16>,
}

pub fn run(args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let contest = match args.contest {
        Some(name) => {
            let contest = workspace.contest_named(&name)?;
            workspace.announcing_contest_change(|| workspace.make_current(&contest))?;
            Some(contest)
        }
        None => workspace.active_contest(&workspace.readable_problems()?),
    };
    crate::live::run(workspace, contest, args.port).map(|()| Status::Passed)
}

//! `judge new`.

use crate::import::sources;
use crate::scaffold::{self, Identity, Names};
use crate::status::Status;
use crate::workspace::Workspace;
use anyhow::{ensure, Result};
use judge_formats::Package;
use std::path::{Path, PathBuf};

/// Start a problem from the files in template/
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge new 1900-b                       an empty problem
  judge new abc400 --problems a-g        a contest
  judge new labyrinth --from tests.zip   with a package's cases, limits and comparison
  judge new a --from -                   from a statement that you paste")]
pub struct Args {
    /// Letters, digits, - and _
    name: String,
    /// A statement, folder, zip or JSON file to take cases and rules from, or - for standard input
    #[arg(long, value_name = "SOURCE")]
    from: Option<PathBuf>,
    /// Start a contest called NAME, with these problems, as in a-g or a-d,e1,e2
    #[arg(long, value_name = "LIST", conflicts_with = "from")]
    problems: Option<String>,
}

pub fn run(args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    if let Some(indices) = &args.problems {
        return scaffold::start_contest(&workspace, &args.name, indices).map(|()| Status::Passed);
    }
    Names::in_use(&workspace)?.check(&args.name)?;
    let is_contest =
        workspace.readable_problems()?.iter().any(|it| it.contest().as_ref() == Some(&args.name));
    ensure!(!is_contest, "`{}` is a contest; --problems adds to it", args.name);
    let package = args.from.as_deref().map(read).transpose()?.unwrap_or_default();
    scaffold::start(&workspace, &args.name, &Identity::of(&package, &args.name), &package)
}

/// A problem with a title or limits is worth starting even if it has no cases.
fn read(source: &Path) -> Result<Package> {
    let package = sources::read(source, None)?;
    if package.is_recognised() {
        Ok(package)
    } else {
        sources::with_cases(package, source)
    }
}

//! `judge new`.

use crate::import::sources;
use crate::scaffold::{self, Identity, Names};
use crate::status::Status;
use crate::workspace::Workspace;
use anyhow::Result;
use judge_formats::Package;
use std::path::{Path, PathBuf};

/// Start a problem from the files in template/
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge new 1900-b                       an empty problem
  judge new labyrinth --from tests.zip   with a package's cases, limits and comparison
  judge new a --from -                   from a statement that you paste")]
pub struct Args {
    /// Letters, digits, - and _
    name: String,
    /// A statement, folder, zip or JSON file to take cases and rules from, or - for standard input
    #[arg(long, value_name = "SOURCE")]
    from: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    Names::in_use(&workspace)?.check(&args.name)?;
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

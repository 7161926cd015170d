//! Writes a workbook that solves, by formulas alone, whatever maze is put into its `Input` tab.
//! The one argument is where to write it; the default is `target/submit/maze.xlsx`.

mod cells;
mod shown;
#[cfg(all(test, feature = "sheet-tests"))]
mod tests;
mod values;
mod working;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use rust_xlsxwriter::Workbook;
use values::Values;

const SAMPLE: &str = include_str!("../../../cases/maze/sample.in");

fn main() -> ExitCode {
    let path = env::args_os().nth(1).map_or_else(default_path, PathBuf::from);
    match write(&path) {
        Ok(()) => {
            println!("wrote {}", path.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: cannot write {}: {error}", path.display());
            ExitCode::from(2)
        }
    }
}

fn default_path() -> PathBuf {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    workspace.expect("the maze is in problems/maze").join("target/submit/maze.xlsx")
}

fn write(path: &Path) -> Result<(), Box<dyn Error>> {
    let values = Values::of(SAMPLE);
    let mut workbook = Workbook::new();
    let tabs: [(&str, cells::Fill); 7] = [
        ("Input", shown::input),
        ("Answer", shown::answer),
        ("Picture", shown::picture),
        ("Open", working::open),
        ("Flood", working::flood),
        ("Distance", working::distance),
        ("Route", working::route),
    ];
    for (name, fill) in tabs {
        // Otherwise a formula whose value is empty text would be stored as 0.
        fill(workbook.add_worksheet().set_name(name)?.set_formula_result_default(""), &values)?;
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(workbook.save(path)?)
}

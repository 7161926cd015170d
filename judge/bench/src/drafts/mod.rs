//! How often a format is drafted from a real page, and how quickly its largest inputs are made.

mod pages;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{ensure, Result};
use cpu_time::ThreadTime;
use judge_draft::Page;
use judge_input::{Format, Recipe, LARGEST_INPUTS};
use walkdir::WalkDir;

use crate::report::{row, table};
use pages::{Problem, COLLECTIONS};

const SMALL_INPUTS: u64 = 100;
const QUICK: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub struct Drafting {
    /// Measure only the drafts of input formats, on the clones of public statements in this folder
    #[arg(long, value_name = "FOLDER")]
    pub statements: Option<PathBuf>,
    /// Write each draft into this folder
    #[arg(long, value_name = "FOLDER", requires = "statements")]
    drafts: Option<PathBuf>,
    /// Also generate small and largest inputs for every Nth complete draft
    #[arg(long, value_name = "N", requires = "statements")]
    generate: Option<NonZeroUsize>,
}

pub fn run(folder: &Path, options: &Drafting) -> Result<()> {
    let files: Vec<_> = WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<_, _>>()?;
    let mut complete = Vec::new();
    table("Drafts of input formats", &["pages", "problems", "read all", "complete"]);
    for (title, file_name, read) in COLLECTIONS {
        let problems =
            files.iter().filter(|file| file.file_name() == file_name).filter_map(|file| read(file.path()));
        let (mut all, mut drafted, earlier) = (0, 0, complete.len());
        for problem in problems {
            let format = draft(&problem);
            if let Some(drafts) = &options.drafts {
                std::fs::create_dir_all(drafts)?;
                let text = format.as_ref().map_or(String::new(), Format::to_string);
                let state =
                    format
                        .as_ref()
                        .map_or("none", |it| if it.is_complete() { "complete" } else { "partial" });
                std::fs::write(drafts.join(format!("{}.{state}", problem.name)), text)?;
            }
            (all, drafted) = (all + 1, drafted + usize::from(format.is_some()));
            complete.extend(format.filter(Format::is_complete).map(|format| (problem.name, format)));
        }
        let share = |count: usize| format!("{:.1}%", 100.0 * count as f64 / all as f64);
        if all > 0 {
            row(title, &[all.to_string(), share(drafted), share(complete.len() - earlier)]);
        }
    }
    ensure!(!complete.is_empty(), "found no statement with a complete draft in {}", folder.display());
    if let Some(every) = options.generate {
        generate(&Vec::from_iter(complete.into_iter().step_by(every.get())));
    }
    Ok(())
}

fn draft(problem: &Problem) -> Option<Format> {
    let examples: Vec<_> = problem.examples.iter().map(String::as_str).collect();
    judge_draft::draft(&Page::read(&problem.page).ok()?, &examples, problem.signature.as_ref())
}

/// Prints each refusal and each slow format, and then the CPU times of the slowest input of each format.
fn generate(formats: &[(String, Format)]) {
    let mut times = Vec::new();
    println!();
    for (name, format) in formats {
        let started = ThreadTime::now();
        let slowest = slowest_input(format);
        match &slowest {
            Ok(time) if *time > QUICK => println!("- {name}: {} ms", time.as_millis()),
            Ok(_) => {}
            Err(error) => println!("- {name}, after {} ms: {error}", started.elapsed().as_millis()),
        }
        times.extend(slowest);
    }
    times.sort();
    let at = |percent: usize| {
        times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    };
    table(
        "The slowest generated input of each complete draft, in ms",
        &["formats", "refused", "slow", "median", "90%", "99%", "most"],
    );
    let cells = [50, 90, 99, 100].map(|percent| at(percent).as_millis().to_string());
    let counts = [formats.len() - times.len(), times.iter().filter(|&&time| time > QUICK).count()];
    row(&formats.len().to_string(), &[&counts.map(|it| it.to_string())[..], &cells].concat());
}

fn slowest_input(format: &Format) -> Result<Duration> {
    let small = (0..SMALL_INPUTS).map(|run| Recipe::Growing { seed: 1, run });
    let mut slowest = Duration::ZERO;
    for recipe in small.chain((0..LARGEST_INPUTS).map(|run| Recipe::Largest { seed: 1, run })) {
        let started = ThreadTime::now();
        format.generate(&recipe, usize::MAX, false)?;
        slowest = slowest.max(started.elapsed());
    }
    Ok(slowest)
}

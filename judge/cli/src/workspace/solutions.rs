//! A problem's solutions: `src/main.rs`, and the source files in `solutions/`.

use super::{Languages, Problem};
use crate::workspace::settings::Expected;
use anyhow::{bail, ensure, Context, Result};
use judge_core::grade::Verdict;
use judge_core::show;
use std::path::{Path, PathBuf};

/// The extensions of files that may be in `solutions/` without being solutions.
const COMPANIONS: [&str; 5] = ["h", "hpp", "inc", "md", "txt"];

#[derive(Clone, Debug)]
pub struct Solution {
    /// The file's name without its extension. If two files share that, it is the whole file name.
    pub name: String,
    pub source: PathBuf,
    pub expected: Expected,
}

impl Solution {
    /// The name of `src/main.rs`.
    pub const MAIN: &str = "main";

    pub fn is_main(&self) -> bool {
        self.name == Solution::MAIN
    }

    pub fn is_rust(&self) -> bool {
        self.source.extension().is_some_and(|extension| extension == "rs")
    }

    /// The solution's name in reports: `swim` for the main solution, and `swim:brute` for another.
    pub fn label(&self, problem: &Problem) -> String {
        if self.is_main() {
            problem.name.clone()
        } else {
            format!("{}:{}", problem.name, self.name)
        }
    }

    pub fn answers_to(&self, name: &str) -> bool {
        let of_file = [self.source.file_name(), self.source.file_stem()];
        self.name == name
            || !self.is_main() && name != Solution::MAIN && of_file.contains(&Some(name.as_ref()))
    }
}

impl Problem {
    pub fn main(&self) -> Solution {
        Solution {
            name: Solution::MAIN.to_owned(),
            source: self.folder.join("src/main.rs"),
            expected: Expected::AC,
        }
    }

    /// The named solution, or else the main solution.
    pub fn solution(&self, name: Option<&str>) -> Result<Solution> {
        let Some(name) = name.filter(|&name| name != Solution::MAIN) else { return Ok(self.main()) };
        let (all, _) = self.solutions()?;
        let names = |all: &[Solution]| Vec::from_iter(all.iter().map(|it| it.name.as_str())).join(", ");
        match &Vec::from_iter(all.iter().filter(|it| it.answers_to(name)).cloned())[..] {
            [solution] => Ok(solution.clone()),
            [] => bail!("{} has no solution `{name}` in a known language; it has {}", self.name, names(&all)),
            many => bail!("{} has several solutions `{name}`; name one of {}", self.name, names(many)),
        }
    }

    /// The solution called `brute`, if there is one and it is not known to be wrong.
    pub fn brute(&self) -> Result<Option<Solution>> {
        let has_one = self.solutions()?.0.iter().any(|solution| solution.answers_to("brute"));
        let brute = has_one.then(|| self.solution(Some("brute"))).transpose()?;
        Ok(brute
            .filter(|brute| ![Expected::Verdict(Verdict::WA), Expected::Rejected].contains(&brute.expected)))
    }

    /// The source file `gen.*`, if there is one.
    pub fn generator(&self) -> Result<Option<PathBuf>> {
        let (languages, mut files) = (Languages::of(Some(&self.workspace))?, entries(&self.folder)?);
        files.retain(|file| {
            file.file_stem().is_some_and(|stem| stem == "gen") && languages.of_file(file).is_some()
        });
        ensure!(files.len() <= 1, "{} has several files named gen; --generator names one", self.name);
        Ok(files.pop())
    }

    /// Returns every solution, with the main solution first. It also returns the other files in `solutions/`
    /// that may have been meant as solutions.
    pub fn solutions(&self) -> Result<(Vec<Solution>, Vec<PathBuf>)> {
        let (mut sources, mut others) = (entries(&self.folder.join("solutions"))?, Vec::new());
        if !sources.is_empty() {
            let languages = Languages::of(Some(&self.workspace))?;
            (sources, others) =
                sources.into_iter().partition(|it| it.is_file() && languages.of_file(it).is_some());
            others
                .retain(|it| !COMPANIONS.iter().any(|extension| it.extension() == Some(extension.as_ref())));
        }
        let solution = |source: &PathBuf| {
            let stem = source.file_stem().unwrap_or_default();
            let is_shared = stem == Solution::MAIN
                || sources.iter().filter(|it| it.file_stem() == Some(stem)).count() > 1;
            let name = if is_shared { source.file_name().unwrap_or_default() } else { stem };
            Solution {
                name: name.to_string_lossy().into_owned(),
                source: source.clone(),
                expected: Expected::AC,
            }
        };
        let mut all: Vec<Solution> = [self.main()].into_iter().chain(sources.iter().map(solution)).collect();
        for (name, &verdict) in &self.settings.expect {
            let mut meant = all[1..].iter_mut().filter(|solution| solution.answers_to(name)).peekable();
            ensure!(
                meant.peek().is_some() || others.iter().any(|other| other.ends_with(name)),
                "{} expects {verdict} of `{name}`, which is not in solutions/",
                self.name
            );
            meant.for_each(|solution| solution.expected = verdict);
        }
        Ok((all, others))
    }
}

/// The folder's entries, without hidden files, editors' backups and Python's caches.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let all = folder.read_dir().and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut all: Vec<PathBuf> = all.with_context(|| format!("cannot read {}", show::path(folder)))?;
    all.retain(|path| !super::is_hidden_or_temporary(path));
    all.sort_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()));
    Ok(all)
}

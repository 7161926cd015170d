//! The `judge` tool's own figures, as time on the clock.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Instant, UNIX_EPOCH};

use anyhow::{ensure, Result};

use crate::measure::{built, median, root, scratch, succeed};
use crate::report::{row, table};
use crate::shapes::PROBLEMS;

const ROUNDS: usize = 5;
const CASES: u64 = 500;
const STRESS_RUNS: u64 = 2000;
const PROBLEM_COUNT: usize = 200;
/// Examples of `common`, each with an input and its answer.
const EVERYDAY: [(&str, &str, &str); 2] = [("pairs", "1\n1 2\n", "3\n"), ("rooms", "1 3\n.#.\n", "2\n")];
/// The flags of a bundle, and its edition.
const JUDGES: [(&[&str], &str); 3] =
    [(&[], "2021"), (&["--for", "codeforces"], "2021"), (&["--for", "atcoder"], "2024")];

pub fn run() -> Result<()> {
    let tool = Tool::build()?;
    let (root, crowded) = (root(), crowded_workspace(&tool)?);
    let sum = crowded.join(format!("target/release/sum{EXE_SUFFIX}"));
    let cases = tiny_cases(&sum)?;

    table("The tool beside a bare loop", &["job", "loop ms", "judge ms", "judge / loop"]);
    let compare = |name: &str, bare: &dyn Fn() -> Result<()>, arguments: &[&str]| {
        let [bare, ours] = race([bare, &|| tool.run(&crowded, arguments)])?;
        row(name, &[format!("{bare:.0}"), format!("{ours:.0}"), format!("{:.2}", ours / bare)]);
        anyhow::Ok(())
    };
    let (folder, solution, runs) = (cases.to_string_lossy(), sum.to_string_lossy(), STRESS_RUNS.to_string());
    let test = |jobs| [&["test", "--cases", &folder][..], jobs, &["--", &solution]].concat();
    let loop_of_cases = || spawn_each(&sum, &cases);
    compare(&format!("{CASES} tiny cases, one job, under Cargo"), &loop_of_cases, &test(&["-j1"]))?;
    // Cargo has set this variable. It slows the loops, while the tool takes Cargo's folders out of it.
    std::env::remove_var("LD_LIBRARY_PATH");
    for (cores, jobs) in [("one job", &["-j1"][..]), ("all cores", &[])] {
        compare(&format!("{CASES} tiny cases, {cores}"), &loop_of_cases, &test(jobs))?;
        let stress = [&["stress", "sum", "--seed", "1", "--runs", &runs], jobs].concat();
        compare(&format!("{STRESS_RUNS} stress runs, {cores}"), &|| stress_loop(&sum, &cases), &stress)?;
    }

    table("The tool's waits", &["command", "ms"]);
    let wait =
        |name: &str, job: &dyn Fn() -> Result<()>| race([job]).map(|[ms]| row(name, &[format!("{ms:.0}")]));
    let samples = ["test", "swim", "--case", "sample*"];
    wait("judge test, unchanged samples", &|| tool.run(root, &samples))?;
    wait("the same as cargo judge", &|| succeed(cargo(root).arg("judge").args(samples)))?;
    wait(&format!("judge test, one of {PROBLEM_COUNT} problems"), &|| tool.run(&crowded, &["test", "sum"]))?;
    bundles(&tool)
}

fn bundles(tool: &Tool) -> Result<()> {
    let folder = bundled_workspace(tool)?;
    table("Bundles beside a bare `rustc -O`", &["solution", "rustc ms", "first", "changed", "unchanged"]);
    for name in EVERYDAY.map(|(name, ..)| name).into_iter().chain(PROBLEMS.map(|problem| problem.name)) {
        for (flags, edition) in JUDGES {
            let bundle = || tool.run(&folder, &[&["bundle", name], flags].concat());
            let changed = || {
                let main = folder.join(format!("problems/{name}/src/main.rs"));
                let edit = format!(
                    "fn main() {{\n    std::hint::black_box({}_u128);\n",
                    UNIX_EPOCH.elapsed()?.as_micros()
                );
                fs::write(&main, fs::read_to_string(&main)?.replacen("fn main() {\n", &edit, 1))?;
                bundle()
            };
            let first = || {
                fs::remove_dir_all(folder.join("target/judge/bundles")).ok();
                changed()
            };
            let rustc = || {
                let mut rustc = Command::new("rustc");
                rustc.args([
                    "-O",
                    "--edition",
                    edition,
                    "--out-dir=target",
                    &format!("target/submit/{name}.rs"),
                ]);
                succeed(rustc.current_dir(&folder))
            };
            let [first, changed, unchanged, rustc] = race([&first, &changed, &bundle, &rustc])?;
            let [first, changed, unchanged] =
                [first, changed, unchanged].map(|ms| format!("{:.2}", ms / rustc));
            row(&[&[name], flags].concat().join(" "), &[format!("{rustc:.0}"), first, changed, unchanged]);
        }
    }
    Ok(())
}

/// A workspace with the everyday solutions, and copies of the solved problems that can be edited.
fn bundled_workspace(tool: &Tool) -> Result<PathBuf> {
    let folder = scratch()?.join("bundled");
    fs::remove_dir_all(&folder).ok();
    tool.run(root(), &["init", &folder.to_string_lossy()])?;
    for (name, input, answer) in EVERYDAY {
        tool.run(&folder, &["new", name])?;
        let example = root().join(format!("common/examples/{name}.rs"));
        fs::copy(example, folder.join(format!("problems/{name}/src/main.rs")))?;
        fs::write(folder.join(format!("cases/{name}/sample.in")), input)?;
        fs::write(folder.join(format!("cases/{name}/sample.out")), answer)?;
    }
    for part in PROBLEMS.iter().flat_map(|it| ["problems", "cases"].map(|kind| Path::new(kind).join(it.name)))
    {
        for entry in walkdir::WalkDir::new(root().join(part)) {
            let from = entry?.into_path();
            let to = folder.join(from.strip_prefix(root())?);
            if from.is_dir() { fs::create_dir_all(to) } else { fs::copy(from, to).map(drop) }?;
        }
    }
    Ok(folder)
}

/// The executable that `cargo judge` runs.
struct Tool(PathBuf);

impl Tool {
    fn build() -> Result<Self> {
        built(
            &root().join("judge/cli"),
            &["--profile=tool", "--features=checkout", "--target-dir=../../target"],
        )
        .map(Self)
    }

    fn run(&self, folder: &Path, arguments: &[&str]) -> Result<()> {
        let mut command = Command::new(&self.0);
        if folder != root() {
            command.env("CARGO_TARGET_DIR", folder.join("target"));
        }
        succeed(command.current_dir(folder).args(arguments))
    }
}

fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder);
    command
}

/// Each job's median milliseconds, after one run to warm up. They take turns.
fn race<const N: usize>(jobs: [&dyn Fn() -> Result<()>; N]) -> Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for round in 0..=ROUNDS {
        for (job, times) in jobs.iter().zip(&mut times) {
            let started = Instant::now();
            job()?;
            times.extend((round > 0).then(|| started.elapsed().as_secs_f64() * 1000.0));
        }
    }
    Ok(times.map(median))
}

/// A workspace with many problems, of which `sum` is solved.
fn crowded_workspace(tool: &Tool) -> Result<PathBuf> {
    let folder = scratch()?.join("crowded");
    match folder.exists() {
        true => tool.run(&folder, &["upgrade"])?,
        false => tool.run(root(), &["init", &folder.to_string_lossy()])?,
    }
    for name in (1..PROBLEM_COUNT).map(|number| number.to_string()).chain(["sum".to_owned()]) {
        if !folder.join("problems").join(&name).exists() {
            tool.run(&folder, &["new", &name])?;
        }
    }
    fs::write(folder.join("problems/sum/src/main.rs"), include_str!("../programs/list_sum.rs"))?;
    fs::write(folder.join("problems/sum/kit.rs"), include_str!("../programs/list_sum_kit.rs"))?;
    fs::write(folder.join("cases/sum/sample.in"), "2\n1 2\n")?;
    fs::write(folder.join("cases/sum/sample.out"), "3\n")?;
    tool.run(&folder, &["test", "sum"]).map(|()| folder)
}

fn tiny_cases(sum: &Path) -> Result<PathBuf> {
    let folder = scratch()?.join("tiny-cases");
    fs::create_dir_all(&folder)?;
    for seed in 0..CASES {
        let input = folder.join(format!("{seed}.in"));
        fs::write(&input, Command::new(sum).arg(seed.to_string()).output()?.stdout)?;
        fs::write(input.with_extension("out"), answer(sum, &input)?)?;
    }
    Ok(folder)
}

fn answer(program: &Path, input: &Path) -> Result<Vec<u8>> {
    Ok(Command::new(program).stdin(File::open(input)?).stderr(Stdio::inherit()).output()?.stdout)
}

/// Only spawns and waits: no limits, and no look at the output.
fn spawn_each(program: &Path, cases: &Path) -> Result<()> {
    for number in 0..CASES {
        let input = File::open(cases.join(format!("{number}.in")))?;
        ensure!(Command::new(program).stdin(input).stdout(Stdio::null()).status()?.success());
    }
    Ok(())
}

/// A generator, a brute force and a solution spawned for every run. `sum` plays all three.
fn stress_loop(sum: &Path, folder: &Path) -> Result<()> {
    let input = folder.join(".generated");
    for seed in 0..STRESS_RUNS {
        fs::remove_file(&input).ok();
        Command::new(sum).arg(seed.to_string()).stdout(File::create(&input)?).status()?;
        ensure!(answer(sum, &input)? == answer(sum, &input)?);
    }
    Ok(())
}

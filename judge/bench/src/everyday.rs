//! The examples of `common` beside tuned C++.

use anyhow::Result;

use crate::measure::{built, cached_file, geometric_mean, root, Program};
use crate::report::{bold_mean, row};
use crate::solvers::{duel, duel_table};
use crate::Options;

/// Its name, its size and its shapes, as the peer's generator takes them.
type Task = (&'static str, &'static str, &'static [&'static str]);

const LABYRINTH: Task = ("labyrinth", "3000", &["random", "open", "serpentine"]);
const NEAREST: Task = ("nearest", "2000", &["random", "open", "serpentine"]);
const TASKS: [Task; 11] = [
    ("pairs", "2000000", &["long", "short", "mixed"]),
    ("rooms", "3000", &["random", "dense", "checker", "open"]),
    LABYRINTH,
    NEAREST,
    ("walls", "3000", &["random", "dense", "checker"]),
    ("hops", "1000000", &["random", "deep", "tree"]),
    ("flights", "500000", &["random", "deep", "tree"]),
    ("longest", "1000000", &["random", "deep"]),
    ("teams", "1000000", &["random", "deep"]),
    ("subtrees", "1000000", &["tree", "deep"]),
    ("knight", "2000", &["random", "open"]),
];

pub fn run(options: &Options) -> Result<()> {
    against_peer("Everyday problems", &TASKS, options, |task| {
        built(&root().join("common"), &["--release", "--example", task]).map(Program::at)
    })?;
    against_peer("Two of them on the general `Bfs`", &[LABYRINTH, NEAREST], options, |task| {
        Ok(Program::helper("general")?.with(task))
    })
}

fn against_peer(
    heading: &str,
    tasks: &[Task],
    options: &Options,
    entrant: impl Fn(&str) -> Result<Program>,
) -> Result<()> {
    let (peer, mut ratios) = (Program::cpp("everyday")?, Vec::new());
    duel_table(heading);
    for &(task, size, shapes) in tasks {
        let (ours, mut of_task) = (entrant(task)?, Vec::new());
        for shape in shapes {
            let generator = peer.with("generate").with(task).with(shape).with(size).with("1");
            let input =
                cached_file(&format!("{task}-{shape}-{size}"), |out| out.write_all(&generator.output()?))?;
            of_task.push(duel(&format!("{task} {shape}"), [&peer.with(task), &ours], &[input], options)?);
        }
        ratios.push(geometric_mean(of_task.into_iter()));
    }
    row("**mean of the tasks**", &["", "", &bold_mean(ratios), "", ""]);
    Ok(())
}

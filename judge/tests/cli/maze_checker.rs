//! The maze's checker takes any shortest path, and nothing else.

use crate::sandbox::checkout;
use judge::kit_process::KitProcess;
use judge::workspace::Workspace;
use rstest::{fixture, rstest};
use std::path::{Path, PathBuf};

const RING: &str = "\t\t\n\t1\t\n\t\t\n";
const OVER: &str = "1|1 1|2 1|3 2|3 3|3";
const UNDER: &str = "1|1 2|1 3|1 3|2 3|3";

#[fixture]
#[once]
fn kit() -> PathBuf {
    Workspace::at(checkout()).problem("maze").unwrap().build_kit().unwrap()
}

#[rstest]
#[case::the_other_way(RING, UNDER, OVER, "accepted")]
#[case::as_csv("Maze\n,,\n,1,\n,,\n", UNDER, OVER, "accepted")]
#[case::through_a_drawn_wall("...\n.#.\n...\n", "1|1 1|2 2|2 2|3 3|3", OVER, "2|2 is not an open cell")]
#[case::through_a_wall(RING, "1|1 1|2 2|2 2|3 3|3", OVER, "2|2 is not an open cell")]
#[case::outside(RING, "1|1 0|1 1|3 2|3 3|3", OVER, "0|1 is not an open cell")]
#[case::jumping(RING, "1|1 1|3 1|2 2|3 3|3", OVER, "1|3 is not one step on")]
#[case::longer(RING, "1|1 2|1 1|1 1|2 1|3 2|3 3|3", OVER, "7 cells, but 5 are enough")]
#[case::late_start(RING, "1|2 1|1 1|2 1|3 2|3", OVER, "does not start")]
#[case::early_end(RING, "1|1 1|2 1|3 2|3", OVER, "does not end at 3|3")]
#[case::misspelt(RING, "1|1 +2|1 3|1 3|2 3|3", OVER, "not row|column")]
#[case::silent(RING, "", OVER, "does not start")]
#[case::giving_up(RING, "-1", OVER, "there is a path")]
#[case::a_path_where_none_is("\t1\n1\t\n", "1|1 2|2", "-1", "not one step on")]
#[case::a_wrong_expected_answer(RING, UNDER, "-1", "panicked")]
fn a_path_is_judged(
    kit: &Path,
    #[case] maze: &str,
    #[case] output: &str,
    #[case] answer: &str,
    #[case] result: &str,
) {
    let files = crate::sandbox::Sandbox::empty();
    files.case("a", maze, answer).write("output", output);
    let checked = KitProcess::start(kit).unwrap().check(
        "",
        &files.path("a.in"),
        &files.path("output"),
        Some(&files.path("a.out")),
    );
    let said = checked.map_or_else(|error| error.to_string(), |refusal| refusal.unwrap_or("accepted".into()));
    assert!(said.contains(result), "{said}");
}

//! What people read: the samples' answers with their drawings, and the help.

use rstest::rstest;

use crate::{case, run, text};

#[rstest]
#[case("safe-tiles", "safe-tiles/sample-1")]
#[case("safe-tiles", "safe-tiles/sample-2")]
#[case("safe-tiles", "safe-tiles/up-and-left")]
#[case("maze", "maze/sample")]
#[case("swim", "swim/sample-2")]
#[case("swim --blocked", "swim/blocked/sample-1")]
fn show_draws_beside_the_same_answer(#[case] command: &str, #[case] name: &str) {
    let (input, expected) = case(name);
    let result = run(&format!("{command} --show"), input).success().stdout(expected);
    let (answer, drawing) = (text(&result.get_output().stdout), text(&result.get_output().stderr));
    insta::assert_snapshot!(name.replace('/', "-"), format!("drawing:\n{drawing}\nanswer:\n{answer}"));
}

#[test]
fn a_large_grid_gets_a_note_in_place_of_a_drawing() {
    let note = "note: a 101x101 grid is too large to draw; the most is 100 a side\n";
    run("safe-tiles --show", format!("101 {}", "0 ".repeat(101 * 101)))
        .success()
        .stdout("101\n")
        .stderr(note);
}

#[rstest]
fn help(#[values("safe-tiles", "maze", "swim")] solver: &str) {
    let result = run(&format!("{solver} --help"), "").success().stderr("");
    let help = text(&result.get_output().stdout);
    insta::assert_snapshot!(format!("{solver}-help"), help);
    run(&format!("{solver} -h"), "").success().stdout(help.to_owned());
}

//! What a checker's or an interactor's exit status and words mean, in testlib's and Kattis's protocols. Its words count only if
//! its exit status agrees with them.

use super::failure;
use crate::excerpt;
use crate::process::End;
use crate::score::Score;
use judge_rules::Objective;
use std::path::Path;

/// The exit status of testlib's `quitp`.
pub const TESTLIB_POINTS: i32 = 7;
const TESTLIB_FAIL: i32 = 3;
/// With `-DTESTSYS`, testlib adds this to the exit status of `_pc`.
const TESTSYS_OFFSET: i32 = 50;
/// How testlib starts a message that gives no points.
const TESTLIB_REFUSALS: [&str; 4] = ["FAIL", "wrong answer", "wrong output format", "unexpected eof"];

/// What a checker or an interactor decided, with the score if it gave a score.
pub enum Decision {
    Right(Option<Score>),
    Partial(Option<Score>),
    Wrong,
}

/// An error says what the program did wrong.
pub type Decided = Result<Decision, String>;

/// `said` is the program's standard error.
pub fn by_testlib(status: i32, said: &str, objective: Option<Objective>) -> Decided {
    let is_refusal = |line: &str| TESTLIB_REFUSALS.iter().any(|start| line.starts_with(start));
    // Lines of debugging may come before the message. What comes after a refusal may quote the solution.
    let lines_after = |start| {
        said.lines().take_while(|line| !is_refusal(line)).filter_map(move |it| it.strip_prefix(start))
    };
    if let Some(partial) = lines_after("partially correct").find_map(|rest| partial_points(rest, status)) {
        return Ok(partial);
    }
    let is_contradicted = is_refusal(said) || said.lines().any(|line| line.starts_with("partially correct"));
    match status {
        0 | TESTLIB_POINTS if is_contradicted => Err(format!("exit status {status} contradicts its message")),
        // A kit's interactor gives its score in this way, as its last line.
        0 if objective.is_some() => {
            Ok(Decision::Right(lines_after("points").last().and_then(leading_number)))
        }
        0 => Ok(Decision::Right(None)),
        1 | 2 | 4 | 8 => Ok(Decision::Wrong),
        TESTLIB_POINTS => match lines_after("points").next() {
            Some(rest) => {
                Ok(Decision::Partial(Some(leading_number(rest).ok_or("its points are no number")?)))
            }
            None => Ok(Decision::Partial(leading_number(said))),
        },
        42 | 43 => Err(format!("exit status {status} is Kattis's; is `--protocol kattis` missing?")),
        _ => Err(failure::ending(End::Status(status))),
    }
}

/// testlib's `_pc(n)` prints `partially correct (n)` and exits with n. `rest` is what follows those two words.
/// Returns `None` if the exit status is another one.
fn partial_points(rest: &str, status: i32) -> Option<Decision> {
    let Some(score) = leading_number(rest) else { return (status == 0).then_some(Decision::Partial(None)) };
    let points: u16 = score.to_string().parse().ok()?;
    // Unix keeps only the lowest byte of an exit status.
    let agrees = [0, TESTSYS_OFFSET].iter().any(|offset| (i32::from(points) + offset) % 256 == status % 256);
    // `_pc(3)` shares its status with a failure, so only testlib's exact words are believed there.
    let is_clear = status != TESTLIB_FAIL || rest.starts_with(" (");
    (agrees && is_clear).then_some(Decision::Partial(Some(score)))
}

/// A `score_multiplier.txt` in the folder `feedback` is multiplied by `full_marks`.
pub fn by_kattis(status: i32, feedback: &Path, full_marks: Score) -> Decided {
    match status {
        42 => kattis_score(feedback, full_marks).map(Decision::Right),
        43 => Ok(Decision::Wrong),
        0 => Err("exit status 0, where Kattis's protocol takes 42 or 43".to_owned()),
        _ => Err(failure::ending(End::Status(status))),
    }
}

fn kattis_score(feedback: &Path, full_marks: Score) -> Result<Option<Score>, String> {
    let read = |name: &str| {
        let text = excerpt::tail(&feedback.join(name)).ok();
        let number = text.map(|text| leading_number(&String::from_utf8_lossy(&text)));
        number.map(|number| number.ok_or(format!("its {name} holds no number"))).transpose()
    };
    if let Some(score) = read("score.txt")? {
        return Ok(Some(score));
    }
    match read("score_multiplier.txt")? {
        Some(factor) if !(Score::ZERO..=Score::ONE).contains(&factor) => {
            Err(format!("its score_multiplier.txt holds {factor}, which is not from 0 to 1"))
        }
        factor => Ok(factor.map(|factor| full_marks.times(factor))),
    }
}

/// The first word as a number, which may be in brackets.
fn leading_number(text: &str) -> Option<Score> {
    Score::parse(text.split_whitespace().next()?.trim_matches(['(', ')']))
}

//! The rule for scored problems: every accepted case has a score, and no failed case has a score.

use super::{Grader, Outcome, Verdict};
use crate::cases::Case;
use crate::score::{Objective, Score};
use crate::show::printable;
use anyhow::Context;

/// The facts that are needed to read a checker's or an interactor's score for one case.
pub(super) struct Scoring {
    pub objective: Option<Objective>,
    /// The case's full marks, by which a Kattis validator's `score_multiplier.txt` is multiplied.
    pub full_marks: Score,
}

impl Grader<'_> {
    pub(super) fn scoring(&self, case: &Case) -> Scoring {
        let full_marks = self.rules.points.full_marks(case.group()).unwrap_or(Score::ONE);
        Scoring { objective: self.rules.objective, full_marks }
    }

    /// Gives an AC its final score. An AC without a score becomes JE, because the program that accepted the
    /// output is then not judging it, or is called in the wrong way.
    pub(super) fn with_settled_score(&self, case: &Case, outcome: Outcome) -> Outcome {
        let points = &self.rules.points;
        if !self.rules.is_scored() && points.is_empty() {
            return outcome;
        }
        if outcome.verdict != Verdict::AC {
            return Outcome { score: None, ..outcome };
        }
        let score = match points.is_empty() {
            true => outcome.score.context(
                "the output was accepted with no score; compare the scorer with its protocol in docs/scoring.md",
            ),
            false => points.of_case(case.group(), outcome.score),
        };
        match score {
            Ok(score) => Outcome { score: Some(score), ..outcome },
            Err(error) => Outcome {
                verdict: Verdict::JE,
                message: printable(error.to_string()),
                score: None,
                ..outcome
            },
        }
    }
}

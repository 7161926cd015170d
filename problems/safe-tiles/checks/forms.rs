//! Input as people bring it gives the same answer as the clean file.

use super::PROBLEM;
use crate::forms::{self, Forms};
use rstest::rstest;

#[rstest]
fn it_reads(#[values(forms::saved, forms::square)] forms: Forms) {
    forms::change_nothing(forms, &PROBLEM, "", "judge-size-random");
}

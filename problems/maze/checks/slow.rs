//! The checks that take more builds than an everyday run should wait for.

use super::PROBLEM;
use crate::bundles;

/// By the last of these runs the sizes have grown past the tuned path's words and tiles.
#[test]
#[ignore = "slow"]
fn it_agrees_with_its_brute_force() {
    PROBLEM.agrees_with_its_brute_force(&[]);
}

#[test]
#[ignore = "needs JUDGE_OLD_RUSTC and JUDGE_CROSS_RUSTC"]
fn its_bundle_suits_every_judge() {
    bundles::suit_every_judge(&PROBLEM);
}

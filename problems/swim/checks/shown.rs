//! What people read. The drawings of `--show` are snapshots in the `shown` folder of its cases.

use super::PROBLEM;

#[test]
fn help() {
    snapshot!("help", PROBLEM.help());
}

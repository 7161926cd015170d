//! No time is reported for a wrong answer.

use std::path::Path;

use anyhow::{ensure, Result};

/// Fails unless `ours` is the peer's answer, or a path through the maze in `input` that is as short as the peer's.
pub fn same_answer(ours: &str, peers: &str, input: &Path) -> Result<()> {
    let is_right = ours == peers || is_as_short(ours, peers, &std::fs::read_to_string(input)?);
    ensure!(is_right, "wrong answer on {}", input.display());
    Ok(())
}

fn is_as_short(ours: &str, peers: &str, maze: &str) -> bool {
    let cells = |path: &str| -> Option<Vec<(usize, usize)>> {
        let cell = |line: &str| {
            line.split_once('|').and_then(|(row, column)| row.parse().ok().zip(column.parse().ok()))
        };
        path.lines().map(cell).collect()
    };
    let (Some(ours), Some(peers)) = (cells(ours), cells(peers)) else { return false };
    let open: Vec<Vec<bool>> =
        maze.lines().map(|line| line.split('\t').map(str::is_empty).collect()).collect();
    let is_open =
        |&(row, column): &(usize, usize)| open.get(row.checked_sub(1)?)?.get(column.checked_sub(1)?).copied();
    (ours.len(), ours.first(), ours.last()) == (peers.len(), peers.first(), peers.last())
        && ours.iter().all(|cell| is_open(cell) == Some(true))
        && ours.windows(2).all(|step| step[0].0.abs_diff(step[1].0) + step[0].1.abs_diff(step[1].1) == 1)
}

#[test]
fn only_a_walk_as_short_as_the_peers_passes() {
    let (peers, other) = ("1|1\n2|1\n2|2\n", "1|1\n1|2\n2|2\n");
    assert!(is_as_short(other, peers, "\t\n\t\n"));
    assert!(!is_as_short(other, peers, "\t1\n\t\n"));
    for wrong in ["1|1\n2|2\n", "1|1\n1|1\n2|2\n", "1|1\n0|1\n2|2\n", "-1\n", ""] {
        assert!(!is_as_short(wrong, peers, "\t\n\t\n"), "{wrong}");
    }
}

//! No time is reported for a wrong answer.

use std::path::Path;

use anyhow::{ensure, Result};

/// Fails unless `ours` is the peer's answer, or a path through the maze in `input` that is as short as the peer's.
pub fn same_answer(ours: &str, peers: &str, input: &Path) -> Result<()> {
    let is_right = ours.split_ascii_whitespace().eq(peers.split_ascii_whitespace()) || {
        let input = std::fs::read_to_string(input)?;
        is_as_short(ours, peers, &input) || walks_to_b(ours, peers, &input)
    };
    ensure!(is_right, "wrong answer on {}", input.display());
    Ok(())
}

/// For a labyrinth, whose `A` is at the top left.
fn walks_to_b(ours: &str, peers: &str, labyrinth: &str) -> bool {
    let rows: Vec<&[u8]> = labyrinth.lines().skip(1).map(str::as_bytes).collect();
    let [Some((head, letters)), Some((peers_head, _))] =
        [ours, peers].map(|it| it.trim_end().rsplit_once('\n'))
    else {
        return false;
    };
    let step = |(row, column): (usize, usize), letter| {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)]["UDLR".find(letter)?];
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (*rows.get(row)?.get(column)? != b'#').then_some((row, column))
    };
    let end = letters.chars().try_fold((0, 0), step);
    head == peers_head
        && head == format!("YES\n{}", letters.len())
        && end.is_some_and(|it| rows[it.0][it.1] == b'B')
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
fn only_letters_that_lead_to_b_as_soon_pass() {
    let passes = |ours, map| walks_to_b(ours, "YES\n2\nDR\n", map);
    assert!(passes("YES\n2\nRD\n", "2 2\nA.\n.B\n"));
    assert!(!passes("YES\n2\nRD\n", "2 2\nA#\n.B\n"));
    for wrong in ["YES\n2\nRL\n", "YES\n2\nRLRD\n", "YES\n4\nRLRD\n", "NO\n"] {
        assert!(!passes(wrong, "2 2\nA.\n.B\n"), "{wrong}");
    }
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

//! The maze on seeded random input.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use super::PROBLEM;
use crate::text;

/// Numbers below a bound, from a linear congruential generator.
fn random(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    }
}

/// The cells on a shortest path, by relaxing every cell until nothing changes.
fn fewest_cells(walls: &[Vec<bool>]) -> Option<usize> {
    const FAR: usize = usize::MAX / 2;
    let (rows, columns) = (walls.len(), walls[0].len());
    let mut best = vec![vec![FAR; columns + 2]; rows + 2];
    best[0][1] = 0;
    loop {
        let before = best.clone();
        for (row, column) in (1..=rows).flat_map(|row| (1..=columns).map(move |column| (row, column))) {
            let around =
                [best[row - 1][column], best[row + 1][column], best[row][column - 1], best[row][column + 1]];
            if !walls[row - 1][column - 1] {
                best[row][column] = around.into_iter().fold(FAR, |best, cells| best.min(cells + 1));
            }
        }
        if best == before {
            return Some(best[rows][columns]).filter(|&cells| cells < FAR);
        }
    }
}

#[test]
fn among_ties_the_path_is_a_shortest_one_and_the_same_in_any_form() {
    let mut below = random(1);
    for _ in 0..80 {
        let (rows, columns, percent) = (1 + below(70), 21 + below(110), below(35));
        let mut walls: Vec<Vec<bool>> =
            (0..rows).map(|_| (0..columns).map(|_| below(100) < percent).collect()).collect();
        (walls[0][0], walls[rows - 1][columns - 1]) = (false, false);
        let written = |open, wall, between| -> String {
            let cell = |&is_wall: &bool| if is_wall { wall } else { open };
            walls.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(between) + "\n").collect()
        };
        let output = text(&PROBLEM.run("", written("", "1", "\t")).success().get_output().stdout).to_owned();
        PROBLEM.run("", written(" .", " #", ",")).success().stdout(output.clone());

        let Some(length) = fewest_cells(&walls) else {
            assert_eq!(output, "-1\n");
            continue;
        };
        let cell = |line: &str| {
            line.split_once('|').map(|(row, column)| (row.parse().unwrap(), column.parse().unwrap()))
        };
        let path: Vec<(usize, usize)> = output.lines().map(|line| cell(line).unwrap()).collect();
        assert_eq!((path.len(), path[0], path[length - 1]), (length, (1, 1), (rows, columns)));
        assert!(path.iter().all(|&(row, column)| !walls[row - 1][column - 1]));
        assert!(path
            .windows(2)
            .all(|step| step[0].0.abs_diff(step[1].0) + step[0].1.abs_diff(step[1].1) == 1));
    }
}

#[test]
fn arbitrary_bytes_get_an_answer_or_one_error() {
    let pieces = [
        "\t", "\t", "\n", "\n", "\r", "1", "0", ",", ";", "|", " ", "\"", ".", "#", "-", "a", "\u{a0}", "\0",
    ];
    let mut below = random(2);
    for round in 0..400 {
        let variety = 4 + below(pieces.len() - 3);
        let mut input: Vec<u8> = (0..below(40)).flat_map(|_| pieces[below(variety)].bytes()).collect();
        if round % 4 == 0 {
            input.insert(below(input.len() + 1), below(256) as u8);
        }
        let result = PROBLEM.run(["", "", "--size 2x2"][round % 3], input.clone());
        let output = result.get_output();
        let (answer, messages) = (text(&output.stdout), text(&output.stderr));
        match output.status.code() {
            Some(0) => assert!(answer == "-1\n" || answer.starts_with("1|1\n"), "{input:?}"),
            Some(2) => assert!(answer.is_empty() && messages.lines().count() == 1, "{input:?}"),
            _ => panic!("{input:?}: {messages}"),
        }
    }
}

/// One corridor that runs along every second row of a `side` by `side` maze, and the path through it.
fn serpentine(side: usize) -> (String, String) {
    let (mut maze, mut path) = (String::new(), String::new());
    for row in 1..=side {
        let mut open: Vec<usize> = match row % 4 {
            0 => vec![1],
            2 => vec![side],
            _ => (1..=side).collect(),
        };
        maze.extend(
            (1..=side)
                .map(|column| if open.binary_search(&column).is_ok() { '.' } else { '#' })
                .chain(['\n']),
        );
        if row % 4 == 3 {
            open.reverse();
        }
        path.extend(open.iter().map(|column| format!("{row}|{column}\n")));
    }
    (maze, path)
}

#[test]
fn a_path_longer_than_every_buffer_arrives_whole() {
    let (maze, path) = serpentine(401);
    assert!(text(&PROBLEM.run("", maze).success().get_output().stdout) == path);
}

#[test]
fn a_closed_pipe_ends_the_solver_quietly() {
    let mut command = Command::new(PROBLEM.binary());
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(serpentine(401).0.as_bytes()).unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}

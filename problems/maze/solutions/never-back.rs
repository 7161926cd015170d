//! Wrong: it takes the path to go only down and to the right.

use common::{Bfs, Output};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let is_open = |&(row, column): &(usize, usize)| {
        rows.get(row).and_then(|it| it.get(column)).is_some_and(|&it| it != "1")
    };
    let onward = |(row, column)| [(row + 1, column), (row, column + 1)].into_iter().filter(is_open);

    let (size, mut out) = ((rows.len(), rows[0].len()), Output::stdout());
    match Bfs::new(size, [(0, 0)], onward).path((size.0 - 1, size.1 - 1)) {
        Some(path) => path.iter().for_each(|(row, column)| writeln!(out, "{}|{}", row + 1, column + 1)),
        None => out.println(-1),
    }
}

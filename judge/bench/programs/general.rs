//! `labyrinth` and `nearest` on the general `Bfs`, with a successor closure.

use common::{Bfs, Direction, Grid, Moves, Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let size = input.read();
    let map = input.byte_grid(size);
    let floor = |cell| map.neighbours(cell, Moves::Four).filter(|&next| map[next] != b'#');
    if std::env::args().nth(1).is_some_and(|task| task == "nearest") {
        let mut steps = Grid::filled(size, -1);
        Bfs::new(size, map.cells_with(&b'M'), floor).reached().for_each(|(cell, it)| steps[cell] = it as i32);
        return (0..size.0).for_each(|row| out.println(&steps[row]));
    }
    let Some(path) = Bfs::new(size, map.find(&b'A'), floor).path(map.find(&b'B').unwrap()) else {
        return out.println("NO");
    };
    out.println("YES");
    out.println(path.len() - 1);
    out.print_all(path.windows(2).map(|step| Direction::between(step[0], step[1]).letter()), "");
}

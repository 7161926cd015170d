//! A map with `A` and `B`: NO, or YES, the length and a shortest path in the letters UDLR.

use common::{BitGrid, Direction, Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let size = input.read();
    let map = input.byte_grid(size);
    let (start, goal) = (map.find(&b'A').unwrap(), map.find(&b'B').unwrap());
    let floor = BitGrid::from_grid(&map, |&cell| cell != b'#');
    let Some(route) = floor.route(start, goal) else {
        return out.println("NO");
    };
    let letters: String = route.directions().map(Direction::letter).collect();
    out.println("YES");
    out.println(letters.len());
    out.println(letters);
}

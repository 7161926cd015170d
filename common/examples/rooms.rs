//! A map of floor `.` and walls `#`: how many connected areas of floor it has.

use common::{Moves, Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let size = input.read();
    let map = input.byte_grid(size);
    out.println(map.count_components_of(Moves::Four, |&cell| cell != b'#'));
}

//! Draws a small binary tree as text. Each node has its own columns, in the order of an in-order traversal:
//!
//! ```text
//! ┌─3─────┐
//! 9    ┌─20─┐
//!     15    7
//! ```

use leetcode_driver::run::Literal;

const MOST_NODES: usize = 31;
const MOST_LEVELS: usize = 10;
const MOST_COLUMNS: usize = 96;

struct Node<'a> {
    label: &'a str,
    children: [Option<usize>; 2],
}

/// Returns `None` if the tree is too large to draw, or has fewer than two nodes.
pub fn tree(literal: Literal) -> Option<Vec<String>> {
    let mut nodes: Vec<Node> = Vec::new();
    for (place, item) in literal.items()?.enumerate().filter(|(_, item)| !item.is_null()) {
        let index = Some(nodes.len()).filter(|&index| index < MOST_NODES)?;
        if let Some(slot) = place.checked_sub(1) {
            nodes.get_mut(slot / 2)?.children[slot % 2] = Some(index);
        }
        item.text().parse::<i32>().ok()?;
        nodes.push(Node { label: item.text(), children: [None; 2] });
    }
    let (mut rows, mut width) = (Vec::new(), 0);
    draw(&nodes, (nodes.len() > 1).then_some(0)?, 0, &mut width, &mut rows);
    let lines = rows.iter().map(|row| format!("  {}", String::from_iter(row)));
    (rows.len() <= MOST_LEVELS && width <= MOST_COLUMNS).then(|| lines.collect())
}

/// Draws a subtree that starts at the column `next`, and returns the column of its root.
fn draw(nodes: &[Node], index: usize, level: usize, next: &mut usize, rows: &mut Vec<Vec<char>>) -> usize {
    let Node { label, children: [left, right] } = nodes[index];
    rows.resize(rows.len().max(level + 1), Vec::new());
    let left = left.map(|child| draw(nodes, child, level + 1, next, rows));
    let start = *next;
    *next += label.len() + 1;
    let right = right.map(|child| draw(nodes, child, level + 1, next, rows));

    let row = &mut rows[level];
    row.resize(left.unwrap_or(start), ' ');
    row.extend(left.map(|_| '┌'));
    row.resize(start, '─');
    row.extend(label.chars());
    if let Some(column) = right {
        row.resize(column, '─');
        row.push('┐');
    }
    start + label.len() / 2
}

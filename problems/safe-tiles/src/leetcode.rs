//! LeetCode's signature over the same solution.

use common::BitGrid;

pub struct Solution;

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let tiles = BitGrid::from_fn((grid.len(), grid.len()), |(row, column)| grid[row][column] == 0);
        crate::fewest_tiles(&tiles).map_or(-1, |count| count as i32)
    }
}

#[test]
fn answers_the_samples() {
    assert_eq!(Solution::shortest_path_binary_matrix(vec![vec![0, 1], vec![1, 0]]), 2);
    assert_eq!(Solution::shortest_path_binary_matrix(vec![vec![1, 0], vec![0, 0]]), -1);
    assert_eq!(Solution::shortest_path_binary_matrix(vec![vec![0]]), 1);
}

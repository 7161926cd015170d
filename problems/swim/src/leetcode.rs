//! LeetCode's signature over the same solution.

use common::Grid;

pub struct Solution;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let heights = Grid::from_fn((grid.len(), grid.len()), |(row, column)| grid[row][column] as u32);
        crate::lowest_level(&heights) as i32
    }
}

#[test]
fn answers_the_samples() {
    assert_eq!(Solution::swim_in_water(vec![vec![0, 2], vec![1, 3]]), 3);
    assert_eq!(Solution::swim_in_water(vec![vec![0, 100], vec![100, 0]]), 100);
}

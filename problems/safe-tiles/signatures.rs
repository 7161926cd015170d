// What LeetCode calls, from its starter code. The adapter, src/leetcode.rs, is held to this signature.
impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {}
}

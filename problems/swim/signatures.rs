// What LeetCode calls, from its starter code. The adapter, src/leetcode.rs, is held to this signature.
impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {}
}

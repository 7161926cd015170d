use judge_draft::{draft, Page};
use leetcode_driver::Source;

use crate::{drafted, escaped};

/// A page in LeetCode's style, where backquotes mark code.
fn page(story: &str, constraints: &[&str]) -> String {
    let marked = |text: &str| {
        let text = escaped(text).replace("^5", "<sup>5</sup>").replace("_i", "<sub>i</sub>");
        let pieces = text.split('`').enumerate();
        String::from_iter(
            pieces.map(|(at, it)| if at % 2 == 1 { format!("<code>{it}</code>") } else { it.to_owned() }),
        )
    };
    let constraints: String = constraints.iter().map(|it| format!("<li>{}</li>", marked(it))).collect();
    format!(
        "<p>{}</p><p>Example 1:</p><pre>Input: …</pre><p>Constraints:</p><ul>{constraints}</ul>",
        marked(story)
    )
}

#[test]
fn the_constraints_give_the_lengths() {
    for (story, constraints, example, format) in [
        (
            "",
            &[
                "`1 <= k <= nums.length <= 10^5`",
                "`0 <= nums[i] <= 9`",
                "All the integers of `nums` are unique.",
            ][..],
            "nums = [2,7], k = 1",
            "nums[nums_len]: 0 <= nums <= 9; nums is distinct\nk: 1 <= k <= nums_len <= 10^5",
        ),
        (
            "",
            &["`n == a.length == b.length`", "`1 <= n <= 9`"],
            "a = [1], b = [2]",
            "a[n]: 1 <= n <= 9\nb[n]",
        ),
        ("An `m x n` grid.", &["`1 <= m, n <= 9`"], "grid = [[1,2]]", "grid[m][n]: 1 <= m, n <= 9"),
        (
            "",
            &["`0 <= rows[i].length <= 9`"],
            "rows = [[1],[2]]",
            "rows[rows_len][?rows_width]: 0 <= rows_width <= 9",
        ),
        (
            "Here `edges[i] = [u_i, v_i]`.",
            &["`edges.length == n - 1`", "`0 <= u_i, v_i < n`", "`edges` represents a valid tree."],
            "n = 2, edges = [[0,1]]",
            "n\nedges = (u v)[n-1]: 0 <= u, v < n; (u v) is tree on 0..n-1",
        ),
        (
            "",
            &["`1 <= s.length <= 9`", "`s[i]` is either `'('` or `')'`."],
            "s = \"()\"",
            "s: 1 <= |s| <= 9; s in [()]",
        ),
        (
            "A binary tree.",
            &["The number of nodes in the tree is in the range `[0, 9]`.", "`0 <= Node.val <= 5`"],
            "root = [1,2]",
            "root[root_len]: root is binary tree; 0 <= root_len <= 9; 0 <= root <= 5",
        ),
    ] {
        assert_eq!(drafted(&page(story, constraints), &[example]), format!("arguments\n{format}"));
    }
}

#[test]
fn a_structure_in_the_story_is_unread() {
    for (story, example) in [
        ("Given a binary search tree, return its height.", "root = [1]"),
        ("Given a palindromic string, break it.", "s = \"aba\""),
    ] {
        let format = drafted(&page(story, &["Nothing else is known."]), &[example]);
        assert!(format.contains(&format!("unread \"{story}\"")), "{format}");
    }
}

#[test]
fn a_promise_in_the_story_keeps_a_format_from_being_complete() {
    let constraints =
        ["`1 <= rows.length <= 9`", "`1 <= rows[i].length <= 9`", "`rows[i]` consists of digits."];
    let format = |story| drafted(&page(story, &constraints), &["rows = [\"12\",\"34\"]"]);
    assert!(!format("You are given the strings `rows`.").contains("unread"));
    for story in [
        "You are given the strings `rows`, all of the same length.",
        "The tests are designed so that the answer is small.",
        "It is always possible to sort them.",
    ] {
        assert!(format(story).contains("unread"), "{story}");
    }
}

#[test]
fn the_signature_tells_what_the_examples_do_not() {
    let starter = "impl Solution { pub fn f(c: char, rows: Vec<Vec<i32>>) -> i32 { } }";
    let method = Source::new(starter).interface().ok().unwrap().methods.remove(0);
    let page = Page::read(&page("A grid.", &["`c` is a lowercase English letter."])).unwrap();
    let format = draft(&page, &["c = \"a\", rows = []"], Some(&method)).unwrap();
    assert_eq!(format.to_string(), "arguments\nc:  |c| = 1; c in [a-z]\nrows[rows_len][rows_width]\n");
}

//! Which contest a problem is in, and its index there: `abc400` and `d`.

/// The contest that a problem's URL names, and the index if the URL has that too. Both are in lower case.
pub fn of_url(url: &str) -> Option<(String, Option<String>)> {
    let address = judge_formats::canonical_address(url)?.split(['?', '#']).next()?.to_ascii_lowercase();
    let parts: Vec<&str> = address.split('/').filter(|part| !part.is_empty()).collect();
    let (host, path) = parts.split_first()?;
    let site = host.rsplit('.').nth(1)?;
    let on_codeforces = judge_formats::codeforces_problem(url);
    let (contest, index) = match (&on_codeforces, site, path) {
        (Some((id, index)), ..) => (format!("cf{id}"), Some(index.as_str())),
        (_, "atcoder", ["contests", id, "tasks", task]) => (id.to_string(), task.rsplit('_').next()),
        (_, "codechef", [id, "problems", _]) => (id.to_string(), None),
        _ => {
            let id = path.windows(3).find(|parts| matches!(parts[0], "contest" | "contests"))?[1];
            (format!("{}{id}", if id.starts_with(char::is_numeric) { site } else { "" }), None)
        }
    };
    let is_plain =
        contest.len() <= 40 && contest.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    is_plain.then(|| (contest, index.filter(|index| is_index(index)).map(String::from)))
}

/// The title has priority over the URL, because AtCoder's contests can share a task under different letters.
pub fn index_of(title: Option<&str>, url: Option<&str>) -> Option<String> {
    title.and_then(index_in_title).or_else(|| of_url(url?)?.1)
}

/// The `d` of `D - Takahashi` or `D. Football`.
fn index_in_title(title: &str) -> Option<String> {
    let title = title.strip_prefix("Problem ").unwrap_or(title);
    let end = [". ", " - ", ": "].iter().filter_map(|mark| title.find(mark)).min()?;
    Some(title[..end].to_ascii_lowercase()).filter(|index| is_index(index))
}

/// Whether the word looks like a problem's index, such as `d`, `e2`, `ex` or `12`.
pub(super) fn is_index(word: &str) -> bool {
    let digits = word.trim_start_matches(|c: char| c.is_ascii_lowercase());
    (1..=4).contains(&word.len())
        && word.len() - digits.len() <= 2
        && digits.chars().all(|c| c.is_ascii_digit())
}

/// The index for a position: `a` to `z`, then `aa`, `ab` and so on.
pub fn index_at(position: usize) -> String {
    let letter = char::from(b'a' + (position % 26) as u8);
    let before = (position / 26).checked_sub(1).map(index_at).unwrap_or_default();
    format!("{before}{letter}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("https://codeforces.com/contest/1900/problem/E2?locale=en", "cf1900 e2")]
    #[case("https://m1.codeforces.com/problemset/problem/20/C", "cf20 c")]
    #[case("https://codeforces.com/group/x/contest/7/problem/A", "cf7 a")]
    #[case("https://codeforces.com/gym/104000/problem/B", "cf104000 b")]
    #[case("https://codeforc.es/contest/6/problem/A", "cf6 a")]
    #[case("https://atcoder.jp/contests/abc400/tasks/abc400_d", "abc400 d")]
    #[case("https://www.codechef.com/START100/problems/XOR", "start100 ")]
    #[case("https://qoj.ac/contest/12/problem/3", "qoj12 ")]
    #[case("https://www.codechef.com/problems/XOR", "")]
    #[case("https://cses.fi/problemset/task/1193", "")]
    #[case("https://a.org/contests/%2e%2e/problems/x", "")]
    fn a_url_names_its_contest(#[case] url: &str, #[case] expected: &str) {
        let found = of_url(url).map(|(contest, index)| format!("{contest} {}", index.unwrap_or_default()));
        assert_eq!(found.unwrap_or_default(), expected);
    }

    #[rstest]
    #[case("D - Takahashi. Again", Some("d"))]
    #[case("E2. Hard", Some("e2"))]
    #[case("Ex - Sum", Some("ex"))]
    #[case("Problem 3. Cows", Some("3"))]
    #[case("Two Sum", None)]
    #[case("Mrs. Smith", None)]
    fn a_title_starts_with_its_index(#[case] title: &str, #[case] index: Option<&str>) {
        assert_eq!(index_in_title(title).as_deref(), index);
    }

    #[test]
    fn letters_never_run_out() {
        assert_eq!([0, 25, 26, 27].map(index_at), ["a", "z", "aa", "ab"]);
    }
}

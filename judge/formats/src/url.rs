//! The several addresses of one problem.

/// The contest and the index that every URL of one Codeforces problem has, whatever its mirror, language or list.
pub fn codeforces_problem(url: &str) -> Option<(String, String)> {
    let address = url.split_once("://")?.1.split(['?', '#']).next()?.to_ascii_lowercase();
    let (host, path) = address.split_once('/')?;
    if !matches!(host.rsplit('.').collect::<Vec<_>>()[..], ["com" | "ru" | "net" | "ml", "codeforces", ..]) {
        return None;
    }
    match path.split_terminator('/').collect::<Vec<_>>()[..] {
        ["contest" | "gym", contest, "problem", index]
        | ["group", _, "contest", contest, "problem", index]
        | ["problemset", "problem" | "gymproblem", contest, index] => {
            Some((contest.to_owned(), index.to_owned()))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("https://codeforces.com/contest/71/problem/B1", Some("71/b1"))]
    #[case("http://www.codeforces.com/problemset/problem/71/b1/", Some("71/b1"))]
    #[case("https://m1.codeforces.com/contest/71/problem/B1?locale=ru#note", Some("71/b1"))]
    #[case("https://codeforces.com/problemset/gymProblem/100001/A", Some("100001/a"))]
    #[case("https://codeforces.com/gym/100001/problem/A", Some("100001/a"))]
    #[case("https://codeforces.com/contest/71/problems", None)]
    #[case("https://judge.example/contest/71/problem/B1", None)]
    fn only_the_contest_and_the_index_count(#[case] url: &str, #[case] key: Option<&str>) {
        assert_eq!(
            codeforces_problem(url).map(|(contest, index)| format!("{contest}/{index}")).as_deref(),
            key
        );
    }
}

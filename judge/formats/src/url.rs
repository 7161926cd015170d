//! The several addresses of one problem.

/// The address with no scheme, no mirror and no choice of language. Its host is in lower case.
pub fn canonical_address(url: &str) -> Option<String> {
    let address = url.split_once("://")?.1;
    let (host, rest) = address.split_at(address.find(['/', '?', '#']).unwrap_or(address.len()));
    let host = host.to_ascii_lowercase();
    let host = match host.split(':').next()?.rsplit('.').collect::<Vec<_>>()[..] {
        ["com" | "ru" | "net" | "ml", "codeforces", ..] | ["es", "codeforc", ..] => "codeforces.com",
        _ => &host,
    };
    let (rest, fragment) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let is_kept = |parameter: &&str| !matches!(parameter.split('=').next(), Some("" | "lang" | "locale"));
    let query = query.split('&').filter(is_kept).collect::<Vec<_>>().join("&");
    Some(format!(
        "{host}{}{}{query}{fragment}",
        path.trim_end_matches('/'),
        if query.is_empty() { "" } else { "?" }
    ))
}

/// What every URL of one problem has in common, on the judges where a URL names exactly one problem.
pub fn problem_key(url: &str) -> Option<String> {
    if let Some((contest, index)) = codeforces_problem(url) {
        return Some(format!("codeforces/{contest}/{index}"));
    }
    let address = canonical_address(url)?;
    match address.split(['?', '#']).next()?.split('/').collect::<Vec<_>>()[..] {
        ["atcoder.jp", "contests", contest, "tasks", task] => Some(format!("atcoder/{contest}/{task}")),
        _ => None,
    }
}

/// The contest and the index that every URL of one Codeforces problem has, whatever its mirror, language or list.
pub fn codeforces_problem(url: &str) -> Option<(String, String)> {
    let address = canonical_address(url)?.to_ascii_lowercase();
    let path = address.split(['?', '#']).next()?.strip_prefix("codeforces.com/")?;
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
    #[case("http://M1.Codeforces.ML/contest/6/?locale=ru", "codeforces.com/contest/6")]
    #[case("https://codeforces.net:443/gym/1", "codeforces.com/gym/1")]
    #[case("https://notcodeforces.net/a", "notcodeforces.net/a")]
    #[case("https://judge.example/show?lang=en&id=7#B", "judge.example/show?id=7#B")]
    fn mirrors_and_languages_make_no_other_address(#[case] url: &str, #[case] address: &str) {
        assert_eq!(canonical_address(url).unwrap(), address);
    }

    #[rstest]
    #[case("https://codeforces.com/contest/71/problem/B1", Some("71/b1"))]
    #[case("http://www.codeforces.com/problemset/problem/71/b1/", Some("71/b1"))]
    #[case("https://m1.codeforces.com/contest/71/problem/B1?locale=ru#note", Some("71/b1"))]
    #[case("https://codeforces.com/problemset/gymProblem/100001/A", Some("100001/a"))]
    #[case("https://codeforces.com/gym/100001/problem/A", Some("100001/a"))]
    #[case("https://mirror.codeforc.es/contest/71/problem/A", Some("71/a"))]
    #[case("https://codeforces.com/contest/71/problems", None)]
    #[case("https://judge.example/contest/71/problem/B1", None)]
    fn only_the_contest_and_the_index_count(#[case] url: &str, #[case] key: Option<&str>) {
        assert_eq!(
            codeforces_problem(url).map(|(contest, index)| format!("{contest}/{index}")).as_deref(),
            key
        );
    }
}

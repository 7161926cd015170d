//! Reads a contest and an index from a problem's name, such as `abc400` and `d` from `abc400-d`.

use super::contest::is_index;

/// A pattern such as `{contest}-{index}`.
#[derive(Debug)]
pub struct NamePattern(String);

impl NamePattern {
    pub fn new(pattern: String) -> Self {
        Self(pattern)
    }

    /// The contest, and the index in lower case, if the name fits the pattern.
    pub fn split(&self, name: &str) -> Option<(String, String)> {
        let starts = 0..name.len();
        let indices =
            starts.flat_map(|start| (1..=4).filter_map(move |length| name.get(start..start + length)));
        let mut fits = indices.filter_map(|index| {
            let pattern = self.0.replace("{index}", index);
            let (before, after) = pattern.split_once("{contest}")?;
            let contest = name.strip_prefix(before)?.strip_suffix(after)?;
            Some((contest.to_owned(), index.to_lowercase()))
        });
        fits.find(|(contest, index)| !contest.is_empty() && is_index(index) && self.is_likely(contest, index))
    }

    /// Names such as `two-sum-ii` and `sum-2` also fit the pattern, but are not in a contest. So the contest
    /// must have a digit in its name, unless the index has one letter and follows a separator, as in
    /// `round-e` or `round-e2`.
    fn is_likely(&self, contest: &str, index: &str) -> bool {
        let is_one_letter = index.chars().filter(char::is_ascii_alphabetic).count() == 1;
        let has_number = contest.contains(|character: char| character.is_ascii_digit());
        if self.0.contains("}{") {
            is_one_letter && contest.ends_with(|character: char| character.is_ascii_digit())
        } else {
            is_one_letter || has_number
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("{contest}-{index}", "abc401-a", "abc401 a")]
    #[case("{contest}-{index}", "div-2-E2", "div-2 e2")]
    #[case("{contest}-{index}", "abc300-ex", "abc300 ex")]
    #[case("{contest}-{index}", "weekly400-3", "weekly400 3")]
    #[case("{contest}-{index}", "two-sum-ii", "")]
    #[case("{contest}-{index}", "sum-2", "")]
    #[case("{contest}-{index}", "safe-tiles", "")]
    #[case("{contest}-{index}", "탈옥-a", "탈옥 a")]
    #[case("{contest}{index}", "cf1900e2", "cf1900 e2")]
    #[case("{contest}{index}", "maze", "")]
    #[case("p_{index}_{contest}", "p_b_arc1", "arc1 b")]
    fn a_name_fits_or_does_not(#[case] pattern: &str, #[case] name: &str, #[case] expected: &str) {
        let found = NamePattern::new(pattern.to_owned()).split(name);
        assert_eq!(found.map(|(contest, index)| format!("{contest} {index}")).unwrap_or_default(), expected);
    }
}

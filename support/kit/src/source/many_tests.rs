//! Inputs that start with a count of tests, whose sizes have a bounded sum.

use super::{bounds, Source, Spread};
use std::ops::RangeBounds;

impl Source {
    /// A whole input of several tests: their count, which is in `counts`, and then each test. `test` is given
    /// a size in `sizes`, and the sizes add up to at most `total`. Shrinking can remove any test, until one
    /// is left.
    ///
    /// There are three largest inputs. The first has tests that are as large as possible. The second has as
    /// many tests as possible, of which the first are large. The third has as many tests as possible, all of
    /// about the same size.
    ///
    /// ```
    /// fn generate(source: &mut kit::Source) -> String {
    ///     source.tests(1..=10_000, 1..=200_000, 200_000, |source, n| {
    ///         format!("{n}\n{}", kit::line(source.vec(n, |source| source.int(1..=1000))))
    ///     })
    /// }
    /// ```
    #[track_caller]
    pub fn tests(
        &mut self,
        counts: impl RangeBounds<usize>,
        sizes: impl RangeBounds<usize>,
        total: usize,
        mut test: impl FnMut(&mut Self, usize) -> String,
    ) -> String {
        let ends = |(low, span): (i128, u64)| (low as usize, low as usize + span as usize);
        let ((fewest, most), (smallest, largest)) = (ends(bounds(counts)), ends(bounds(sizes)));
        let most = most.min(total.checked_div(smallest).unwrap_or(most));
        assert!(fewest <= most, "{fewest} tests of size {smallest} do not fit in a total of {total}");

        let count_at_largest =
            if matches!(self.spread, Spread::Even) { total.div_ceil(largest.max(1)) } else { most };
        let count = self.size_peaking_at(fewest..=most, count_at_largest);
        let mut left = total;
        let tests = self.indexed(count, |source, index| {
            let room = largest.min(left - (count - index - 1) * smallest);
            let at_largest = if matches!(source.spread, Spread::Low) { left / (count - index) } else { room };
            let size = source.size_peaking_at(smallest..=room, at_largest);
            left -= size;
            let text = test(source, size);
            if text.ends_with('\n') {
                text
            } else {
                text + "\n"
            }
        });
        format!("{count}\n{}", tests.concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tape::Recipe;

    fn sizes(recipe: Recipe) -> Vec<usize> {
        let text =
            Source::following(recipe, usize::MAX, false).tests(1..=10, 2..=50, 100, |_, n| n.to_string());
        let numbers: Vec<usize> = text.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(numbers[0], numbers.len() - 1);
        numbers[1..].to_vec()
    }

    #[test]
    fn the_total_holds_for_any_draws() {
        let replays = [vec![], vec![u64::MAX; 20]].map(Recipe::Replay);
        for recipe in (0..2000).map(|run| Recipe::Growing { seed: 1, run }).chain(replays) {
            let sizes = sizes(recipe);
            assert!((1..=10).contains(&sizes.len()) && sizes.iter().sum::<usize>() <= 100, "{sizes:?}");
            assert!(sizes.iter().all(|size| (2..=50).contains(size)), "{sizes:?}");
        }
    }

    #[test]
    fn the_largest_inputs_spend_the_total_in_three_ways() {
        let largest = [0, 1, 2].map(|run| sizes(Recipe::Largest { seed: 1, run }));
        assert_eq!(largest, [vec![50, 50], vec![50, 34, 2, 2, 2, 2, 2, 2, 2, 2], vec![10; 10]]);
    }
}

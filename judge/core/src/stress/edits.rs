//! Edits that simplify a tape, which is the record of a generator's random draws. A generator turns any tape
//! into a valid input, so an edit cannot make an input invalid.

use kit::tape::{Item, Tape};
use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

/// In a square grid with at most this side, the removal of each row is tried with the removal of each column.
const SMALL_SIDE: u64 = 8;
/// Cuts that ignore the input's structure are tried only on tapes with at most this many draws.
const SHORT_TAPE: usize = 100;
const LONGEST_BLIND_CUT: usize = 4;
/// Any earlier draw that equals a collection's length may have decided that length. At most this many such
/// draws are tried.
const LENGTH_DRAWS: usize = 3;
/// On a short tape, each choice below this is tried in place of a larger one.
const SMALL_CHOICE: u64 = 32;
/// Pairs of choices are lowered together only on tapes with at most this many draws.
const VERY_SHORT_TAPE: usize = 16;

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    /// Lowers the length at `draw` by `count`, and removes `count` items from each collection of that length.
    /// The removal starts at the index `outer`, or at `inner` in a nested collection.
    ///
    /// With `renumber`, choices that are indices of later items are lowered too. The parents in a tree are
    /// such choices.
    Remove {
        draw: usize,
        count: u64,
        outer: u64,
        inner: u64,
        renumber: bool,
    },
    /// Removes draws. If `counter` is given, that earlier draw may be their count, and is lowered by one.
    Cut {
        start: usize,
        count: usize,
        counter: Option<usize>,
    },
    Zero {
        start: usize,
        count: usize,
    },
    /// Lowers one choice. With `alike`, it also lowers every choice that is equal to that choice.
    Lower {
        draw: usize,
        by: u64,
        alike: bool,
    },
    /// Lowers two choices by the same amount.
    LowerBoth {
        draws: [usize; 2],
        by: u64,
    },
    /// Lowers every choice that is `least` or more.
    Shift {
        least: u64,
        by: u64,
    },
    /// Divides every choice that is `least` or more.
    Divide {
        least: u64,
        by: u64,
    },
}

pub type Pass = for<'a> fn(&'a Tape) -> Box<dyn Iterator<Item = Edit> + 'a>;

/// The passes that make an input shorter.
pub const SHORTENING: [Pass; 3] = [removals, cuts, outer_removals];
/// The passes that make an input's values simpler.
pub const SIMPLIFYING: [Pass; 7] =
    [zeroings, small_choices, divisions, shifts, lowerings_of_equals, lowerings, lowerings_of_pairs];

fn halves(start: u64) -> impl Iterator<Item = u64> {
    successors(Some(start), |part| Some(part / 2)).take_while(|&part| part > 0)
}

fn removals(tape: &Tape) -> Box<dyn Iterator<Item = Edit> + '_> {
    let mut collections = BTreeMap::<u64, (u64, BTreeSet<u64>)>::new();
    for item in &tape.items {
        collections.entry(item.length).or_insert_with(|| (item.start, BTreeSet::new())).1.insert(item.depth);
    }
    let lengths = collections.into_iter().rev().flat_map(move |(length, (first_start, depths))| {
        let causes = (0..first_start as usize).filter(move |&draw| tape.draws[draw].value == length);
        causes.take(LENGTH_DRAWS).map(move |draw| (draw, length, depths.len() > 1))
    });
    Box::new(lengths.flat_map(move |(draw, length, is_square)| {
        halves(tape.draws[draw].choice.min(length)).flat_map(move |count| {
            let starts =
                move || (0..length.div_ceil(count)).rev().map(move |n| (n * count).min(length - count));
            let pairs = starts().flat_map(move |outer| {
                let each_column = is_square && length <= SMALL_SIDE;
                starts()
                    .filter(move |_| each_column)
                    .chain((!each_column).then_some(outer))
                    .map(move |inner| (outer, inner))
            });
            pairs.flat_map(move |(outer, inner)| {
                [false, true].map(|renumber| Edit::Remove { draw, count, outer, inner, renumber })
            })
        })
    }))
}

/// Removes one test from an input of several tests. Unlike [`removals`], it leaves alone the collections
/// inside the tests whose length happens to equal the number of tests.
fn outer_removals(tape: &Tape) -> Box<dyn Iterator<Item = Edit> + '_> {
    let count = tape.draws.first().filter(|draw| draw.choice > 0).map_or(0, |draw| draw.value);
    let is_tangled = tape.items.iter().any(|item| item.length == count && item.depth > 0);
    let tests = 0..if is_tangled { count } else { 0 };
    Box::new(tests.map(move |outer| Edit::Remove { draw: 0, count: 1, outer, inner: count, renumber: false }))
}

fn cuts(tape: &Tape) -> Box<dyn Iterator<Item = Edit> + '_> {
    let length = tape.draws.len();
    let could_count = move |&draw: &usize| (1..=length as u64).contains(&tape.draws[draw].choice);
    let counters = (0..length).filter(could_count).take(LENGTH_DRAWS);
    Box::new(counters.flat_map(move |counter| {
        let lowered =
            halves(tape.draws[counter].choice).map(move |by| Edit::Lower { draw: counter, by, alike: false });
        let starts = (counter + 1..length).filter(move |_| length <= SHORT_TAPE);
        lowered.chain(starts.flat_map(move |start| {
            let counts = 1..=LONGEST_BLIND_CUT.min(length - start);
            counts.flat_map(move |count| {
                [Some(counter), None].map(|counter| Edit::Cut { start, count, counter })
            })
        }))
    }))
}

fn zeroings(tape: &Tape) -> Box<dyn Iterator<Item = Edit> + '_> {
    let length = tape.draws.len();
    Box::new(halves(length as u64 / 2).map(|count| count as usize).flat_map(move |count| {
        (0..length).step_by(count).map(move |start| Edit::Zero { start, count: count.min(length - start) })
    }))
}

/// A failure may need a multiple or a remainder, which the steps of [`lowerings`] would pass over.
fn small_choices(tape: &Tape) -> Box<dyn Iterator<Item = Edit> + '_> {
    let draws = tape.draws.iter().enumerate().filter(|_| tape.draws.len() <= SHORT_TAPE);
    Box::new(draws.flat_map(|(draw, drawn)| {
        (1..drawn.choice.min(SMALL_CHOICE)).map(move |to| Edit::Lower {
            draw,
            by: drawn.choice - to,
            alike: false,
        })
    }))
}

/// Keeps the ratios of the large numbers.
fn divisions(tape: &Tape) -> Box<dyn Iterator<Item = Edit> + '_> {
    let has_large = tape.draws.iter().any(|draw| draw.choice >= SMALL_CHOICE);
    Box::new(
        [1000, 10, 2]
            .into_iter()
            .filter(move |_| has_large)
            .map(|by| Edit::Divide { least: SMALL_CHOICE, by }),
    )
}

/// Narrows each gap between the choices. That keeps their order, and all their other differences.
fn shifts(tape: &Tape) -> Box<dyn Iterator<Item = Edit> + '_> {
    let choices = Vec::from_iter(BTreeSet::from_iter(tape.choices().into_iter().chain([0])));
    Box::new((1..choices.len()).flat_map(move |index| {
        let (least, gap) = (choices[index], choices[index] - choices[index - 1]);
        halves(gap - 1).map(move |by| Edit::Shift { least, by })
    }))
}

/// Keeps a difference, as between a sum and one of its parts.
fn lowerings_of_pairs(tape: &Tape) -> Box<dyn Iterator<Item = Edit> + '_> {
    let length = if tape.draws.len() <= VERY_SHORT_TAPE { tape.draws.len() } else { 0 };
    let pairs = (0..length).flat_map(|second| (0..second).map(move |first| [first, second]));
    Box::new(pairs.flat_map(|draws| {
        let [first, second] = draws.map(|draw| tape.draws[draw].choice);
        halves(first.min(second)).map(move |by| Edit::LowerBoth { draws, by })
    }))
}

fn lowerings(tape: &Tape) -> Box<dyn Iterator<Item = Edit> + '_> {
    Box::new((0..tape.draws.len()).flat_map(|draw| lowerings_of(tape, draw, false)))
}

/// Lowers equal values together, because some failures need two values to be equal.
fn lowerings_of_equals(tape: &Tape) -> Box<dyn Iterator<Item = Edit> + '_> {
    let mut seen = BTreeMap::<u64, u32>::new();
    let second_sightings = (0..tape.draws.len()).filter(move |&draw| {
        let sightings = seen.entry(tape.draws[draw].choice).or_default();
        *sightings += 1;
        *sightings == 2
    });
    Box::new(second_sightings.flat_map(|draw| lowerings_of(tape, draw, true)))
}

/// Each odd step is also tried as the even step below it, because an even step keeps a number's sign or
/// parity.
fn lowerings_of(tape: &Tape, draw: usize, alike: bool) -> impl Iterator<Item = Edit> {
    let steps = halves(tape.draws[draw].choice).flat_map(|by| [by, if by % 2 == 1 { by - 1 } else { 0 }]);
    steps.filter(|&by| by > 0).map(move |by| Edit::Lower { draw, by, alike })
}

impl Edit {
    /// Returns the edited choices, for the generator to replay.
    pub fn apply(self, tape: &Tape) -> Vec<u64> {
        let mut choices = tape.choices();
        match self {
            Self::Remove { draw, count, outer, inner, renumber } => {
                let length = tape.draws[draw].value;
                let items =
                    || tape.items.iter().filter(|item| item.length == length && item.start > draw as u64);
                let top = items().map(|item| item.depth).min();
                let goes = |item: &&Item| {
                    let first = if Some(item.depth) == top { outer } else { inner };
                    (first..first + count).contains(&item.index)
                };
                let mut kept = vec![true; choices.len()];
                items()
                    .filter(goes)
                    .for_each(|item| kept[item.start as usize..item.end as usize].fill(false));
                let points_past_gap =
                    |choice: &&mut u64| renumber && (outer + count..length).contains(*choice);
                let later = items().map(|item| item.start as usize).min().unwrap_or(choices.len());
                choices[later..].iter_mut().filter(points_past_gap).for_each(|choice| *choice -= count);
                choices[draw] -= count;
                let mut kept = kept.into_iter();
                choices.retain(|_| kept.next().unwrap_or(true));
            }
            Self::Cut { start, count, counter } => {
                choices.drain(start..start + count);
                counter.into_iter().for_each(|counter| choices[counter] -= 1);
            }
            Self::Zero { start, count } => choices[start..start + count].fill(0),
            Self::LowerBoth { draws, by } => draws.into_iter().for_each(|draw| choices[draw] -= by),
            Self::Shift { least, by } => {
                choices.iter_mut().filter(|it| **it >= least).for_each(|it| *it -= by)
            }
            Self::Divide { least, by } => {
                choices.iter_mut().filter(|it| **it >= least).for_each(|it| *it /= by)
            }
            Self::Lower { draw, by, alike: false } => choices[draw] -= by,
            Self::Lower { draw, by, alike: true } => {
                let shared = choices[draw];
                choices.iter_mut().filter(|choice| **choice == shared).for_each(|choice| *choice -= by);
            }
        }
        choices
    }
}

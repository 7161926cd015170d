//! The record of a generator's draws, which `judge stress` edits to shrink an input.

/// One random decision. Zero is always the simplest outcome.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    pub choice: u64,
    /// The number that the generator received, or 0 if that number could not be a collection's length.
    pub value: u64,
}

/// One item of a collection. The draws `start..end` made the item at `index`. The collection has `length`
/// items, and is nested inside `depth` other collections.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub length: u64,
    pub index: u64,
    pub depth: u64,
    pub start: u64,
    pub end: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tape {
    pub draws: Vec<Draw>,
    pub items: Vec<Item>,
}

impl Tape {
    pub fn choices(&self) -> Vec<u64> {
        self.draws.iter().map(|draw| draw.choice).collect()
    }

    pub fn to_numbers(&self) -> Vec<u64> {
        let draws = self.draws.iter().flat_map(|draw| [draw.choice, draw.value]);
        let items = self.items.iter().flat_map(|i| [i.length, i.index, i.depth, i.start, i.end]);
        [self.draws.len() as u64].into_iter().chain(draws).chain(items).collect()
    }

    pub fn from_numbers(numbers: &[u64]) -> Option<Self> {
        let (&draw_count, rest) = numbers.split_first()?;
        let (draws, items) = rest.split_at_checked(2 * draw_count as usize)?;
        let draw = |&[choice, value]: &[u64; 2]| Draw { choice, value };
        let item = |&[length, index, depth, start, end]: &[u64; 5]| Item { length, index, depth, start, end };
        Some(Self {
            draws: draws.as_chunks().0.iter().map(draw).collect(),
            items: items.as_chunks().0.iter().map(item).collect(),
        })
    }
}

/// Where a generator's draws come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Recipe {
    /// The `run`th input of a round. Sizes grow with `run`, up to what the brute force can take.
    Growing { seed: u64, run: u64 },
    /// Every size at its maximum.
    Largest { seed: u64, run: u64 },
    /// Anywhere from the smallest sizes to `size`.
    Within { seed: u64, run: u64, size: u64 },
    /// These choices, each limited to its range, followed by zeros.
    Replay(Vec<u64>),
}

impl Recipe {
    pub fn to_numbers(&self) -> Vec<u64> {
        match *self {
            Self::Growing { seed, run } => vec![0, seed, run],
            Self::Largest { seed, run } => vec![1, seed, run],
            Self::Within { seed, run, size } => vec![2, seed, run, size],
            Self::Replay(ref choices) => [&[3], &choices[..]].concat(),
        }
    }

    pub fn from_numbers(numbers: &[u64]) -> Option<Self> {
        match *numbers {
            [0, seed, run] => Some(Self::Growing { seed, run }),
            [1, seed, run] => Some(Self::Largest { seed, run }),
            [2, seed, run, size] => Some(Self::Within { seed, run, size }),
            [3, ref choices @ ..] => Some(Self::Replay(choices.to_vec())),
            _ => None,
        }
    }
}

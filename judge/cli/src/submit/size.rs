//! The size of a submission, in the unit that its judge counts.

use std::fmt;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Size {
    Bytes(usize),
    Characters(usize),
}

impl Size {
    /// The size of `text`, in the same unit as this.
    pub fn of(self, text: &str) -> Self {
        match self {
            Self::Bytes(_) => Self::Bytes(text.len()),
            Self::Characters(_) => Self::Characters(text.chars().count()),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Bytes(count) => write!(formatter, "{} bytes", indicatif::HumanCount(count as u64)),
            Self::Characters(count) => {
                write!(formatter, "{} characters", indicatif::HumanCount(count as u64))
            }
        }
    }
}

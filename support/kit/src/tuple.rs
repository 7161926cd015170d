//! Several values of different types in one read.

use crate::Reader;
use std::str::FromStr;

/// A tuple of two to six values, each of one token.
pub trait Tuple {
    #[doc(hidden)]
    fn read_from(reader: &mut Reader) -> Self;
}

macro_rules! tuples {
    ($(($($part:ident)+))+) => {$(
        impl<$($part: FromStr),+> Tuple for ($($part,)+) {
            #[track_caller]
            fn read_from(reader: &mut Reader) -> Self {
                ($(reader.read::<$part>(),)+)
            }
        }
    )+};
}
tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));

impl Reader {
    /// The next tokens, one for each part.
    ///
    /// ```
    /// let mut input = kit::Reader::new("3 2\n1 2 -5\n2 3 7\n");
    /// let (n, m): (usize, usize) = input.tuple();
    /// let edges: Vec<(usize, usize, i64)> = input.tuples(m);
    /// assert_eq!((n, edges), (3, vec![(1, 2, -5), (2, 3, 7)]));
    /// ```
    #[track_caller]
    pub fn tuple<T: Tuple>(&mut self) -> T {
        T::read_from(self)
    }

    /// The next `count` tuples: edges or queries, say.
    #[track_caller]
    pub fn tuples<T: Tuple>(&mut self, count: usize) -> Vec<T> {
        let mut tuples = Vec::new();
        for _ in 0..count {
            tuples.push(self.tuple());
        }
        tuples
    }
}

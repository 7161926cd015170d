//! A square grid written as nested lists: `grid = [[0,1],[1,0]]`.

use crate::{Error, Scanner};

impl Scanner<'_> {
    /// Whether a list comes next. It passes a name and `=` before one.
    pub(super) fn begins_literal(&mut self) -> Result<bool, Error> {
        self.skip_spaces();
        if self.peek(0).is_none() {
            return Err(Error::new("the input is empty"));
        }
        let name = self.count_while(|byte| byte.is_ascii_alphabetic() || byte == b'_');
        let mut equals = name;
        while let length @ 1.. = self.space_at(equals) {
            equals += length;
        }
        let is_named = name > 0 && self.peek(equals) == Some(b'=');
        if is_named {
            (0..=equals).for_each(|_| self.step());
        }
        Ok(is_named || self.peek(0) == Some(b'['))
    }

    /// Hands each row to `push_row`, and returns the side. A list may end in a comma.
    pub(super) fn literal(
        &mut self,
        max_side: usize,
        max_value: u32,
        mut push_row: impl FnMut(&[u32]),
    ) -> Result<usize, Error> {
        let expected =
            if max_value == 1 { "0 or 1".to_owned() } else { format!("an integer from 0 to {max_value}") };
        let (mut row, mut side, mut rows) = (Vec::new(), 0, 0);
        self.list(|input| {
            row.clear();
            input.list(|input| {
                if row.len() == max_side {
                    return Err(Error::at(
                        input.line_number(),
                        format!("a row has more than {max_side} values"),
                    ));
                }
                match input.count_while(|byte| byte.is_ascii_graphic() && !matches!(byte, b',' | b']')) {
                    0 => return Err(input.refusal(&expected)),
                    length => row.push(input.bounded_word(length, &expected, 0, max_value as usize)? as u32),
                }
                Ok(())
            })?;
            rows += 1;
            if rows == 1 {
                side = row.len();
            }
            let cause = match row.len() {
                length if length != side => {
                    format!("row {rows} has length {length}, but row 1 has length {side}")
                }
                _ if rows > side => "the grid is not square: it has more rows than columns".to_owned(),
                _ => {
                    push_row(&row);
                    return Ok(());
                }
            };
            Err(Error::at(input.line_number(), cause))
        })?;
        if rows < side {
            return Err(Error::at(
                self.line_number(),
                format!("the grid is not square: it is {rows}x{side}"),
            ));
        }
        Ok(side)
    }

    /// Reads one or more items between brackets.
    fn list(&mut self, mut item: impl FnMut(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        if !self.passes(b'[') {
            return Err(self.refusal("`[`"));
        }
        loop {
            self.skip_spaces();
            item(self)?;
            let has_comma = self.passes(b',');
            if self.passes(b']') {
                return Ok(());
            } else if !has_comma {
                return Err(self.refusal("`,` or `]`"));
            }
        }
    }

    fn passes(&mut self, symbol: u8) -> bool {
        self.skip_spaces();
        let is_next = self.peek(0) == Some(symbol);
        self.start += usize::from(is_next);
        is_next
    }

    fn count_while(&mut self, belongs: impl Fn(u8) -> bool) -> usize {
        (0..).take_while(|&offset| self.peek(offset).is_some_and(&belongs)).count()
    }
}

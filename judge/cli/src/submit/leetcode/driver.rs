//! Compiled above a LeetCode submission, to read its arguments and print its result as literals. What it
//! reads has already been checked, and is as it would itself write it.

pub trait Literal: Sized {
    fn read(text: &mut &str) -> Self;
    fn write(&self, text: &mut String);
}

/// Reads the argument on the next line.
pub fn argument<T: Literal>(text: &mut &str) -> T {
    *text = text.trim_start();
    T::read(text)
}

pub fn show(result: &impl Literal) -> String {
    let mut text = String::new();
    result.write(&mut text);
    text
}

fn next(text: &mut &str) -> char {
    let character = text.chars().next().unwrap();
    *text = &text[character.len_utf8()..];
    character
}

macro_rules! scalars {
    ($format:literal: $($scalar:ty),*) => {$(
        impl Literal for $scalar {
            fn read(text: &mut &str) -> Self {
                let (word, rest) = text.split_at(text.find([',', ']', '\n']).unwrap_or(text.len()));
                *text = rest;
                word.trim().parse().unwrap()
            }

            fn write(&self, text: &mut String) {
                text.push_str(&format!($format, self));
            }
        }
    )*};
}

scalars!("{}": bool, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
// The spaces make each a token of its own, which a tolerance can apply to.
scalars!(" {} ": f32, f64);

impl Literal for String {
    fn read(text: &mut &str) -> Self {
        next(text);
        let mut string = String::new();
        loop {
            string.push(match next(text) {
                '"' => return string,
                '\\' => match next(text) {
                    'u' => {
                        let digits: String = (0..4).map(|_| next(text)).collect();
                        char::from_u32(u32::from_str_radix(&digits, 16).unwrap()).unwrap()
                    }
                    escaped => escaped,
                },
                plain => plain,
            });
        }
    }

    fn write(&self, text: &mut String) {
        text.push('"');
        for character in self.chars() {
            match character {
                '"' | '\\' => text.extend(['\\', character]),
                _ if character.is_control() => text.push_str(&format!("\\u{:04x}", character as u32)),
                _ => text.push(character),
            }
        }
        text.push('"');
    }
}

impl Literal for char {
    fn read(text: &mut &str) -> Self {
        String::read(text).chars().next().unwrap()
    }

    fn write(&self, text: &mut String) {
        self.to_string().write(text);
    }
}

impl<T: Literal> Literal for Vec<T> {
    fn read(text: &mut &str) -> Self {
        let mut items = Vec::new();
        while next(text) != ']' {
            if !text.starts_with(']') {
                items.push(T::read(text));
            }
        }
        items
    }

    fn write(&self, text: &mut String) {
        text.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                text.push(',');
            }
            item.write(text);
        }
        text.push(']');
    }
}

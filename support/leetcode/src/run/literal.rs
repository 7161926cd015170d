//! Reads and writes LeetCode's notation for values, such as `[1,null,"a"]`.

/// How many lists may lie one inside another.
pub const DEEPEST_NESTING: usize = 64;

/// The text of one well-formed list, string or word. Its items are parsed on demand, so it allocates no
/// memory.
#[derive(Clone, Copy, Debug)]
pub struct Literal<'a>(&'a str);

impl<'a> Literal<'a> {
    pub fn whole(mut text: &'a str) -> Result<Self, String> {
        let literal = Self::take(&mut text)?;
        match skip_spaces(text) {
            "" => Ok(literal),
            rest => Err(format!("`{}` follows the value", start_of(rest))),
        }
    }

    /// Takes one literal from the start of `text`, and leaves the rest in `text`.
    pub fn take(text: &mut &'a str) -> Result<Self, String> {
        let start = skip_spaces(text);
        *text = after_literal(start, 0)?;
        Ok(Self(&start[..start.len() - text.len()]))
    }

    /// Parses values such as `nums = [2,7], target = 9`. The names are optional. More than `most` values are
    /// an error.
    pub fn sequence(mut text: &'a str, most: usize) -> Result<Vec<(Option<&'a str>, Self)>, String> {
        let mut values = Vec::new();
        while !skip_spaces(text).is_empty() {
            if values.len() == most {
                return Err(format!("it has too many values, from `{}` on", start_of(skip_spaces(text))));
            }
            let (name, rest) = split_word(skip_spaces(text));
            let after_name = skip_spaces(rest).strip_prefix('=').filter(|_| !name.is_empty());
            text = after_name.unwrap_or(text);
            values.push((after_name.map(|_| name), Self::take(&mut text)?));
            text = skip_spaces(text).strip_prefix(',').unwrap_or(text);
        }
        Ok(values)
    }

    pub fn text(self) -> &'a str {
        self.0
    }

    /// The start of the literal, short enough for a message.
    pub fn shown(self) -> String {
        start_of(self.0)
    }

    /// Returns `None` if the literal is not a list.
    pub fn items(self) -> Option<impl Iterator<Item = Literal<'a>> + Clone> {
        let mut rest = self.0.strip_prefix('[')?;
        Some(std::iter::from_fn(move || {
            rest = skip_spaces(rest);
            rest = skip_spaces(rest.strip_prefix(',').unwrap_or(rest));
            (!rest.starts_with(']')).then(|| Self::take(&mut rest).ok())?
        }))
    }

    /// Returns `None` if the literal is not a string.
    pub fn string(self) -> Option<String> {
        let mut string = String::new();
        self.0.starts_with(['"', '\'']).then(|| after_string(self.0, |it| string.push(it)).ok())??;
        Some(string)
    }

    /// The number that an integer type of this width reads. One binary digit for each bit gives the bits of the
    /// number, as in LeetCode's problems about bits. No decimal number of that length would fit the type.
    pub fn integer(self, is_signed: bool, bits: u32) -> Option<i128> {
        if self.0.len() != bits as usize || !self.has_only_binary_digits() {
            return self.0.parse().ok();
        }
        let (pattern, unused) = (u128::from_str_radix(self.0, 2).ok()?, 128 - bits);
        match is_signed {
            true => Some(((pattern << unused) as i128) >> unused),
            false => pattern.try_into().ok(),
        }
    }

    /// Whether this is a padded number such as `0101`, which may be meant as binary or as decimal.
    pub fn has_unclear_base(self, bits: u32) -> bool {
        let is_padded = self.0.starts_with('0') && self.0.trim_start_matches('0').len() > 1;
        is_padded && self.has_only_binary_digits() && self.0.len() != bits as usize
    }

    fn has_only_binary_digits(self) -> bool {
        self.0.bytes().all(|byte| matches!(byte, b'0' | b'1'))
    }

    /// Accepts `True` and `False` too, because some statements write them so.
    pub fn boolean(self) -> Option<bool> {
        match self.0 {
            "true" | "True" => Some(true),
            "false" | "False" => Some(false),
            _ => None,
        }
    }

    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    /// Writes the literal on one line, with no spaces between its items.
    pub fn write(self, text: &mut String) {
        match (self.items(), self.string()) {
            (Some(items), _) => write_list(items, text, Self::write),
            (_, Some(string)) => write_string(&string, text),
            _ => text.push_str(self.0),
        }
    }
}

pub fn write_list<T>(
    items: impl Iterator<Item = T>,
    text: &mut String,
    mut write: impl FnMut(T, &mut String),
) {
    text.push('[');
    for (index, item) in items.enumerate() {
        text.push_str(if index > 0 { "," } else { "" });
        write(item, text);
    }
    text.push(']');
}

pub fn write_string(string: &str, text: &mut String) {
    text.push('"');
    for character in string.chars() {
        match character {
            '"' | '\\' => text.extend(['\\', character]),
            _ if character.is_control() => text.push_str(&format!("\\u{:04x}", character as u32)),
            _ => text.push(character),
        }
    }
    text.push('"');
}

pub fn start_of(text: &str) -> String {
    const SHOWN: usize = 24;
    let line = text.lines().next().unwrap_or_default();
    line.char_indices().nth(SHOWN).map_or(line.to_owned(), |(end, _)| format!("{}…", &line[..end]))
}

/// Zero-width spaces count too, because text that is copied from a web page often has them.
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

pub fn split_word(text: &str) -> (&str, &str) {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.' | b'_');
    text.split_at(text.bytes().take_while(is_in_word).count())
}

fn after_literal(text: &str, depth: usize) -> Result<&str, String> {
    match text.as_bytes().first() {
        None => Err("it ends where a value should be".to_owned()),
        Some(b'"' | b'\'') => after_string(text, drop),
        Some(b'[') if depth == DEEPEST_NESTING => {
            Err(format!("its lists are nested more than {DEEPEST_NESTING} deep, which is the limit"))
        }
        Some(b'[') => after_items(&text[1..], depth + 1),
        Some(_) => match split_word(text) {
            ("", _) => Err(format!("`{}` is no value", start_of(text))),
            (_, rest) => Ok(rest),
        },
    }
}

/// Skips a list's items and its `]`. A comma may follow the last item.
fn after_items(mut text: &str, depth: usize) -> Result<&str, String> {
    loop {
        text = skip_spaces(text);
        if let Some(rest) = text.strip_prefix(']') {
            return Ok(rest);
        }
        text = skip_spaces(after_literal(text, depth)?);
        match text.as_bytes().first() {
            Some(b',') => text = &text[1..],
            Some(b']') => {}
            Some(_) => return Err(format!("a list has `{}` in place of `,` or `]`", start_of(text))),
            None => return Err("a list has no `]`".to_owned()),
        }
    }
}

fn after_string(text: &str, mut push: impl FnMut(char)) -> Result<&str, String> {
    let mut rest = text.chars();
    let quote = rest.next();
    loop {
        match rest.next() {
            None | Some('\n') => return Err(format!("the string `{}` has no end", start_of(text))),
            end if end == quote => return Ok(rest.as_str()),
            Some('\\') => push(
                unescape(&mut rest)
                    .ok_or_else(|| format!("the string `{}` has a bad `\\`", start_of(text)))?,
            ),
            Some(plain) => push(plain),
        }
    }
}

/// Reads the escape after a backslash. It accepts JSON's escapes, and `\'`.
fn unescape(rest: &mut std::str::Chars) -> Option<char> {
    let unit = |rest: &mut std::str::Chars| {
        (0..4).try_fold(0, |unit, _| Some(unit * 16 + rest.next()?.to_digit(16)? as u16))
    };
    Some(match rest.next()? {
        itself @ ('"' | '\'' | '\\' | '/') => itself,
        'b' => '\u{8}',
        'f' => '\u{c}',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'u' => {
            let first = unit(rest)?;
            char::from_u32(first.into()).or_else(|| {
                *rest = rest.as_str().strip_prefix("\\u")?.chars();
                char::decode_utf16([first, unit(rest)?]).next()?.ok()
            })?
        }
        _ => return None,
    })
}

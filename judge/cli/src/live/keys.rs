//! What the presses of keys mean, and the text that the user is typing.

use crate::ui::keyboard::Press;
use judge_core::show::printable;

pub const HELP: [&str; 2] = [
    "c copy   C copy unchecked   i try an input   p paste   s stress   b brute force",
    "↑↓ select   e edit   d debug   o open the page   q quit",
];
const LINES_SHOWN: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Up,
    Down,
    Copy,
    CopyUnchecked,
    Input,
    Keep,
    KeepWithAnswer,
    Hint,
    Paste,
    Stress,
    Stop,
    Brute,
    Edit,
    Debug,
    Open,
    Quit,
}

pub enum Command {
    Key(Key),
    Paste(String),
    /// The user has finished typing for this problem.
    Typed {
        problem: String,
        subject: Subject,
        text: String,
    },
}

#[derive(Clone, Copy)]
pub enum Subject {
    Input,
    Answer,
}

#[derive(Default)]
pub struct Prompt(Option<Typing>);

struct Typing {
    problem: String,
    subject: Subject,
    text: String,
}

impl Key {
    fn of(character: char) -> Option<Self> {
        Some(match (character, character.to_ascii_lowercase()) {
            ('C', _) => Self::CopyUnchecked,
            ('K', _) => Self::KeepWithAnswer,
            (_, 'b') => Self::Brute,
            (_, 'c') => Self::Copy,
            (_, 'd') => Self::Debug,
            (_, 'e') => Self::Edit,
            (_, 'h') => Self::Hint,
            (_, 'i') => Self::Input,
            (_, 'k') => Self::Keep,
            (_, 'o') => Self::Open,
            (_, 'p') => Self::Paste,
            (_, 'q') => Self::Quit,
            (_, 's') => Self::Stress,
            _ => return None,
        })
    }
}

impl Prompt {
    pub fn ask_for(&mut self, subject: Subject, problem: String) {
        self.0 = Some(Typing { problem, subject, text: String::new() });
    }

    /// Some terminals, such as Windows's, do not mark a paste. There it is text that arrives all at once. A slow
    /// connection can join keys in the same way, so two keys stay keys, and so does a key with the text that it asks for.
    pub fn without_unmarked_paste(&self, presses: Vec<Press>) -> Vec<Press> {
        let characters =
            presses.iter().map(|it| if let Press::Character(it) = it { Some(*it) } else { None });
        let Some(text) = characters.collect::<Option<String>>() else { return presses };
        let are_keys = match Vec::from_iter(text.trim_end().chars())[..] {
            [] | [_] => true,
            // An empty line would end the typing, and what follows it would act as keys.
            _ if text.trim_end().contains("\n\n") || text.starts_with('\n') => false,
            _ if self.0.is_some() => true,
            ['i' | 'K', second, ..] if !second.is_alphabetic() => second != '\n',
            [first, second] => Key::of(first).and(Key::of(second)).is_some(),
            _ => false,
        };
        if are_keys {
            presses
        } else {
            vec![Press::Paste(text)]
        }
    }

    pub fn take(&mut self, press: Press) -> Option<Command> {
        let Some(Typing { text, .. }) = &mut self.0 else {
            return match press {
                Press::Character(character) => Key::of(character).map(Command::Key),
                Press::Paste(text) => Some(Command::Paste(text)),
                Press::Up => Some(Command::Key(Key::Up)),
                Press::Down => Some(Command::Key(Key::Down)),
                Press::Escape => Some(Command::Key(Key::Stop)),
                Press::Backspace | Press::End => None,
            };
        };
        match press {
            Press::Character('\n') if text.is_empty() || text.ends_with('\n') => return self.finish(),
            Press::End => return self.finish(),
            Press::Character(character) => text.push(character),
            Press::Paste(pasted) => text.push_str(&pasted),
            Press::Backspace => drop(text.pop()),
            Press::Escape => self.0 = None,
            Press::Up | Press::Down => {}
        }
        None
    }

    fn finish(&mut self) -> Option<Command> {
        self.0.take().map(|Typing { problem, subject, text }| Command::Typed { problem, subject, text })
    }

    /// What takes the place of the help while the user types. A long line shows its end.
    pub fn lines(&self, width: usize, height: usize) -> Option<Vec<String>> {
        let Typing { subject, text, .. } = self.0.as_ref()?;
        let request = match subject {
            Subject::Input => "Type or paste an input. An empty line runs it, and Esc cancels.",
            Subject::Answer => "Type its answer, or none for a snapshot. An empty line ends it; Esc cancels.",
        };
        let end_of =
            |line: &str| printable(&line[line.ceil_char_boundary(line.len().saturating_sub(width / 2))..]);
        let mut lines = Vec::from_iter(
            text.rsplit('\n').take(height.clamp(1, LINES_SHOWN)).map(|it| format!("  {}", end_of(it))),
        );
        lines[0].push('_');
        lines.push(request.to_owned());
        lines.reverse();
        Some(lines)
    }
}

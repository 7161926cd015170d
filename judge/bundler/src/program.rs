use crate::cargo::{CrateId, SOLUTION};
use crate::syntax::Edits;

/// One file's worth of source, in parts.
pub struct Program {
    pub solution: String,
    /// The code below the solution. Each library is a `mod` item. Code that they share has the solution's id.
    pub libraries: Vec<(CrateId, String)>,
}

impl Program {
    pub fn parts(&self) -> impl Iterator<Item = (CrateId, &str)> {
        let libraries = self.libraries.iter().map(|(id, text)| (*id, text.as_str()));
        [(SOLUTION, self.solution.as_str())].into_iter().chain(libraries)
    }

    pub fn text(&self) -> String {
        self.parts().map(|(_, text)| text).collect()
    }

    /// The crate that a byte of the text is from.
    pub fn crate_at(&self, position: usize) -> CrateId {
        self.parts().zip(self.ends()).find(|(_, end)| position < *end).map_or(SOLUTION, |((id, _), _)| id)
    }

    /// Applies edits to the whole text, and drops each library that the edits leave empty.
    pub fn edited(&self, change: impl FnOnce(&mut Edits)) -> Self {
        let text = self.text();
        let mut edits = Edits::new(&text);
        change(&mut edits);
        let mut parts = edits.apply_in_parts(&self.ends()).into_iter();
        let solution = parts.next().unwrap_or_default();
        let libraries = self.libraries.iter().map(|(id, _)| *id).zip(parts);
        Self { solution, libraries: libraries.filter(|(_, text)| !text.trim().is_empty()).collect() }
    }

    fn ends(&self) -> Vec<usize> {
        let add = |end: &mut usize, (_, text): (CrateId, &str)| {
            *end += text.len();
            Some(*end)
        };
        self.parts().scan(0, add).collect()
    }
}

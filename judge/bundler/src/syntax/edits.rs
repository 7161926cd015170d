use std::cmp::Reverse;
use std::ops::Range;

/// Changes to one text, collected in any order. A change inside another is dropped with the text it
/// would have changed.
pub struct Edits<'a> {
    source: &'a str,
    changes: Vec<(Range<usize>, String)>,
    removals: Vec<Range<usize>>,
}

impl<'a> Edits<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, changes: Vec::new(), removals: Vec::new() }
    }

    pub fn source(&self) -> &'a str {
        self.source
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.changes.push((range, text.into()));
    }

    pub fn insert(&mut self, position: usize, text: impl Into<String>) {
        self.replace(position..position, text);
    }

    /// Removes `range` without leaving an empty line, or two blank lines in a row, behind.
    pub fn remove(&mut self, range: Range<usize>) {
        self.removals.push(range);
    }

    /// The removals. Those that only white space separates are joined into one.
    fn joined_removals(&mut self) -> Vec<Range<usize>> {
        let mut removals = std::mem::take(&mut self.removals);
        removals.sort_by_key(|range| range.start);
        removals.dedup_by(|next, run| {
            let touches = self.source.get(run.end..next.start).is_none_or(|gap| gap.trim().is_empty());
            if touches {
                run.end = run.end.max(next.end);
            }
            touches
        });
        removals
    }

    fn remove_with_space(&mut self, range: Range<usize>) {
        let before = self.source[..range.start].trim_end_matches([' ', '\t']);
        let after = self.source[range.end..].trim_start_matches([' ', '\t']);
        let (start, after) = match after.strip_prefix('\n') {
            Some(rest) if before.is_empty() || before.ends_with("\n\n") => {
                (before.len(), rest.trim_start_matches('\n'))
            }
            Some(rest) if before.ends_with('\n') => (before.len(), rest),
            _ => (range.start, after),
        };
        self.replace(start..self.source.len() - after.len(), "");
    }

    pub fn apply(self) -> String {
        self.apply_in_parts(&[usize::MAX]).concat()
    }

    /// The result, divided where the source is divided by these `ends`.
    pub fn apply_in_parts(mut self, ends: &[usize]) -> Vec<String> {
        self.joined_removals().into_iter().for_each(|range| self.remove_with_space(range));
        self.changes.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        let mut changes = self.changes.iter().peekable();
        let mut position = 0;
        let part = |&end: &usize| {
            let mut result = String::new();
            while let Some((range, text)) = changes.next_if(|(range, _)| range.start < end) {
                if range.start >= position {
                    result.push_str(&self.source[position..range.start]);
                    result.push_str(text);
                }
                position = position.max(range.end);
            }
            let rest = position..end.clamp(position, self.source.len());
            position = rest.end;
            result + &self.source[rest]
        };
        ends.iter().map(part).collect()
    }
}

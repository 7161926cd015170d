//! Makes inputs that fit a format.
//!
//! Each value is drawn from the range that its rules leave, given the values before it. The generator first
//! has a wish, such as "the largest" or "the same as before", and the kit's source records only the value. A
//! replay of any choices is therefore valid too, and shrinking needs to know nothing of formats.
//!
//! The ranges cannot foresee everything. At a dead end, the innermost pass is tried again, and then the pass
//! around it. Every rule is tested as the checker tests it, so an input that is returned is valid.

mod distinct;
mod edges;
mod look;
mod number_set;
mod numbers;
mod sizes;
mod style;
mod texts;
mod writer;

use kit::tape::{Recipe, Tape};
use kit::Source;

use crate::plan::{Kind, ListId, Plan, Role, Step, ValueId};
use crate::values::{Broken, Values};
use crate::Error;
use distinct::Taken;
use edges::Edges;
use look::Look;
pub use look::LARGEST_INPUTS;
use style::Style;
use writer::Writer;

/// An input has at most this many values and characters of strings.
const MAX_ITEMS: usize = 30_000_000;
/// A distinct row takes far more time and memory than another.
const MAX_DISTINCT_ROWS: usize = 2_000_000;
const ATTEMPTS: usize = 12;
/// The last rows of a full table of distinct triples or strings are found only after many attempts.
const ATTEMPTS_AT_DISTINCT_ROW: usize = 5000;
/// The generator gives up after drawing this many values that it could not use.
const MAX_WASTE: usize = 3_000_000;

pub struct Generated {
    pub input: String,
    /// The largest of the sizes that were drawn.
    pub size: u64,
    pub sum_of_sizes: u64,
    /// The tape is empty unless it was asked for.
    pub tape: Tape,
}

enum Stop {
    DeadEnd(Error),
    Refused(Error),
}

type Outcome<T = ()> = Result<T, Stop>;

impl From<Broken<'_>> for Stop {
    fn from(broken: Broken) -> Self {
        let message = format!("found no input that keeps `{}` and the other rules", broken.origin.text);
        Self::DeadEnd(Error::at(broken.origin.line, message))
    }
}

struct Generator<'p> {
    plan: &'p Plan,
    look: Look,
    values: Values<'p>,
    writer: Writer,
    /// Each value's style in the current test.
    styles: Vec<Style>,
    /// For each list, what its passes so far have taken, and its planned edges.
    taken: Vec<Taken>,
    edges: Vec<Edges>,
    /// How many attempts at the current passes have failed.
    failures: usize,
    items: usize,
    waste: usize,
}

pub fn input(
    plan: &Plan,
    recipe: &Recipe,
    brute_reach: usize,
    record: bool,
) -> Result<Option<Generated>, Error> {
    let run = |source: &mut Source| {
        let mut generator = Generator {
            plan,
            look: Look::of(recipe, brute_reach, source),
            values: Values::new(plan),
            writer: Writer::new(&plan.arguments),
            styles: Vec::new(),
            taken: plan.lists.iter().map(|_| Taken::default()).collect(),
            edges: plan.lists.iter().map(|_| Edges::default()).collect(),
            failures: 0,
            items: 0,
            waste: 0,
        };
        generator.whole_input(source).map(|()| generator.writer.finish())
    };
    let Some(drawn) = Source::run(recipe.clone(), brute_reach, record, run) else { return Ok(None) };
    match drawn.made {
        Ok(input) => {
            let tape = drawn.tape.unwrap_or_default();
            Ok(Some(Generated { input, size: drawn.largest_size, sum_of_sizes: drawn.sum_of_sizes, tape }))
        }
        Err(_) if matches!(recipe, Recipe::Replay(_)) => Ok(None),
        Err(Stop::DeadEnd(error) | Stop::Refused(error)) => Err(error),
    }
}

impl Generator<'_> {
    fn whole_input(&mut self, source: &mut Source) -> Outcome {
        self.attempt(ATTEMPTS * ATTEMPTS, |generator| {
            generator.values = Values::new(generator.plan);
            generator.pick_styles(source);
            generator.steps(source, &generator.plan.steps)
        })
    }

    /// Repeats some work until it meets no dead end.
    fn attempt(&mut self, attempts: usize, mut work: impl FnMut(&mut Self) -> Outcome) -> Outcome {
        let (mark, sums, items, failures) =
            (self.writer.mark(), self.values.sums.clone(), self.items, self.failures);
        loop {
            let outcome = work(self);
            let Err(Stop::DeadEnd(error)) = outcome else {
                self.failures = failures;
                return outcome;
            };
            self.waste += 1 + self.items - items;
            self.failures += 1;
            if self.waste > MAX_WASTE {
                return Err(Stop::Refused(error));
            }
            if self.failures - failures == attempts {
                self.failures = failures;
                return Err(Stop::DeadEnd(error));
            }
            self.writer.return_to(mark);
            self.values.sums.clone_from(&sums);
            self.items = items;
        }
    }

    fn steps(&mut self, source: &mut Source, steps: &[Step]) -> Outcome {
        steps.iter().try_for_each(|step| self.step(source, step))
    }

    fn step(&mut self, source: &mut Source, step: &Step) -> Outcome {
        match step {
            Step::Value(id) => self.value(source, *id)?,
            Step::List(id) => self.list(source, *id)?,
            Step::Word(word, _) => self.writer.word(word),
            Step::EndOfLine => self.writer.end_line(),
            Step::OneOf(options) => {
                let wish = self.look.option(source, options.len(), self.values.passes().last());
                let (word, steps) = &options[source.steer(0..=options.len() as i128 - 1, wish) as usize];
                self.writer.word(word);
                self.steps(source, steps)?;
            }
            Step::Argument(position, steps) => {
                self.writer.start_argument(*position);
                self.steps(source, steps)?;
            }
            Step::Row(values) => {
                self.writer.open_list();
                values.iter().try_for_each(|&id| self.value(source, id))?;
                self.writer.close_list();
            }
        }
        Ok(())
    }

    fn value(&mut self, source: &mut Source, id: ValueId) -> Outcome {
        let value = &self.plan.values[id];
        self.items += 1;
        if let Kind::Text(kind) = &value.kind {
            let text = self.text(source, id, kind)?;
            self.values.put_text(id, &text);
            self.writer.string(&text);
        } else {
            let number = match self.planned_end(id) {
                Some(end) => end,
                None => self.number(source, id).inspect_err(|_| self.use_up(id))?,
            };
            self.values.put(id, number);
            if value.role == Role::Written {
                self.writer.number(number, &value.kind);
            }
        }
        self.values.verify(id)?;
        self.take(id)
    }

    fn list(&mut self, source: &mut Source, id: ListId) -> Outcome {
        let list = &self.plan.lists[id];
        let count = self.values.number(&list.count).filter(|&count| count >= 0);
        let count =
            count.ok_or_else(|| Stop::DeadEnd(Error::at(list.line, "found no length for this list")))?;
        let count = self.require_room(count, list.line)?;
        if list.keeps_apart() {
            if count > MAX_DISTINCT_ROWS {
                let message = format!(
                    "{count} distinct items are too many to generate, since the limit is {MAX_DISTINCT_ROWS}; \
                     lower a bound"
                );
                return Err(Stop::Refused(Error::at(list.line, message)));
            }
            self.taken[id] = Taken::default();
        }
        self.plan_edges(source, id, count)?;
        self.writer.open_list();
        self.values.open(id, count);
        let attempts = if list.distinct.is_empty() && list.graph.is_none() {
            ATTEMPTS
        } else {
            ATTEMPTS_AT_DISTINCT_ROW
        };
        let (mut outcome, mut free_places) = (Ok(()), 1);
        source.indexed(count, |source, position| {
            if outcome.is_ok() {
                if list.is_binary_tree {
                    free_places = self.skip_places(source, free_places) + 1;
                }
                outcome = self.attempt(attempts, |generator| generator.pass(source, id, position));
            }
        });
        outcome?;
        self.values.close();
        self.writer.close_list();
        Ok(self.values.verify_list(id, count)?)
    }

    fn pass(&mut self, source: &mut Source, id: ListId, position: usize) -> Outcome {
        let list = &self.plan.lists[id];
        self.values.start_pass(id, position);
        if self.plan.tests == Some(id) {
            self.pick_styles(source);
        }
        if let Some((index, _)) = &list.index {
            self.values.verify(*index)?;
        }
        self.steps(source, &list.body)
    }

    /// Refuses a list or a string that would make the input too large. Without a bound on a sum, each later
    /// pass of the lists around it will be as large as this one.
    fn require_room(&mut self, count: i128, line: usize) -> Outcome<usize> {
        let repeats = if self.look.is_largest && self.plan.sums.is_empty() { self.repeats() } else { 1 };
        if count.saturating_mul(repeats as i128) > MAX_ITEMS as i128
            || self.items + count as usize > MAX_ITEMS
        {
            let message = format!(
                "a length of {count} here makes an input of over {MAX_ITEMS} values and characters, which \
                 is too large to generate; lower a bound, or add one such as `sum(n) <= 2*10^5`"
            );
            return Err(Stop::Refused(Error::at(line, message)));
        }
        self.items += usize::from(count == 0);
        Ok(count as usize)
    }

    /// How many passes the open lists have together.
    fn repeats(&self) -> usize {
        self.values.passes().iter().fold(1, |all, pass| pass.count.saturating_mul(all))
    }

    fn dead_end(&self, id: ValueId) -> Stop {
        let value = &self.plan.values[id];
        Stop::DeadEnd(Error::at(
            value.line,
            format!("found no value of `{}` that keeps all the rules", value.label()),
        ))
    }
}

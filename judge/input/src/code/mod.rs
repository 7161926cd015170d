//! Writes the Rust that reads an input with `common`.

mod lengths;
mod names;

use crate::plan::{List, ListId, Plan, Role, Step, Term, ValueId};

const INDENT: &str = "    ";
/// `common` reads a tuple of at most this many values.
const LONGEST_TUPLE: usize = 5;

/// Lines of Rust, without the indentation of the function that they go in. They expect a `Scanner` called
/// `input`.
#[derive(Debug, PartialEq)]
pub struct ReadingCode {
    /// Reads one test, or the whole input if the format has no tests.
    pub test: Vec<String>,
    /// The values from before the tests that a test needs, each as a name and a type.
    pub parameters: Vec<(String, String)>,
    /// Reads what is around the tests, and calls `solve` for each test.
    pub main: Vec<String>,
}

impl ReadingCode {
    pub(crate) fn of(plan: &Plan) -> Self {
        let names = names::names(plan);
        let mut writer =
            Writer { plan, access: names.clone(), names, test: Vec::new(), parameters: Vec::new() };
        let main = writer.block(&plan.steps, true).finished();
        match plan.tests {
            Some(_) => Self { test: writer.test, parameters: writer.parameters, main },
            None => Self { test: main, parameters: Vec::new(), main: vec![call(&[])] },
        }
    }

    /// The functions `solve` and `main`, which follow `use common::*;` in a new `main.rs`.
    pub fn functions(&self) -> String {
        let parameters: String =
            self.parameters.iter().map(|(name, kind)| format!(", {name}: {kind}")).collect();
        let ending = ["out.println(0);", "todo!(\"write the solution\");"].map(str::to_owned);
        let start = "let (mut input, mut out) = (Scanner::stdin(), Output::stdout());".to_owned();
        let solve = format!("fn solve(input: &mut Scanner, out: &mut Output{parameters})");
        let solve = braced(&solve, [&self.test[..], &ending].concat());
        let main = braced("fn main()", [&[start], &self.main[..]].concat());
        format!("{}\n\n{}\n", solve.join("\n"), main.join("\n"))
    }
}

fn call(parameters: &[(String, String)]) -> String {
    let passed =
        |(name, kind): &(String, String)| format!(", {}{name}", if kind.starts_with('&') { "&" } else { "" });
    format!("solve(&mut input, &mut out{});", parameters.iter().map(passed).collect::<String>())
}

fn braced(head: &str, body: Vec<String>) -> Vec<String> {
    let inner = body.into_iter().map(|line| format!("{INDENT}{line}"));
    [format!("{head} {{")].into_iter().chain(inner).chain(["}".to_owned()]).collect()
}

/// One thing, or a tuple of several.
fn tuple(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    match &Vec::from_iter(parts.into_iter().map(|part| part.as_ref().to_owned()))[..] {
        [only] => only.clone(),
        parts => format!("({})", parts.join(", ")),
    }
}

/// Some statements, and the variables that they leave, each as a name and a type.
#[derive(Default)]
struct Block {
    lines: Vec<String>,
    variables: Vec<(String, String)>,
}

impl Block {
    fn finished(mut self) -> Vec<String> {
        self.mark_as_used();
        self.lines
    }

    /// Keeps the compiler from warning. `debug!` would do that too, but it would slow down the largest inputs.
    fn mark_as_used(&mut self) {
        let names = Vec::from_iter(self.variables.drain(..).map(|(name, _)| format!("&{name}")));
        self.lines.extend((!names.is_empty()).then(|| format!("let _ = {}; // not used yet", tuple(names))));
    }

    fn bind(&mut self, variables: Vec<(String, String)>, value: &str) {
        let (names, kinds) =
            (tuple(variables.iter().map(|it| &it.0)), tuple(variables.iter().map(|it| &it.1)));
        self.lines.push(format!("let {names}: {kinds} = {value};"));
        self.variables.extend(variables);
    }
}

struct Writer<'p> {
    plan: &'p Plan,
    names: Vec<String>,
    /// How the code gets at each value. The item of a list that has ended needs a subscript.
    access: Vec<String>,
    test: Vec<String>,
    parameters: Vec<(String, String)>,
}

impl Writer<'_> {
    fn variable(&self, id: ValueId) -> (String, String) {
        (self.names[id].clone(), names::type_of(self.plan, &self.plan.values[id]).to_owned())
    }

    fn block(&mut self, steps: &[Step], is_outermost: bool) -> Block {
        let mut block = Block::default();
        let is_written =
            |step: &Step| matches!(step, Step::Value(id) if self.plan.values[*id].role == Role::Written);
        let runs = Vec::from_iter(steps.chunk_by(|a, b| is_written(a) && is_written(b)));
        for run in runs.into_iter().flat_map(|run| run.chunks(LONGEST_TUPLE)) {
            match &run[0] {
                Step::Value(id) if self.plan.values[*id].role == Role::Written => {
                    block.bind(values(run).into_iter().map(|id| self.variable(id)).collect(), "input.read()");
                }
                Step::Word(..) => block.lines.push("input.read::<String>();".to_owned()),
                Step::List(id) if is_outermost && self.plan.tests == Some(*id) => self.tests(*id, &mut block),
                Step::List(id) => self.list(*id, &mut block),
                Step::OneOf(options) => self.one_of(options, &mut block),
                Step::Value(_) | Step::EndOfLine | Step::Argument(..) | Step::Row(_) => {}
            }
        }
        block
    }

    fn tests(&mut self, id: ListId, block: &mut Block) {
        let list = &self.plan.lists[id];
        let count = self.plan.count_of_tests().filter(|&count| !self.is_in_a_length(count, Some(id)));
        let mut shared = std::mem::take(&mut block.variables);
        shared.retain(|(name, _)| count.is_none_or(|count| *name != self.names[count]));
        let counter = self.counter(id);
        shared.extend((counter != "_").then(|| (counter.clone(), "usize".to_owned())));
        let borrowed = |kind: &String| match kind.strip_prefix("Vec<").and_then(|it| it.strip_suffix('>')) {
            Some(item) => format!("&[{item}]"),
            None if kind == "String" => "&str".to_owned(),
            None => kind.clone(),
        };
        self.parameters = shared.iter().map(|(name, kind)| (name.clone(), borrowed(kind))).collect();
        let mut test = self.block(&list.body, false);
        test.variables.splice(0..0, shared);
        self.test = test.finished();
        block.lines.extend(braced(&self.loop_head(id, &counter), vec![call(&self.parameters)]));
    }

    fn one_of(&mut self, options: &[(String, Vec<Step>)], block: &mut Block) {
        let mut arms = Vec::new();
        for (word, steps) in options {
            match self.block(steps, false).finished() {
                lines if lines.is_empty() => arms.push(format!("{word:?} => {{}}")),
                lines => arms.extend(braced(&format!("{word:?} =>"), lines)),
            }
        }
        arms.push("other => unreachable!(\"{other}\"),".to_owned());
        block.mark_as_used();
        block.lines.extend(braced("match input.read::<String>().as_str()", arms));
    }

    fn list(&mut self, id: ListId, block: &mut Block) {
        let list = &self.plan.lists[id];
        let mut body = self.block(&list.body, false);
        let counter = self.counter(id);
        if self.has_options(list) || body.variables.is_empty() {
            block.mark_as_used();
            block.lines.extend(braced(&self.loop_head(id, &counter), body.finished()));
            return;
        }
        let names = Vec::from_iter(body.variables.iter().map(|(name, _)| name.clone()));
        let item = tuple(body.variables.iter().map(|(_, kind)| kind));
        let mut name = self.name_of_list(&names);
        let is_one_read = body.lines.len() == 1 && body.lines[0].ends_with("= input.read();");
        if is_one_read && !self.is_unwritten(list) {
            block.bind(
                vec![(name.clone(), format!("Vec<{item}>"))],
                &format!("input.vec({})", self.length(&list.count, id)),
            );
        } else {
            // A list of one column has that column's name, so its item is pushed without being named.
            let last =
                body.lines.pop_if(|line| names.len() == 1 && line.starts_with(&format!("let {name}:")));
            let pushed =
                last.as_ref().and_then(|line| line.split_once(" = ")).map(|(_, it)| it.trim_end_matches(';'));
            if names.len() == 1 && pushed.is_none() {
                name = self.name_of_list(&[name, "rows".to_owned()]);
            }
            body.lines.push(format!("{name}.push({});", pushed.map_or(tuple(&names), str::to_owned)));
            block.lines.push(format!("let mut {name}: Vec<{item}> = Vec::new();"));
            block.lines.extend(braced(&self.loop_head(id, &counter), body.lines));
            block.variables.push((name.clone(), format!("Vec<{item}>")));
        }
        for value in values(&list.body) {
            let field = names.iter().position(|it| *it == self.names[value]).filter(|_| names.len() > 1);
            let field = field.map_or(String::new(), |field| format!(".{field}"));
            self.access[value] = format!("{name}[{}]{field}", lengths::POSITION);
        }
    }

    /// A list of rows is named after its columns, as in `u_v`.
    fn name_of_list(&self, columns: &[String]) -> String {
        let mut name = Vec::from_iter(columns.iter().map(|it| it.trim_end_matches('_'))).join("_");
        while columns.len() > 1 && self.names.contains(&name) {
            name.push('s');
        }
        match columns {
            [only] => only.clone(),
            _ => name,
        }
    }

    fn has_options(&self, list: &List) -> bool {
        list.body.iter().any(|step| match step {
            Step::List(inner) => self.has_options(&self.plan.lists[*inner]),
            step => matches!(step, Step::OneOf(_)),
        })
    }

    fn is_unwritten(&self, list: &List) -> bool {
        matches!(list.count, Term::Value(id) if matches!(self.plan.values[id].role, Role::Length(_)))
    }
}

fn values(steps: &[Step]) -> Vec<ValueId> {
    steps.iter().filter_map(|step| if let Step::Value(id) = step { Some(*id) } else { None }).collect()
}

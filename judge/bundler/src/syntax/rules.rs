//! Expands a call of a `macro_rules!` macro into text. It gives up where the result might differ from the
//! compiler's.

use std::collections::BTreeMap;

use super::fragments;
use super::is_standard_macro;
use super::tokens::{any, contains_word, filter, is_built_in, Cursor, Kind, Token};

type Bindings<'a> = BTreeMap<&'a str, Bound>;

/// What a macro's variable stands for.
#[derive(Clone)]
enum Bound {
    Text(String),
    Repeated(Vec<Bound>),
}

/// The group that holds a macro's rules, and the text that it is in.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub source: &'a str,
    pub group: &'a Token<'a>,
}

impl Rules<'_> {
    /// `source` is the text that the `arguments` are in, and `root` is what `$crate` becomes. `is_blind` says
    /// whether the macro of a name [is blind](Self::is_blind).
    pub fn expand(
        self,
        source: &str,
        arguments: &[Token],
        root: Option<&str>,
        is_blind: &dyn Fn(&str) -> bool,
    ) -> Option<String> {
        if self.may_capture(arguments) {
            return None;
        }
        for rule in self.group.children.windows(3).filter(|rule| rule[1].text == "=>") {
            let (pattern, body) = (&rule[0].children, &rule[2].children);
            if any(pattern, |it| is_kind(it) && !fragments::can_be_read(it.text(0), arguments)) {
                return None;
            }
            let mut bindings = Bindings::new();
            if take(pattern, arguments, source, &mut bindings).is_some_and(<[_]>::is_empty) {
                bindings.extend(root.map(|root| ("crate", Bound::Text(root.to_owned()))));
                return self.write(body, &bindings).filter(|_| !shows_inside(pattern, body, is_blind));
            }
        }
        None
    }

    /// Whether the macro does the same with another macro's `expr` or `ty` as with the tokens that make it up.
    pub fn is_blind(self) -> bool {
        let takes_arguments = |rule: &&[Token]| rule[1].text == "=>" && !rule[0].children.is_empty();
        self.group.children.windows(2).filter(takes_arguments).count() == 1
            && !any(&self.group.children, |it| is_kind(it) && it.text(0) == "tt")
    }

    /// The compiler keeps a function's variables apart from arguments of the same name, and text cannot.
    fn may_capture(self, arguments: &[Token]) -> bool {
        let rules = &self.group.children;
        let is_written = |name| any(rules, |it| it.in_function && it.text(-1) != "$" && it.text(0) == name);
        let may_be_variable = |name: &&str| !name.starts_with(char::is_uppercase) && !is_built_in(name);
        any(arguments, |it| it.token().name().filter(may_be_variable).is_some_and(is_written))
    }

    fn write(self, mut template: &[Token], bindings: &Bindings) -> Option<String> {
        let mut text = String::new();
        while let Some(first) = template.first() {
            let mut length = 1;
            if let Some(repetition) = Repetition::at(template) {
                text += &self.repeat(&repetition, bindings)?;
                length = repetition.length;
            } else if first.text == "$" {
                let Bound::Text(bound) = bindings.get(template.get(1)?.text)? else { return None };
                text += bound;
                length = 2;
            } else if first.kind == Kind::Group {
                let (opening, closing) = (&first.text[..1], &first.text[first.text.len() - 1..]);
                text += &format!("{opening}{}{closing}", self.write(&first.children, bindings)?);
            } else {
                text += first.text;
            }
            text +=
                template.get(length).map_or("", |next| &self.source[template[length - 1].end()..next.start]);
            template = &template[length..];
        }
        Some(text)
    }

    fn repeat(self, repetition: &Repetition, bindings: &Bindings) -> Option<String> {
        let lists = bindings.iter().filter_map(|(&name, bound)| match bound {
            Bound::Repeated(list) if repetition.variables().contains(&name) => Some((name, list)),
            _ => None,
        });
        let mut texts = Vec::new();
        for index in 0..lists.clone().next()?.1.len() {
            let mut inner = bindings.clone();
            for (name, list) in lists.clone() {
                inner.insert(name, list.get(index)?.clone());
            }
            texts.push(self.write(repetition.body, &inner)?);
        }
        // A lone variable brings its own space, so that a repeated `tt` keeps the halves of `==` together.
        let gap = if repetition.body.len() == 2 { "" } else { "\n" };
        Some(texts.join(&format!("{}{gap}", repetition.separator.unwrap_or_default())))
    }
}

/// Whether this is the kind of a fragment, as `ty` is in `$name:ty`.
fn is_kind(cursor: Cursor) -> bool {
    (cursor.text(-3), cursor.text(-1)) == ("$", ":")
}

/// The compiler hands an `expr` or a `ty` to another macro as one sealed token, and text cannot be sealed. This
/// says whether the rule hands one to a macro that could notice.
fn shows_inside(pattern: &[Token], body: &[Token], is_blind: &dyn Fn(&str) -> bool) -> bool {
    let sealed = filter(pattern, |it| is_kind(it) && matches!(it.text(0), "block" | "expr" | "ty"));
    let is_sealed = |it: Cursor| it.text(-1) == "$" && sealed.iter().any(|kind| kind.text(-2) == it.text(0));
    let may_notice = |name| name == "stringify" || !(is_standard_macro(name) || is_blind(name));
    any(body, |it| it.called_macro().is_some_and(may_notice) && any(&it.token().children, is_sealed))
}

/// `$( body ) separator *`, or the same with `+` or `?`.
struct Repetition<'t, 'a> {
    body: &'t [Token<'a>],
    separator: Option<&'a str>,
    operator: &'a str,
    /// How many tokens it has.
    length: usize,
}

impl<'t, 'a> Repetition<'t, 'a> {
    fn at(tokens: &'t [Token<'a>]) -> Option<Self> {
        let [dollar, group, rest @ ..] = tokens else { return None };
        let end = rest.iter().take(2).position(|it| matches!(it.text, "*" | "+" | "?"))?;
        let (separator, operator) = ((end == 1).then_some(rest[0].text), rest[end].text);
        (dollar.text == "$" && group.is_group('(')).then_some(Self {
            body: &group.children,
            separator,
            operator,
            length: end + 3,
        })
    }

    fn variables(&self) -> Vec<&'a str> {
        let named = filter(self.body, |it| it.text(-1) == "$" && it.token().kind == Kind::Word);
        named.iter().map(|it| it.text(0)).collect()
    }
}

/// Matches the start of `input` with `pattern`, and returns the rest of it.
fn take<'p, 't, 'a>(
    mut pattern: &[Token<'p>],
    mut input: &'t [Token<'a>],
    source: &str,
    bindings: &mut Bindings<'p>,
) -> Option<&'t [Token<'a>]> {
    // In a macro's arguments, `mod name;` has already been given the contents of its file.
    let declares_module = contains_word(pattern, "mod");
    while let Some(expected) = pattern.first() {
        if let Some(repetition) = Repetition::at(pattern) {
            input = take_repeated(&repetition, input, source, bindings)?;
            pattern = &pattern[repetition.length..];
        } else if expected.text == "$" {
            let (text, rest) = fragments::take(pattern.get(3)?.text, input, source)?;
            bindings.insert(pattern[1].text, Bound::Text(text));
            (pattern, input) = (&pattern[4..], rest);
        } else {
            let (given, rest) = input.split_first()?;
            let fits = match expected.kind {
                Kind::Group => {
                    given.text[..].starts_with(&expected.text[..1])
                        && take(&expected.children, &given.children, source, bindings)?.is_empty()
                }
                _ => {
                    given.text == expected.text
                        || (declares_module && expected.text == ";" && given.is_group('{'))
                }
            };
            (pattern, input) = fits.then_some((&pattern[1..], rest))?;
        }
    }
    Some(input)
}

fn take_repeated<'p, 't, 'a>(
    repetition: &Repetition<'_, 'p>,
    mut input: &'t [Token<'a>],
    source: &str,
    bindings: &mut Bindings<'p>,
) -> Option<&'t [Token<'a>]> {
    let mut rounds: Vec<Bindings> = Vec::new();
    while rounds.is_empty() || repetition.operator != "?" {
        let start = match repetition.separator.filter(|_| !rounds.is_empty()) {
            Some(separator) => {
                input.split_first().filter(|(it, _)| it.text == separator).map(|(_, rest)| rest)
            }
            None => Some(input),
        };
        let mut round = Bindings::new();
        let rest = start.and_then(|start| take(repetition.body, start, source, &mut round));
        let Some(rest) = rest.filter(|rest| rest.len() < input.len()) else { break };
        input = rest;
        rounds.push(round);
    }
    for name in repetition.variables() {
        bindings
            .insert(name, Bound::Repeated(rounds.iter().filter_map(|it| it.get(name).cloned()).collect()));
    }
    (repetition.operator != "+" || !rounds.is_empty()).then_some(input)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Rules;
    use crate::syntax::layout::minify;
    use crate::syntax::tokens::lex;

    #[rstest]
    #[case("($($a:ident),* $(,)?) => { $(mod $a;)* }", "x, y,", Some("mod x;mod y;"))]
    #[case(
        "($($(#[$m:meta])* $v:vis $a:ident;)*) => { $($(#[$m])* $v mod $a;)* }",
        "#[cfg(a)] pub x; y;",
        Some("#[cfg(a)]pub mod x;mod y;")
    )]
    #[case(
        "($($a:ident: [$($b:ident)+])*) => { $($(use $a::$b;)+)* }",
        "x: [p q] y: [r]",
        Some("use x::p;use x::q;use y::r;")
    )]
    #[case("() => {}; ($a:ident $($t:tt)*) => { $crate::m!($($t)*); }", "x a == b", Some("root::m!(a==b);"))]
    #[case(
        "($(pub mod $a:ident;)*) => { $(pub use $a::*;)* }",
        "pub mod x { fn f() {} }",
        Some("pub use x::*;")
    )]
    #[case::an_expression("($e:expr) => { mod a; }; ($a:ident) => { mod $a; }", "x", Some("mod a;"))]
    #[case::precedence(
        "($($e:expr),*) => { $(f(2 * $e);)* }",
        "1 + 1, |a, b| a",
        Some("f(2*(1+1));f(2*(|a,b|a));")
    )]
    #[case::types("($($t:ty),*) => { $(blind!($t);)* }", "A<B, C>, u8", Some("blind!(A<B,C>);blind!(u8);"))]
    #[case::literals(
        "($($l:literal)*) => { $(f($l);)* }; ($($t:tt)*) => {}",
        "-1 true",
        Some("f((-1));f(true);")
    )]
    #[case::a_generic_path(
        "($p:path) => { impl $p for C {} }; ($($t:tt)*) => {}",
        "a::B<u8>",
        Some("impl a::B<u8>for C{}")
    )]
    #[case::a_sealed_type("($t:ty) => { other!($t); }", "u8", None)]
    #[case::the_text_of_an_expression("($e:expr) => { stringify!($e) }", "1 + 1", None)]
    #[case::a_pattern("($p:pat) => { mod a; }; ($a:ident) => { mod $a; }", "x", None)]
    #[case::a_variable_of_that_name("($a:ident) => { fn f($a: u8) { let x = 1; $a; } }", "x", None)]
    fn a_call_gives_what_the_compiler_would_or_nothing(
        #[case] rules: &str,
        #[case] arguments: &str,
        #[case] expected: Option<&str>,
    ) {
        let source = format!("{{ {rules} }}");
        let rules = Rules { source: &source, group: &lex(&source).unwrap()[0] };
        let text = rules.expand(arguments, &lex(arguments).unwrap(), Some("root"), &|name| name == "blind");
        assert_eq!(text.map(|it| minify(&it, false).unwrap()).as_deref().map(str::trim_end), expected);
    }
}

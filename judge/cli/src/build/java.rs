//! Finds a Java file's main class. Java needs the file to be named after its public class, and needs a class
//! name to start the program.

/// The full name of the public class, or else of the class that has `main`.
pub(super) fn main_class(source: &[u8]) -> Option<String> {
    let code = without_comments_and_strings(&String::from_utf8_lossy(source));
    let spaced = code.replace('{', " { ").replace('}', " } ");
    let words: Vec<&str> = spaced
        .split(|c: char| !c.is_alphanumeric() && !"_$.{}".contains(c))
        .filter(|it| !it.is_empty())
        .collect();
    let (mut depth, mut package, mut is_public) = (0, String::new(), false);
    let (mut current, mut public, mut with_main) = (None, None, None);
    for pair in words.windows(2) {
        match (depth, pair[0], pair[1]) {
            (_, "{", _) => depth += 1,
            (_, "}", _) => depth -= 1,
            (0, "package", name) => package = format!("{name}."),
            (0, "public", _) => is_public = true,
            (0, "class" | "enum" | "interface" | "record", name) => {
                current = Some(name);
                public = public.or(current.filter(|_| is_public));
            }
            (1, "void", "main") => with_main = with_main.or(current),
            _ => {}
        }
    }
    public.or(with_main).map(|class| package + class)
}

fn without_comments_and_strings(mut text: &str) -> String {
    const PAIRS: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut code, mut closing) = (String::new(), None::<&str>);
    while let Some(character) = text.chars().next() {
        let opening = PAIRS.iter().find(|(opening, _)| text.starts_with(opening));
        let mut length = character.len_utf8();
        match (closing, opening) {
            (None, Some(&(opening, end))) => (length, closing) = (opening.len(), Some(end)),
            (None, None) => code.push(character),
            (Some(end), _) if text.starts_with(end) => {
                (length, closing) = (end.len(), None);
                code.push(' ');
            }
            (Some(end), _) if character == '\\' && end.starts_with(['"', '\'']) => {
                length += text[1..].chars().next().map_or(0, char::len_utf8);
            }
            _ => {}
        }
        text = &text[length..];
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("public final class A<T> { static class B {} }", Some("A"))]
    #[case(
        "class Edge { char c = '{'; } class B { static class C {} static void main(String[] a) {} }",
        Some("B")
    )]
    #[case(
        "package a.b; // public class X\n/* class Y */ public class Z { String s = \"\\\"}\"; }",
        Some("a.b.Z")
    )]
    #[case("int main() {}", None)]
    fn the_class_to_start_is_found(#[case] source: &str, #[case] class: Option<&str>) {
        assert_eq!(main_class(source.as_bytes()).as_deref(), class);
    }
}

//! Parses HTML into a tree of elements, with limits on their number and their nesting.

use std::collections::HashSet;
use std::sync::LazyLock;

use anyhow::{ensure, Result};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// Browsers stop at the same depth.
const MAX_DEPTH: usize = 512;
const MAX_ELEMENTS: usize = 200_000;
const MAX_COLUMN_SPAN: usize = 32;

type Names = LazyLock<HashSet<&'static str>>;

static BLOCKS: Names = LazyLock::new(|| {
    names("address article aside blockquote body caption center dd details div dl dt fieldset \
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr html legend li main nav ol p pre section summary \
    table tbody td tfoot th thead tr ul")
});
static WITHOUT_CONTENT: Names =
    LazyLock::new(|| names("area base br col embed hr img input link meta param source track wbr"));
static COMMON_INLINE: Names =
    LazyLock::new(|| names("a b code em font i kbd samp span strong sub sup tt u var"));
/// Elements whose text a page does not show, or shows only as a control. `annotation` repeats a formula in
/// TeX.
static UNSEEN: Names =
    LazyLock::new(|| names("annotation button iframe noscript script select style svg template title"));

pub(super) enum Node {
    Text(String),
    Element(Element),
}

#[derive(Default)]
pub(super) struct Element {
    pub name: String,
    pub children: Vec<Node>,
    pub is_hidden: bool,
    /// Whether the element's style keeps spaces and line breaks, as `<pre>` does.
    pub keeps_spaces: bool,
    pub column_span: usize,
}

pub(super) fn is_block(name: &str) -> bool {
    BLOCKS.contains(name)
}

pub(super) fn is_common(name: &str) -> bool {
    [&BLOCKS, &WITHOUT_CONTENT, &COMMON_INLINE, &UNSEEN].iter().any(|names| names.contains(name))
}

/// Returns the root element, which has no name.
pub(super) fn parse(html: &str) -> Result<Element> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut tree, mut count) = (Tree { root: Element::default(), open: Vec::new() }, 0);
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => {
                let element = Element::of(&tag);
                count += element.column_span;
                tree.start(element, tag.self_closing);
            }
            Token::EndTag(tag) => tree.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => tree.add(Node::Text(String::from_utf8_lossy(&text).into_owned())),
            _ => {}
        }
        ensure!(
            tree.open.len() <= MAX_DEPTH,
            "it is nested over {MAX_DEPTH} levels deep, the limit for HTML"
        );
        ensure!(count <= MAX_ELEMENTS, "it has over {MAX_ELEMENTS} elements, the limit for HTML");
    }
    tree.close_from(0);
    Ok(tree.root)
}

struct Tree {
    root: Element,
    /// The elements that are not closed yet, with the outermost first.
    open: Vec<Element>,
}

impl Tree {
    /// HTML lets a page leave out the end tags of cells, rows, items and paragraphs.
    fn start(&mut self, element: Element, closes_itself: bool) {
        match element.name.as_str() {
            "td" | "th" => self.close(&["td", "th"], &["table"]),
            "tr" => self.close(&["tr"], &["table"]),
            "tbody" | "tfoot" => self.close(&["thead", "tbody"], &["table"]),
            "li" | "dd" | "dt" => self.close(&["li", "dd", "dt"], &["ul", "ol", "dl", "table"]),
            _ => {}
        }
        if is_block(&element.name) {
            self.close(&["p"], &["table", "button"]);
        }
        if WITHOUT_CONTENT.contains(element.name.as_str()) || closes_itself && !is_block(&element.name) {
            self.add(Node::Element(element));
        } else {
            self.open.push(element);
        }
    }

    /// Handles an end tag. It cannot close an element outside the current table, and the end tag of an inline
    /// element cannot close a `<pre>`.
    fn end(&mut self, name: &str) {
        const TITLES: [&str; 6] = ["h1", "h2", "h3", "h4", "h5", "h6"];
        match name {
            "br" => self.add(Node::Element(Element { name: name.to_owned(), ..Element::default() })),
            _ if TITLES.contains(&name) => self.close(&TITLES, &["table"]),
            _ if is_block(name) => self.close(&[name], &["table"]),
            _ => self.close(&[name], &["table", "pre"]),
        }
    }

    /// Closes the innermost element with one of these names, unless one of the `barriers` is inside it.
    fn close(&mut self, names: &[&str], barriers: &[&str]) {
        let is_among = |names: &[&str], element: &Element| names.contains(&element.name.as_str());
        let innermost = self.open.iter().rposition(|open| is_among(names, open) || is_among(barriers, open));
        if let Some(depth) = innermost.filter(|&depth| is_among(names, &self.open[depth])) {
            self.close_from(depth);
        }
    }

    fn close_from(&mut self, depth: usize) {
        while self.open.len() > depth {
            let closed = self.open.pop().map(Node::Element);
            self.innermost().children.extend(closed);
        }
    }

    fn add(&mut self, node: Node) {
        self.innermost().children.push(node);
    }

    fn innermost(&mut self) -> &mut Element {
        self.open.last_mut().unwrap_or(&mut self.root)
    }
}

impl Element {
    fn of(tag: &StartTag<()>) -> Self {
        let attribute =
            |name: &str| tag.attributes.get(name.as_bytes()).map(|it| String::from_utf8_lossy(it));
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let style = attribute("style").unwrap_or_default().to_ascii_lowercase();
        let styled = |property: &str| {
            let mut declarations = style.split(';').filter_map(|declaration| declaration.split_once(':'));
            declarations.rfind(|(name, _)| name.trim() == property).map_or("", |(_, value)| value.trim())
        };
        // MathJax puts the visible half of a formula in `<nobr>`, and a copy may lack the other half.
        let is_decoration = attribute("aria-hidden").is_some_and(|value| value == "true") && name != "nobr";
        let is_undisplayed = attribute("hidden").is_some() || styled("display").starts_with("none");
        let column_span = attribute("colspan").and_then(|span| span.trim().parse().ok()).unwrap_or(1);
        Self {
            is_hidden: UNSEEN.contains(name.as_str()) || is_decoration || is_undisplayed,
            keeps_spaces: ["white-space", "white-space-collapse"]
                .iter()
                .any(|it| styled(it).starts_with("pre")),
            column_span: column_span.clamp(1, MAX_COLUMN_SPAN),
            children: Vec::new(),
            name,
        }
    }
}

fn names(list: &str) -> HashSet<&str> {
    list.split(' ').collect()
}

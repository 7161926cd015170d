//! The code that LeetCode puts around a solution.

use crate::run::{Borrow, Interface, Item, Method, Parameter, Type};
use crate::source::CODECS;
use crate::{Refusal, Source};

const SOLUTION: &str = "pub struct Solution;\n";

const LIST_NODE: &str = "#[derive(PartialEq, Eq, Clone, Debug)]
pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
impl ListNode { #[inline] pub fn new(val: i32) -> Self { ListNode { next: None, val } } }
";

const TREE_NODE: &str = "#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
    pub right: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
}
impl TreeNode { #[inline] pub fn new(val: i32) -> Self { TreeNode { val, left: None, right: None } } }
";

const LIST_LINK: &str = "impl ListLink for crate::ListNode {
    fn link(val: i32, next: Option<Box<Self>>) -> Self { Self { val, next } }
    fn parts(&self) -> (i32, Option<&Self>) { (self.val, self.next.as_deref()) }
}
";

const TREE_LINK: &str = "type Root = Option<std::rc::Rc<std::cell::RefCell<crate::TreeNode>>>;
impl TreeLink for crate::TreeNode {
    fn leaf(val: i32) -> Self { Self { val, left: None, right: None } }
    fn parts(&self) -> (i32, [Root; 2]) { (self.val, [self.left.clone(), self.right.clone()]) }
    fn children(&mut self) -> [&mut Root; 2] { [&mut self.left, &mut self.right] }
}
";

/// The definitions of LeetCode's types, except for the types that `source` defines itself.
pub fn types(source: &Source) -> String {
    let all = [("Solution", SOLUTION), ("ListNode", LIST_NODE), ("TreeNode", TREE_NODE)];
    let is_taken = |name| ["struct", "enum", "type"].iter().any(|keyword| source.declares(keyword, name));
    all.into_iter().filter(|(name, _)| !is_taken(name)).map(|(_, definition)| definition).collect()
}

/// The types that LeetCode defines for a problem with this interface.
pub fn supplied(interface: &Result<Interface, Refusal>) -> Vec<&'static str> {
    let Ok(interface) = interface else { return vec!["Solution"] };
    let types = [
        ("Solution", !interface.is_design),
        ("ListNode", interface.uses(Item::List)),
        ("TreeNode", interface.uses(Item::Tree)),
    ];
    types.into_iter().filter_map(|(name, is_supplied)| is_supplied.then_some(name)).collect()
}

/// The program that runs a solution in the workspace. `path` is the solution's file, written as a string
/// literal.
///
/// rust-analyzer offers no completions in an included file. So rust-analyzer gets different code, in which
/// the file is a module and LeetCode's types are in the prelude.
pub fn in_workspace(source: &Source, path: &str) -> String {
    format!(
        "leetcode_driver::for_compiler_or_editor! {{ {{ {} }} {{
            mod supplied {{ pub use std::prelude::rust_2021::*; {SOLUTION}{LIST_NODE}{TREE_NODE} }}
            #[prelude_import] use supplied::*;
            #[path = {path}] mod solution;
            kit::modules_for_the_editor!();
            fn main() {{}}
        }} }}",
        for_compiler(source, path)
    )
}

fn for_compiler(source: &Source, path: &str) -> String {
    // This makes Cargo rebuild after an edit to the file, even if the program does not `include!` it.
    let watched = format!("const _: &str = include_str!({path});\n");
    let moved = source.without_foreign_lines();
    let tidied = moved.as_deref().map(Source::new).as_ref().unwrap_or(source).with_plain_ending().or(moved);
    let solution = tidied.map_or(format!("include!({path});"), |text| watched.clone() + &text);
    let rest = match source.interface() {
        Ok(interface) => main(&interface, "leetcode_driver"),
        // The solution would not compile here, and that would stop the lints and tests of every other
        // package.
        Err(why) if why.is_ours_alone() => {
            let message = format!("error: it cannot be run here: {why}");
            return format!(
                "{watched}fn main() {{ eprintln!(\"{{}}\", {message:?}); std::process::exit(2) }}"
            );
        }
        Err(why) => format!("compile_error!({:?}); fn main() {{}}", format!("{path}: {why}")),
    };
    format!("{}{solution}\n{rest}", types(source))
}

/// The program that checks a submission in the file `path`. It has its own copy of the `run` module, so rustc
/// can compile it without any crate.
pub fn alone(submission: &Source, interface: &Interface, path: &str) -> String {
    macro_rules! with_modules {
        ($($name:literal),*) => {
            include_str!("run/mod.rs")$(.replace(
                concat!("mod ", $name, ";"),
                concat!("mod ", $name, " {\n", include_str!(concat!("run/", $name, ".rs")), "}"),
            ))*
        };
    }
    let run = with_modules!("case", "interface", "literal", "plain", "serve", "values");
    let (types, main) = (types(submission), main(interface, "crate::judge_driver"));
    format!("{types}include!({path:?});\n{main}#[allow(warnings)]\nmod judge_driver {{ pub mod run {{\n{run}}} }}\n")
}

/// The code of `main`. It goes in its own module, so that its names cannot clash with the solution's names.
fn main(interface: &Interface, library: &str) -> String {
    let methods = || interface.methods.iter();
    let link = |item, code| if interface.uses(item) { code } else { "" };
    let objects: String = methods()
        .filter(|method| interface.is_design && method.name == "new")
        .map(|new| format!("let mut the_{} = None::<crate::{}>;\n", new.owner, new.owner))
        .collect();
    let calls = methods().map(|method| call(method, interface.is_design));
    let calls = calls.chain(interface.round_trip.iter().map(round_trip));
    let round_trip =
        interface.round_trip.as_ref().map_or("None".into(), |it| format!("Some({})", description(it)));
    format!(
        "fn main() {{ judge_main::run() }}
        #[allow(warnings)]
        mod judge_main {{
            use {library}::run::{{Borrow::*, Item::*, *}};
            use std::mem::{{forget, ManuallyDrop}};
            {list}{tree}
            pub fn run() {{
                let methods = vec![{descriptions}];
                let interface = Interface {{ methods, is_design: {is_design}, round_trip: {round_trip} }};
                {objects}
                serve(&interface, &mut |call, answer| match call.index {{ {arms} _ => unreachable!() }})
            }}
        }}\n",
        list = link(Item::List, LIST_LINK),
        tree = link(Item::Tree, TREE_LINK),
        descriptions = Vec::from_iter(methods().map(description)).join(","),
        is_design = interface.is_design,
        arms =
            calls.enumerate().map(|(index, call)| format!("{index} => {{\n{call}}}\n")).collect::<String>(),
    )
}

impl Interface {
    /// Whether any parameter or result holds this kind of item.
    pub fn uses(&self, item: Item) -> bool {
        let kinds =
            |method: &Method| Vec::from_iter(method.parameters.iter().map(|it| it.kind).chain(method.result));
        self.methods.iter().flat_map(kinds).any(|kind| kind.item == item)
    }
}

/// The code of an expression that builds this `Method`.
fn description(Method { owner, name, parameters, result }: &Method) -> String {
    let parameter = |Parameter { name, borrow, kind }: &Parameter| {
        format!("Parameter {{ name: {name:?}.into(), borrow: {borrow:?}, kind: {kind:?} }},")
    };
    let parameters: String = parameters.iter().map(parameter).collect();
    format!(
        "Method {{ owner: {owner:?}.into(), name: {name:?}.into(), parameters: vec![{parameters}], \
         result: {result:?} }}\n"
    )
}

/// The code that makes one call and writes its result to `answer`.
///
/// The arguments and the result have the types that the interface states, so a solution compiles here only if
/// it compiles on LeetCode. No value is dropped, because dropping a long linked list could overflow the
/// stack.
fn call(method: &Method, is_design: bool) -> String {
    let Method { owner, name, parameters, result } = method;
    let mut code: String = (0..parameters.len()).map(|index| argument(method, index)).collect();
    let arguments = String::from_iter(parameters.iter().enumerate().map(|(index, it)| passed(it, index)));
    if is_design && name == "new" {
        return code
            + &format!(
                "the_{owner} = None; the_{owner} = Some(crate::{owner}::new({arguments})); \
                 answer.push_str(\"null\");\n"
            );
    }
    let object = if is_design { format!("the_{owner}.as_mut().unwrap(), ") } else { String::new() };
    let kind = result.map_or("()".to_owned(), spelled);
    code += &format!("let result: {kind} = crate::{owner}::{name}({object}{arguments});\n");
    code += &match (result, method.changed().filter(|_| !is_design)) {
        (Some(kind), _) if kind.is_tree() => {
            "if call.answers_by_value() { write_node(&result, answer) } else { Value::write(&result, answer) }\n".into()
        }
        (Some(_), _) => "Value::write(&result, answer);\n".to_owned(),
        (None, Some(index)) => format!("Value::write(&*value{index}, answer);\n"),
        (None, None) => "answer.push_str(\"null\");\n".to_owned(),
    };
    if let Some(index) = method.kept().filter(|_| !is_design) {
        code += &format!("write_kept({:?}, &value{index}[..], result, answer);\n", parameters[index].name);
    }
    code + "forget(result);\n"
}

/// Like [`call`], but for a `Codec`: the code encodes the argument, decodes it again, and writes the result.
fn round_trip(method: &Method) -> String {
    let Method { owner, name: encode, parameters, .. } = method;
    let decode = CODECS.iter().find(|(name, _)| name == encode).map_or("", |(_, decode)| decode);
    format!(
        "{}let mut codec = crate::{owner}::new(); let encoded = codec.{encode}({});
        let result = codec.{decode}(encoded); Value::write(&result, answer); forget(result);\n",
        argument(method, 0),
        passed(&parameters[0], 0)
    )
}

/// A statement that reads one argument into `value{index}`.
fn argument(method: &Method, index: usize) -> String {
    let Parameter { borrow, kind, .. } = &method.parameters[index];
    let mut value = format!("call.argument::<{}>({index})", spelled(*kind));
    if let Some(tree) = method.tree_of(index) {
        let nodes = match kind.depth {
            0 => format!("find_node(&value{tree}, call.argument({index}))"),
            _ => format!(
                "call.argument::<Vec<i32>>({index}).iter().map(|&it| find_node(&value{tree}, it)).collect()"
            ),
        };
        value = format!("if call.is_by_value({index}) {{ {nodes} }} else {{ {value} }}");
    }
    let holder = if *borrow == Borrow::Owned { "" } else { "ManuallyDrop::new" };
    format!("let mut value{index} = {holder}({value});\n")
}

/// The expression that passes `value{index}`, and a comma.
fn passed(parameter: &Parameter, index: usize) -> String {
    let prefix = match parameter.borrow {
        Borrow::Owned => "",
        Borrow::Shared => "&*",
        Borrow::Mutable => "&mut *",
    };
    format!("{prefix}value{index}, ")
}

fn spelled(Type { depth, item }: Type) -> String {
    let item = match item {
        Item::Integer { name, .. } | Item::Float(name) => name,
        Item::Bool => "bool",
        Item::Char => "char",
        Item::Text => "String",
        Item::List => "Option<Box<crate::ListNode>>",
        Item::Tree => "Root",
    };
    format!("{}{item}{}", "Vec<".repeat(depth), ">".repeat(depth))
}

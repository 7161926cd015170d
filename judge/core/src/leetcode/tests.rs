use super::*;
use crate::compare::Order::{self, Deep, Fixed, Outer};
use leetcode_driver::Source;
use rstest::rstest;

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";

const STACK: &str = "impl Stack {
    fn new(size: i32) -> Self {}
    fn push_all(&mut self, items: Vec<i32>) {}
    fn items(&self) -> Vec<i32> {}
    fn mean(&self) -> f64 {}
}";

/// `signature` follows the method's name. `Tree` and `List` stand for LeetCode's types.
fn interface(signature: &str) -> Interface {
    let source = format!(
        "type Tree = {TREE}; type List = Option<Box<ListNode>>; impl Solution {{ pub fn solve{signature} {{}} }}"
    );
    Source::new(&source).interface().unwrap()
}

fn arguments(parameters: &str, input: &str) -> Result<String, Fault> {
    let interface = interface(&format!("({parameters}) -> i32"));
    let text = interface.in_literals(input).map_err(Fault::Malformed)?;
    let arguments = Question::new(&interface, &text)?.calls.remove(0).arguments;
    Ok(Vec::from_iter(arguments.into_iter().map(super::compact)).join(" "))
}

fn difference(interface: &Interface, input: &str, any_order: Order, expected: &str, output: &str) -> String {
    let question = Question::new(interface, input).unwrap();
    let (expected, output) = (question.expected(expected).unwrap(), question.answers(output).unwrap());
    let mismatch = question.compare(&Comparison { any_order, ..Comparison::default() }, expected, output);
    mismatch.map(|mismatch| Remedy::after(mismatch.message, mismatch.remedy)).unwrap_or_default()
}

#[rstest]
#[case::named("nums: Vec<i32>, target: i32", "nums = [2, 7], target = 9\n", "[2,7] 9")]
#[case::named_in_another_order("num_rows: i32, k: i32", "k = 1, numRows = 2", "2 1")]
#[case::named_otherwise("a: i32, b: bool", "x = -1\ny = true", "-1 true")]
#[case::one_name_in_another_place("t: i32, u: i32", "s = 1, t = 2", "1 2")]
#[case::a_line_each("nums: Vec<i64>, s: String", "[]\n\"a = \\\"b\\\"\\n\"", r#"[] "a = \"b\"\u000a""#)]
#[case::odd_spaces("board: Vec<Vec<char>>", "\u{200b}[[\"a\"],\u{a0}\n ['é'],]\u{feff}", r#"[["a"],["é"]]"#)]
#[case::surrogates("s: &str", r#""\ud83d\ude00\u00e9""#, "\"😀é\"")]
#[case::trees("roots: &mut Vec<Tree>", "[[1,null,2],[],[null]]", "[[1,null,2],[],[null]]")]
#[case::square_grid("grid: Vec<Vec<i32>>", "2\n0 1\n1 0\n", "[[0,1],[1,0]]")]
#[case::plain_list("nums: &[u8], word: String", "2\n0 255\nab\n", "[0,255] \"ab\"")]
fn a_case_becomes_arguments(#[case] parameters: &str, #[case] input: &str, #[case] expected: &str) {
    assert_eq!(arguments(parameters, input).unwrap(), expected);
}

#[rstest]
#[case("grid: Vec<Vec<i32>>", "1\n2147483648\n", "`2147483648` is no i32")]
#[case("n: u8", "n = -1", "`-1` is no u8")]
#[case("c: char", "c = \"ab\"", "`ab` is no char")]
#[case("head: List", "[-2147483649]", "`-2147483649` is no i32")]
fn a_value_may_be_past_its_type(#[case] parameters: &str, #[case] input: &str, #[case] why: &str) {
    assert_eq!(arguments(parameters, input), Err(Fault::PastTypes(why.into())));
}

#[rstest]
#[case("grid: Vec<Vec<i32>>", "99999999999\n0 1\n", "it has too few values")]
#[case("a: i32, b: i32", "a = 1", "it has too few values: `solve` takes `b` too")]
#[case("n: i32", "1 2", "it has too many values, from `2` on")]
#[case("a: i32, b: i32", "a = 1, a = 2", "it names `a` twice")]
#[case("nums: Vec<i32>", "[1 2]", "a list has `2]` in place of `,` or `]`")]
#[case("nums: Vec<i32>", "[1, 2", "a list has no `]`")]
#[case("nums: Vec<i32>", "[1,,2]", "`,2]` is no value")]
#[case("nums: Vec<i32>", "1\n1,2", "`1,2` is not one value")]
#[case::after_one_past_its_type("nums: Vec<u8>", "[256, x]", "in `nums`, `x` is no u8")]
#[case("n: i32", "1.5", "in `n`, `1.5` is no i32")]
#[case(
    "n: u32",
    "n = 00001011",
    "in `n`, `00001011` may be binary or decimal: write all 32 bits, or a decimal number with no leading zero"
)]
#[case("x: f64", "NaN", "in `x`, `NaN` is no f64")]
#[case("s: String", "s = \"a\nb\"", "the string `\"a` has no end")]
#[case("s: String", r#""\ud83d""#, r#"the string `"\ud83d"` has a bad `\`"#)]
#[case("root: Tree", "[1,null,null,2]", "in `root`, the tree's node `2` has no parent")]
#[case("head: List", "[1,null]", "in `head`, `null` is no i32")]
#[case("nums: Vec<i32>", &"[".repeat(100_000), "its lists are nested more than 64 deep, which is the limit")]
fn a_malformed_case_says_why(#[case] parameters: &str, #[case] input: &str, #[case] why: &str) {
    assert_eq!(arguments(parameters, input), Err(Fault::Malformed(why.into())));
}

#[test]
fn a_case_without_end_is_refused_at_the_limit() {
    assert_eq!(read_text(std::io::repeat(b'1')).unwrap_err(), "it is larger than 32 MiB, which is the limit");
}

const OUTER_HINT: &str = "expected `[1,2]`, got `[2,1]`; if the order is free, `--any-order` allows it";
const DEEP_HINT: &str =
    "the output lacks `[1,2]`; if the order is free at every depth, `--any-order=deep` allows it";

#[rstest]
#[case::spaces("Vec<i32>", Fixed, "[0, +1,\n 2]\n", "[0,1,2]", "")]
#[case::plain_rows("Vec<Vec<i32>>", Fixed, "0 1\n2\n", "[[0,1],[2]]", "")]
#[case::plain_text("String", Fixed, "a  b\n", "\"a  b\"", "")]
#[case::spaces_in_a_string("String", Fixed, "\"a  b\"", "\"a b\"", "expected `\"a  b\"`, got `\"a b\"`")]
#[case::near_float("Vec<f64>", Fixed, "[0.33333, 2]", "[0.3333333,2.0]", "")]
#[case::far_float("f64", Fixed, "0.3333", "0.33333", "expected `0.3333`, got `0.33333`")]
#[case::large_integer(
    "i64",
    Fixed,
    "9007199254740993",
    "9007199254740992",
    "expected `9007199254740993`, got `9007199254740992`"
)]
#[case::bits("u32", Fixed, &format!("{:032b}", 11), "1011", "expected `11`, got `1011`")]
#[case::bits_with_a_sign("Vec<i32>", Fixed, &format!("[{:032b}]", -3), "[-3]", "")]
#[case::padded_decimals("Vec<i32>", Fixed, "[00,01,09,10]", "[0,1,9,10]", "")]
#[case::last_nulls("Tree", Fixed, "[1,2,null,null]", "[1,2]", "")]
#[case::other_child("Tree", Deep, "[1,null,2]", "[1,2]", "expected `[1,null,2]`, got `[1,2]`")]
#[case::near_miss("Vec<i32>", Fixed, "[1,2]", "[2,1]", OUTER_HINT)]
#[case::outer("Vec<Vec<i32>>", Outer, "[[1,2],[3]]", "[[3],[1,2]]", "")]
#[case::inner("Vec<Vec<i32>>", Outer, "[[1,2],[3]]", "[[3],[2,1]]", DEEP_HINT)]
#[case::deep("Vec<Vec<i32>>", Deep, "[[1,2],[3]]", "[[3],[2,1]]", "")]
#[case::repeats("Vec<i32>", Outer, "[1,2,2]", "[2,1,1]", "the output has an extra `1`")]
#[case::too_few("Vec<i32>", Outer, "[1,2]", "[1]", "the output lacks `2`")]
#[case::floats_in_any_order("Vec<f64>", Outer, "[10.00000,9.5]", "[9.5,9.999999]", "")]
#[case::nodes_keep_their_order("List", Deep, "[1,2]", "[2,1]", "expected `[1,2]`, got `[2,1]`")]
#[case::forest("Vec<Tree>", Deep, "[[1,2],[3]]", "[[3],[2,1]]", "the output lacks `[1,2]`")]
#[case::long("Vec<Vec<i32>>", Fixed, &format!("[[{}2]]", "1,".repeat(30)), &format!("[[{}]]", "1,".repeat(30)), "at [0][30]: expected `2`, got the list's end")]
fn answers_are_compared_by_their_type(
    #[case] result: &str,
    #[case] order: Order,
    #[case] expected: &str,
    #[case] output: &str,
    #[case] message: &str,
) {
    assert_eq!(
        difference(&interface(&format!("(n: i32) -> {result}")), "1", order, expected, output),
        message
    );
}

#[rstest]
#[case(Fixed, "2, nums = [1,2,_]", "2, nums = [1,2]", "")]
#[case(Fixed, "2", "2, nums = [7,7,_]", "")]
#[case(Outer, "2, nums = [1,2,_]", "2, nums = [2,1,_]", "")]
#[case(Fixed, "2, nums = [1,2,_]", "3, nums = [1,2,2]", "expected `2`, got `3`")]
#[case(Fixed, "2, nums = [1,2,_]", "2, nums = [1,1,_]", "in the items kept, expected `[1,2]`, got `[1,1]`")]
#[case(Fixed, "2, nums = [1,2,_]", "2, nums = [1]", "in the items kept, expected `[1,2]`, got `[1]`")]
#[case(Fixed, "2, nums = [1,2,_]", "2", "in the items kept, the output lacks them")]
fn a_count_keeps_that_many_items(
    #[case] order: Order,
    #[case] expected: &str,
    #[case] output: &str,
    #[case] message: &str,
) {
    assert_eq!(
        difference(&interface("(nums: &mut Vec<i32>) -> i32"), "[]", order, expected, output),
        message
    );
}

#[rstest]
#[case(Fixed, "[null,null,[1,2],1.500001]", "")]
#[case(Outer, "[null,null,[2,1],1.5]", "")]
#[case(Deep, "[null,null,[1,2],2.5]", "call 4, mean(): expected `1.5`, got `2.5`")]
fn a_design_problem_is_compared_call_by_call(
    #[case] order: Order,
    #[case] output: &str,
    #[case] message: &str,
) {
    let input = "[\"Stack\", \"pushAll\", \"items\", \"mean\"]\n[[2], [[1, 2]], [], [null]]";
    let interface = Source::new(STACK).interface().unwrap();
    assert_eq!(difference(&interface, input, order, "[null, null, [1, 2], 1.5]", output), message);
}

#[rstest]
#[case(r#"["Queue"] [[1]]"#, "no type `Queue`")]
#[case(r#"["Stack", "pop"] [[1], []]"#, "`Stack` has no method `pop`")]
#[case(r#"["Stack", "items"] [[1], [5]]"#, "call 2 gives `[5]` to `items`, which takes 0")]
#[case(r#"["Stack", "items"] [[1]]"#, "as long a list")]
#[case(r#"["Stack"] [[1], []]"#, "as long a list")]
#[case("[] []", "a list of names")]
fn calls_that_do_not_fit_are_malformed(#[case] input: &str, #[case] why: &str) {
    let fault = Question::new(&Source::new(STACK).interface().unwrap(), input).err();
    assert!(matches!(&fault, Some(Fault::Malformed(text)) if text.contains(why)), "{fault:?}");
}

#[rstest]
#[case("Vec<i32>", "")]
#[case("Vec<i32>", "1 2")]
#[case("String", "")]
#[case("i32", "1 1")]
fn an_output_must_be_one_literal(#[case] result: &str, #[case] output: &str) {
    assert!(Question::new(&interface(&format!("(n: i32) -> {result}")), "1")
        .unwrap()
        .answers(output)
        .is_err());
}

#[test]
fn arguments_are_named_and_a_small_tree_is_drawn() {
    let interface = interface("(root: Tree, k: i32) -> i32");
    let shown = Question::new(&interface, "[3, 9, 20, null, null, 15, 7]\n1").unwrap().shown(None);
    assert_eq!(
        shown,
        ["root = [3,9,20,null,null,15,7]", "  ┌─3─────┐", "  9    ┌─20─┐", "      15    7", "k = 1"]
    );
}

#[rstest]
#[case(Outer, "1 2\n3\n", "3\n1  2", true)]
#[case(Outer, "1 2\n3\n", "3\n2 1", false)]
#[case(Deep, "1 2\n3\n", "3\n2 1", true)]
#[case(Deep, "1 2\n3\n", "1\n2 3", false)]
#[case(Outer, "1 2\n3 4\n", "[[1, 2], [3, 4]]", false)]
#[case(Outer, "[1, 2]", "[2, 1]", false)]
fn with_no_types_the_outer_list_is_the_lines(
    #[case] any_order: Order,
    #[case] expected: &str,
    #[case] output: &str,
    #[case] agrees: bool,
) {
    let [expected, output] = [expected, output].map(|text| Answer::of_lines(text, false));
    assert_eq!(
        Comparison { any_order, ..Comparison::default() }.difference(expected, output).is_none(),
        agrees
    );
}

#[rstest]
#[case("p: Tree", "[6,2] 8", Err("in `p`, `8` is no node of `root`"))]
#[case("p: Tree", "[6,2] [8]", Ok("[6,2] [8]"))]
#[case("nodes: Vec<Tree>", "[6,2] [2,6]", Ok("[6,2] [2,6]"))]
#[case("nodes: Vec<Tree>", "[6,2] [2,7]", Err("in `nodes`, `7` is no node of `root`"))]
fn a_value_stands_for_a_node_that_the_tree_has(
    #[case] parameter: &str,
    #[case] input: &str,
    #[case] expected: Result<&str, &str>,
) {
    let expected = expected.map(String::from).map_err(|why| Fault::Malformed(why.into()));
    assert_eq!(arguments(&format!("root: Tree, {parameter}"), input), expected);
}

#[rstest]
#[case::other_names("pub fn f(mut a: &mut Vec<i32>, _: String) -> i32", true)]
#[case::a_slice("fn f(nums: &mut [i32], s: std::string::String) -> Int", true)]
#[case::a_shared_slice("pub fn f(nums: &[i32], s: String) -> i32", true)]
#[case::owned("pub fn f(nums: Vec<i32>, s: String) -> i32", false)]
#[case::wider("pub fn f(nums: &mut Vec<i64>, s: String) -> i32", false)]
#[case::borrowed("pub fn f(nums: &mut Vec<i32>, s: &str) -> i32", false)]
#[case::no_result("pub fn f(nums: &mut Vec<i32>, s: String)", false)]
#[case::unknown_result("pub fn f(nums: &mut Vec<i32>, s: String) -> Option<i32>", false)]
#[case::fewer("pub fn f(nums: &mut Vec<i32>) -> i32", false)]
#[case::a_receiver("pub fn f(&self, nums: &mut Vec<i32>, s: String) -> i32", false)]
#[case::renamed_beside_a_free_function("pub fn g(nums: &mut Vec<i32>, s: String) -> i32", false)]
fn a_method_must_take_the_recorded_call(#[case] method: &str, #[case] is_accepted: bool) {
    let record = "impl Solution { pub fn f(nums: &mut Vec<i32>, s: String) -> i32 {} }";
    let solution = format!("type Int = i32; fn f() {{}} impl Solution {{ {method} {{ 0 }} }}");
    let interface = Source::new(&solution).with_record(Some(record)).interface();
    assert_eq!(interface.ok(), Source::new(record).interface().ok().filter(|_| is_accepted));
}

#[test]
fn the_starters_last_comment_keeps_helpers_out_of_the_record() {
    let solution = "impl Node { fn new() -> Self { Node } fn size(&self) -> i32 { 0 } }
        impl Trie { fn new() -> Trie { Trie } fn add(&mut self, w: String) { 0 } fn grow(&mut self) { 0 } }
        /** Your Trie object will be instantiated and called as such: let obj = Trie::new(); obj.add(w); */";
    let record = "impl Trie {\n    pub fn new() -> Self {}\n    pub fn add(&self, w: String) {}\n}\n";
    assert_eq!(Source::new(solution).signatures().as_deref(), Some(record));
}

#[rstest]
#[case("use crate::Solution;", Some(""))]
#[case("pub use super::*; use std::rc::Rc;", Some(" use std::rc::Rc;"))]
#[case("use lists::ListNode;", Some(""))]
#[case("use common::{Grid, ListNode};", Some("use common::{Grid, {}};"))]
#[case("use common::TreeNode;", None)]
#[case("mod own {} use crate::own::helper;", None)]
#[case("mod tests { use super::*; }", None)]
fn imports_from_a_former_project_are_left_out(#[case] imports: &str, #[case] kept: Option<&str>) {
    let method = "impl Solution { pub fn f(head: Option<Box<ListNode>>) -> i32 {} }";
    let moved = Source::new(&[imports, method].concat()).without_foreign_lines();
    assert_eq!(moved, kept.map(|kept| [kept, method].concat()));
}

#[rstest]
#[case::a_public_helper(
    "pub fn f(n: i32) -> i32 { Self::g(n) } pub fn g(n: i32) -> i32 { Self::g(n) }",
    Some("f")
)]
#[case::through_a_private_one(
    "pub fn g(n: i32) -> i32 { n } fn h(n: i32) -> i32 { Self::g(n) } pub fn f(n: i32) -> i32 { Self::h(n) }",
    Some("f")
)]
#[case::a_circle_beside_another(
    "pub fn f(n: i32) -> i32 { Self::g(n) } pub fn g(n: i32) -> i32 { Self::f(n) } pub fn h(n: i32) -> i32 { n }",
    None
)]
fn with_no_record_the_method_must_be_clear(#[case] methods: &str, #[case] called: Option<&str>) {
    let interface = Source::new(&format!("impl Solution {{ {methods} }}")).interface().ok();
    assert_eq!(interface.as_ref().map(|it| it.methods[0].name.as_str()), called);
}

#[rstest]
#[case::rounded_down("1.33333", "1.3333333333", true)]
#[case::rounded_up("20.66667", "20.6666666667", true)]
#[case::in_a_list("[0.50000,0.66667]", "[0.5,0.6666666667]", true)]
#[case::another_number("1.33333", "1.33334", false)]
#[case::not_rounded("1.3333333", "1.333336", false)]
fn an_answer_with_five_places_was_rounded(
    #[case] expected: &str,
    #[case] output: &str,
    #[case] agrees: bool,
) {
    let interface =
        interface(if expected.starts_with('[') { "(n: i32) -> Vec<f64>" } else { "(n: i32) -> f64" });
    let question = Question::new(&interface, "1").unwrap();
    let comparison = Comparison { absolute_tolerance: Some(1e-6), ..Comparison::default() };
    let (expected, output) = (question.expected(expected).unwrap(), question.answers(output).unwrap());
    assert_eq!(question.compare(&comparison, expected, output).is_none(), agrees);
}

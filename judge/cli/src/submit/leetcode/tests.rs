use super::{driver, Harness};
use judge_bundler::leetcode::{Parameter, Signature};
use rstest::rstest;

/// `parameters` are written `name:Type`, with a space between two.
fn harness(parameters: &str, result: &str) -> anyhow::Result<Harness> {
    let parameter = |text: &str| {
        let (name, spelled_type) = text.split_once(':').unwrap();
        Parameter { name: name.into(), spelled_type: spelled_type.into() }
    };
    let parameters = parameters.split_whitespace().map(parameter).collect();
    Harness::new(Signature { name: "solve".into(), parameters, result: Some(result.into()) })
}

#[rstest]
#[case::named("nums:Vec<i32> target:i32", "nums = [2, 7], target = 9\n", &["[2,7]", "9"])]
#[case::named_in_another_order("num_rows:i32 k:i32", "k = 1, numRows = 2", &["2", "1"])]
#[case::named_otherwise("a:i32 b:bool", "x = -1\ny = true", &["-1", "true"])]
#[case::a_line_each("nums:Vec<i64> s:String", "[]\n\"a = \\\"b\\\"\\n\"", &["[]", r#""a = \"b\"\u000a""#])]
#[case::characters("board:Vec<Vec<char>>", "[[\"a\"],\u{a0}[\"é\"]]", &[r#"[["a"],["é"]]"#])]
#[case::square_grid("grid:Vec<Vec<i32>>", "2\n0 1\n1 0\n", &["[[0,1],[1,0]]"])]
#[case::plain_list("nums:Vec<u8> word:String", "2\n0 255\nab\n", &["[0,255]", "\"ab\""])]
fn a_case_becomes_arguments(#[case] parameters: &str, #[case] input: &str, #[case] expected: &[&str]) {
    assert_eq!(harness(parameters, "i32").unwrap().arguments(input).unwrap(), expected);
}

#[rstest]
#[case("grid:Vec<Vec<i32>>", "1\n2147483648\n", "`2147483648` is no i32")]
#[case("n:u8", "n = -1", "`-1` is no u8")]
#[case("c:char", "c = \"ab\"", "`ab` is no char")]
#[case("grid:Vec<Vec<i32>>", "99999999999\n0 1\n", "it has too few values")]
#[case("n:i32", "1 2", "it has too many values")]
#[case("a:i32 b:i32", "a = 1, a = 2", "it names a parameter twice")]
#[case("nums:Vec<i32>", "[1 2]", "a list must go on with `,` or end with `]`")]
fn a_case_that_does_not_fit_says_why(#[case] parameters: &str, #[case] input: &str, #[case] why: &str) {
    assert_eq!(harness(parameters, "i32").unwrap().arguments(input).unwrap_err().to_string(), why);
}

#[rstest]
#[case("Vec<i32>", "[0, 1]\n", "[0,1]")]
#[case("Vec<Vec<i32>>", "0 1\n2\n", "[[0,1],[2]]")]
#[case("String", "a  b\n", "\"a  b\"")]
#[case("Vec<f64>", "[2.50000]", "[ 2.5 ]")]
#[case("i32", "1 2\n", "1 2\n")]
fn an_answer_is_written_as_the_driver_would(
    #[case] result: &str,
    #[case] answer: &str,
    #[case] expected: &str,
) {
    assert_eq!(harness("", result).unwrap().answer(answer), expected);
}

#[test]
fn the_driver_reads_what_it_writes() {
    let strings = vec![vec![], vec!["".to_owned(), "],\"\\\n é".to_owned()]];
    let text = format!("{}\n{}\n", driver::show(&strings), driver::show(&vec![-0.5, 1e300]));
    let mut rest = text.as_str();
    assert_eq!(driver::argument::<Vec<Vec<String>>>(&mut rest), strings);
    assert_eq!(driver::argument::<Vec<f64>>(&mut rest), [-0.5, 1e300]);
}

#[test]
fn an_unknown_type_is_named() {
    let error = harness("head:Option<Box<ListNode>>", "i32").err().unwrap().to_string();
    assert!(error.contains("`Option<Box<ListNode>>`"), "{error}");
}

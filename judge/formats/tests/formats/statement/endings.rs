//! Where an output ends when an explanation may follow it with no heading.

use rstest::rstest;

use crate::support::*;

const NUMBERED: &str = "Sample Input 1\n1\nSample Output 1\n";
const UNNUMBERED: &str = "Sample Input\n1\nSample Output\n";
const SHOUTED: &str = "SAMPLE INPUT:\n1\nSAMPLE OUTPUT:\n";
const BARE: &str = "Examples\nInput\n1\nOutput\n";

#[rstest]
#[case::short(NUMBERED, "6\n", "Mind the order.")]
#[case::formula(NUMBERED, "6\n", "2×3=6.")]
#[case::tex(NUMBERED, "6\n", "\n$2 \\cdot 3$")]
#[case::no_full_stop(NUMBERED, "6\n", "\nTake both coins")]
#[case::steps(NUMBERED, "6\n", "The moves are as follows:\n1 2\n2 3")]
#[case::another_answer(NUMBERED, "Yes\n1 2\n", "\nThis would do too:\n\nYes\n2 1")]
#[case::after_counted_cases(NUMBERED, "Case 1: 6\nCase 2: It is late.\n", "\nThe bus is late twice.")]
#[case::after_a_sentence(NUMBERED, "Ann has won.\n", "\nShe takes the last coin.")]
#[case::japanese(NUMBERED, "6\n", "\n2 枚とも取ります")]
#[case::russian(NUMBERED, "6\n", "Берём обе монеты.")]
#[case::korean(NUMBERED, "6\n", "동전을 모두 가져간다.")]
#[case::usaco(SHOUTED, "6\n", "Bessie takes both coins and then goes to the\nbarn for 3 hours.")]
#[case::unnumbered(UNNUMBERED, "6\n", "\nTake both coins.")]
#[case::one_word(NUMBERED, "6\n", "\nEasy.")]
#[case::bullets(NUMBERED, "6\n", "\n- 1 + 5\n- 6")]
#[case::rule(UNNUMBERED, "6\n", "\n----------\n\nSpring Cup")]
#[case::broken_at_formulas(NUMBERED, "6\n", "Both \nA and \nB are taken.")]
#[case::subscript(NUMBERED, "6\n", "A \n1\n\u{200b}\n =6 です。")]
#[case::symbols_first(NUMBERED, "6\n1\n", "2\n𝑁\n2N is even.")]
#[case::two_paragraphs(NUMBERED, "6\n", "Take both coins.\n\nNone is left.")]
#[case::empty_output(NUMBERED, "", "\nNo coin is left, so print nothing.")]
fn an_explanation_is_dropped_and_named(#[case] page: &str, #[case] output: &str, #[case] rest: &str) {
    let imported = import_text(format!("{page}{output}{rest}\n")).unwrap();
    assert_eq!(imported.cases, [format!("1\n -> {output}")]);
    let line = rest.trim().lines().next().unwrap();
    let named = format!("not for more output: `{}`", line.trim());
    assert!(imported.package.notes.iter().any(|note| note.contains(&named)));
}

#[rstest]
#[case::rounds("", "Game 1\nAnn wins by a nose.\n\nGame 2\nNobody is left.\nIt is a draw.\n")]
#[case::sentences("", "Ann is first.\nBob is out of the race.\n")]
#[case::alike("", "The red team has won.\n\nThe blue team has won.\n")]
#[case::quoted("If there is none, print \"No way out.\"\n", "4\nNo way out.\n")]
#[case::placeholder("Then print `Player X wins.`\n", "4\n\nPlayer 2 wins.\n")]
#[case::told_to_print("Otherwise print Too far. instead.\n", "4\nToo far.\n")]
#[case::spaces_at_the_ends("", "Yes \n1 2 \nNo \n")]
#[case::grid("", "#..#\n\n.ab.\n$.$.\n")]
#[case::phrases("", "2\nmove 1 to 2\nx = 3\n")]
fn what_is_vouched_for_is_kept_in_silence(#[case] description: &str, #[case] output: &str) {
    let imported = import_text(format!("{description}{NUMBERED}{output}")).unwrap();
    assert_eq!(imported.cases, [format!("1\n -> {output}")]);
    assert_eq!(imported.package.notes, [""; 0]);
}

#[rstest]
#[case::among_data(NUMBERED, "4\nNo way out.\n5\n", "")]
#[case::codeforces_has_notes(BARE, "4\nNo way out.\n", "")]
#[case::one_round(UNNUMBERED, "Game 1\nNo way out.\n", "")]
#[case::page_heads_its_explanations(NUMBERED, "4\nNo way out.\n", "Explanation\nIt is walled in.\n")]
fn a_doubtful_line_that_is_kept_is_named(#[case] page: &str, #[case] output: &str, #[case] rest: &str) {
    let imported = import_text(format!("{page}{output}{rest}")).unwrap();
    assert_eq!(imported.cases, [format!("1\n -> {output}")]);
    assert!(imported.package.notes[0].contains("though it may be an explanation: `No way out.`"));
}

#[test]
fn the_input_and_the_other_examples_vouch_for_a_line() {
    let page = "Input 1\nI am here.\nOutput 1\n1\nI am here.\n\
                Input 2\n2\nOutput 2\nNo way out.\nInput 3\n3\nOutput 3\n3\nNo way out.\n";
    let cases = ["I am here.\n -> 1\nI am here.\n", "2\n -> No way out.\n", "3\n -> 3\nNo way out.\n"];
    assert_eq!(import_text(page).unwrap().cases, cases);
}

#[rstest]
fn a_remark_goes_if_another_example_is_as_short_without_it(
    #[values("3 * 2 = 6", "Take both coins")] remark: &str,
) {
    let page = format!("{NUMBERED}6\n{remark}\n");
    let alone = import_text(&page).unwrap();
    assert_eq!((alone.cases, alone.package.notes.len()), (vec![format!("1\n -> 6\n{remark}\n")], 1));
    let with_another = import_text(format!("{page}Sample Input 2\n2\nSample Output 2\n8\n")).unwrap();
    assert_eq!(with_another.cases, ["1\n -> 6\n", "2\n -> 8\n"]);
}

#[test]
fn a_doubt_has_all_the_lines_and_its_note_names_those_in_doubt() {
    let package = import_text(format!("{NUMBERED}6\n7\nThe moves are as follows:\n1 2\n")).unwrap().package;
    let doubt = package.cases[0].doubt.as_ref().unwrap();
    assert_eq!((doubt.lines.len(), doubt.sure, doubt.kept), (4, 2, 2));
    let note =
        "lines 6 to 7: taken for an explanation, and not for more output: `The moves are as follows:`, `1 2`";
    assert_eq!(doubt.note, note);
}

#[test]
fn the_links_at_the_foot_of_a_page_are_no_output() {
    let page = format!("{NUMBERED}6\nRules\nTerms of use\nContact\nFAQ\n© A Judge\n");
    assert_eq!(import_text(page).unwrap().cases, ["1\n -> 6\n"]);
}

//! What a statement means by "in any order".

use super::freedoms::{is_denied, PRINTING};
use super::Sentence;
use crate::statement::literal::Shape;
use crate::statement::page::has_any;

const ANY_ORDER: [&str; 7] = [
    "in any order",
    "in an arbitrary order",
    "in arbitrary order",
    "в любом порядке",
    "任意顺序",
    "任意の順",
    "아무 순서",
];
const NO_MATTER: &str = "does not matter|doesn't matter|is not important|is irrelevant";
/// After one of these words, "in any order" describes another action, as in
/// `return the sums after you add them in any order`.
const NEW_CLAUSE: &str =
    " after | if | when | once | by | that | which | where | while | can | may | you | to | using \
    | performing | applying | taken | arranged | concatenat| chosen | visited |после|если";
/// If the answer is a list of lists, these words mean that the sentence is about the inner lists.
const INNER: &str = " in the lists| in each | of each | in a group| within | inside | each ";

/// Whether the examples' answers are lists whose items may be reordered. A note says what was decided.
pub(super) fn frees_returned_list(sentences: &[Sentence], shapes: &[Shape], notes: &mut Vec<String>) -> bool {
    let has = |shape| shapes.contains(&shape);
    let is_list = !has(Shape::Text) && !has(Shape::Scalar) && !has(Shape::Calls) && !shapes.is_empty();
    let is_outer = |text: &str| !has(Shape::ListOfLists) || !has_any(text, INNER);
    let mut mentions = sentences.iter().filter(|sentence| mentions_order(&sentence.text));
    let frees = |sentence: &&Sentence| subject(&sentence.text, "return|返回").is_some_and(is_outer);
    if let Some(Sentence { line, .. }) = mentions.clone().find(frees).filter(|_| is_list) {
        notes.push(format!(
            "line {line} lets the answer come in any order, so its outer list is compared that way"
        ));
        return true;
    }
    if let Some(Sentence { line, .. }) = mentions.next().filter(|_| is_list || has(Shape::Calls)) {
        notes.push(format!(
            "line {line} frees an order, but does not clearly mean the outer list, so the order must still match"
        ));
    }
    false
}

pub(super) fn frees_printing(sentence: &str) -> bool {
    mentions_order(sentence) && subject(sentence, PRINTING).is_some()
}

fn mentions_order(sentence: &str) -> bool {
    ANY_ORDER.iter().any(|phrase| sentence.contains(phrase))
        || sentence.contains(" order ") && has_any(sentence, NO_MATTER)
}

/// Returns the words that name what may come in any order, if they are the object of one of the `verbs`.
fn subject<'a>(sentence: &'a str, verbs: &str) -> Option<&'a str> {
    if is_denied(sentence) {
        return None;
    }
    let names_answer = |words: &str| has_any(words, "answer|output|result|returned| you return");
    let Some((before, after)) = ANY_ORDER.iter().find_map(|phrase| sentence.split_once(phrase)) else {
        return sentence.split_once(" order ").map(|(_, what)| what).filter(|what| names_answer(what));
    };
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| before.ends_with(ending));
    let clause = before.rsplit([',', ';']).next().unwrap_or(before);
    if ends_with(&[" be returned ", " be printed ", " be output "])
        || ends_with(&[" may be ", " can be ", " be given ", " be listed "]) && names_answer(clause)
    {
        return Some(clause);
    }
    // In Chinese and Japanese, the verb comes after "in any order".
    if verbs
        .split('|')
        .any(|verb| !verb.is_ascii() && after.trim_start_matches([' ', '序', 'で']).starts_with(verb))
    {
        return Some(after);
    }
    let object = &before[verbs.split('|').filter_map(|verb| before.rfind(verb)).max()?..];
    (!has_any(object, NEW_CLAUSE)).then_some(object)
}

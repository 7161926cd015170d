//! Arguments that are built into a bundle.

use rstest::rstest;

use crate::project::Project;

fn with_arguments(main: &str) -> Project {
    let library = "pub fn arguments() -> std::env::Args { std::env::args() }";
    let mut project = Project::with_library(main, library);
    project.arguments = vec!["--fast".into(), "a \"é\" {}\\".into()];
    project
}

#[rstest]
#[case::whole_path("", "::std::env::args()")]
#[case::module("use std::env;", "env::args()")]
#[case::list("use std::{env::{self}, iter};", "env::args_os().chain(iter::empty())")]
#[case::renamed("use std::env::args as given;", "given()")]
#[case::glob("use std::*;", "env::args()")]
#[case::renamed_std("use std as standard;", "standard::env::args()")]
#[case::library("", "library::arguments()")]
fn they_are_found_however_they_are_read(#[case] import: &str, #[case] arguments: &str) {
    let main =
        format!("{import} fn main() {{ print!(\"{{:?}}\", {arguments}.skip(1).collect::<Vec<_>>()); }}");
    let project = with_arguments(&main);
    assert_eq!(project.outcome().output, format!("{:?}", project.arguments));
}

#[rstest]
#[case("fn main() {}", "calls neither")]
#[case("extern crate std as s; fn main() { s::env::args().count(); }", "`extern crate std as …`")]
fn they_are_refused_where_they_would_not_be_found(#[case] main: &str, #[case] cause: &str) {
    assert!(with_arguments(main).refusal().contains(cause));
}

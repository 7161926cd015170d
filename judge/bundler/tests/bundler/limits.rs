//! Source past the limits is refused, and source within them overflows no stack.

use rstest::rstest;

use crate::project::Project;

/// The compiler passes over the module, so only the bundler meets it.
fn with_module(source: &str) -> Project {
    let project = Project::solution("#[cfg(target_os = \"none\")] mod odd; fn main() {}", "");
    project.write("src/odd.rs", source);
    project
}

#[rstest]
#[case::brackets("(", "1", ")", 100_000, "256 deep")]
#[case::negation("!", "1", "", 100_000, "10000 tokens")]
#[case::sum("1 + ", "1", "", 100_000, "10000 tokens")]
#[case::closures("|a, b| ", "1", "", 100_000, "10000 tokens")]
#[case::generics("A::<u8, ", "u8", ">", 100_000, "10000 tokens")]
#[case::branches("if a {} else ", "{}", "", 100_000, "10000 tokens")]
#[case::size("", "1", "        ", 1 << 20, "4 MiB")]
fn too_much_is_refused(
    #[case] opening: &str,
    #[case] core: &str,
    #[case] closing: &str,
    #[case] times: usize,
    #[case] limit: &str,
) {
    let source = format!("fn main() {{ {}{core}{} }}", opening.repeat(times), closing.repeat(times));
    assert!(Project::solution(&source, "").refusal().contains(limit));
    assert!(with_module(&source).refusal().contains(limit));
}

#[rstest]
#[case::returns("return ", "", 9_990)]
#[case::references("& ", "", 9_990)]
#[case::closures("|| ", "", 4_990)]
#[case::generics("A::<", ">", 2_490)]
#[case::blocks("{", "}", 250)]
fn the_limits_themselves_fit_on_the_stack(
    #[case] opening: &str,
    #[case] closing: &str,
    #[case] times: usize,
) {
    let deep = format!("{}x{}", opening.repeat(times), closing.repeat(times));
    with_module(&format!("#[cfg(test)] fn deep() {{ {deep} }}")).bundle().unwrap();
}

#[test]
fn a_long_table_is_no_chain() {
    with_module(&format!("const TABLE: &[(i8, u8)] = &[{}];", "(-1, 2), ".repeat(10_000))).bundle().unwrap();
}

#[rstest]
#[case("#[path = \"odd.rs\"] mod a; #[path = \"odd.rs\"] mod b;")]
#[case("include!(\"odd.rs\"); include!(\"odd.rs\");")]
fn a_file_that_includes_itself_is_refused(#[case] source: &str) {
    assert!(with_module(source).refusal().contains("includes itself"));
}

#[test]
fn files_that_multiply_are_refused() {
    let project = with_module("include!(\"0.rs\");");
    for level in 0..40 {
        project.write(&format!("src/{level}.rs"), &format!("include!(\"{}.rs\");", level + 1).repeat(2));
    }
    project.write("src/40.rs", &format!("const _: &str = \"{}\";", "a".repeat(100_000)));
    assert!(project.refusal().contains("4 MiB"));
}

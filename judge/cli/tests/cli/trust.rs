//! `judge new --trust`.

use crate::sandbox::{printing, Sandbox};
use predicates::prelude::*;
use predicates::str::contains;

/// Accepts any number that the one in its flags divides.
const VALIDATOR: &str = r#"fn main() {
    let divisor: u32 = std::env::args().nth(4).unwrap().parse().unwrap();
    let output: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    std::process::exit(if output % divisor == 0 { 42 } else { 43 })
}"#;

fn with_package() -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.write("package/problem.yaml", "validation: custom\nvalidator_flags: '3'\n");
    sandbox.write("package/data/secret/1.in", "").write("package/data/secret/1.ans", "3");
    sandbox.write("package/output_validators/own/validate.rs", VALIDATOR);
    for (path, output) in
        [("accepted/a.rs", "6"), ("wrong_answer/a.rs", "7"), ("other/b.rs", "8"), ("accepted/a.kt", "")]
    {
        sandbox.write(&format!("package/submissions/{path}"), printing(output));
    }
    sandbox
}

#[test]
fn each_of_the_jurys_solutions_is_held_to_its_verdict_by_the_jurys_checker() {
    let sandbox = with_package();
    let new = sandbox.run("new trusted --from package --trust").success();
    new.stdout(contains("brought jury/checker.rs, 4 solutions"))
        .stderr(contains("a.kt is in no known language"));
    let settings = sandbox.run("set trusted");
    settings.stdout(contains(r#"expect = { "a-2.rs" = "WA", "b.rs" = "any" }"#));
    sandbox.write("problems/trusted/src/main.rs", printing("9")).run("test --all").success();
    sandbox.write("problems/trusted/solutions/a-2.rs", printing("3"));
    sandbox.run("test --all").code(1).stderr(contains("a-2 is expected to get WA"));
}

#[test]
fn a_solution_in_another_language_keeps_its_verdict_until_that_language_is_added() {
    let sandbox = Sandbox::workspace();
    sandbox.write("package/data/secret/1.in", "").write("package/data/secret/1.ans", "3");
    sandbox.write("package/submissions/wrong_answer/old.py", "#!/usr/bin/env python2\nprint 4");
    let new = sandbox.run("new older --from package --trust").success();
    new.stderr(contains("old.py2 is in no known language"));
    sandbox.run("set older").stdout(contains(r#"expect = { "old.py2" = "WA" }"#));
    sandbox.write("problems/older/src/main.rs", printing("3")).run("test older --all").success();
}

#[test]
fn without_it_no_program_is_brought_and_a_note_offers_them() {
    let sandbox = with_package();
    let new = sandbox.run("new untrusted --from package").success();
    new.stderr(contains("(a checker, 4 solutions)").and(contains("--trust")));
    assert!(["jury", "solutions"].iter().all(|it| !sandbox.path("problems/untrusted").join(it).exists()));
    sandbox.run("set untrusted").stdout(contains("checker").not());
}

#[test]
fn it_is_refused_where_there_is_nothing_to_bring() {
    let sandbox = Sandbox::workspace();
    let new = sandbox.feed("new a --from - --trust", "Input: 1\nOutput: 2\n");
    new.code(2).stderr(contains("--trust would have no effect"));
}

#[test]
fn a_rejected_submission_must_fail_and_a_run_time_error_may_run_out_of_memory() {
    let sandbox = Sandbox::workspace();
    let greedy = "fn main() { std::hint::black_box(vec![1u8; 100 << 20]); }";
    sandbox.write("package/problem.yaml", "limits: { memory: 32 }\n");
    sandbox.write("package/data/secret/1.in", "").write("package/data/secret/1.ans", "3");
    sandbox.write("package/submissions/run_time_error/greedy.rs", greedy);
    sandbox.write("package/submissions/rejected/bad.rs", printing("4"));
    sandbox.run("new filed --from package --trust").success();
    sandbox.write("problems/filed/src/main.rs", printing("3"));
    sandbox.run("test --all").success().stdout(contains("1 MLE"));
    sandbox.write("problems/filed/solutions/bad.rs", printing("3"));
    sandbox.run("test --all").code(1).stderr(contains("bad is expected to be rejected"));
}

#[test]
fn a_checker_in_an_unknown_language_is_not_replaced_by_a_comparison() {
    let sandbox = with_package();
    let validator = sandbox.path("package/output_validators/own/validate.rs");
    std::fs::rename(&validator, validator.with_extension("kt")).unwrap();
    sandbox.run("new foreign --from package --trust").success();
    sandbox.write("problems/foreign/src/main.rs", printing("9"));
    sandbox.run("test foreign").code(2).stdout(contains("JE"));
}

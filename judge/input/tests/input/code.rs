use std::path::Path;
use std::process::{Command, Stdio};

use crate::{format, formats};

#[test]
fn the_code_has_the_statements_names_and_the_loop_over_tests() {
    let text = "T\nrepeat T tests\n  N n move: 1 <= N <= 9; 0 <= n < 2^64\n  S: S in [a-z]\n  repeat N-1\n    u v: 1 <= u, v <= N";
    let code = r#"fn solve(input: &mut Scanner, out: &mut Output) {
    let (big_n, n, move_): (usize, u64, i64) = input.read();
    let s: Vec<char> = input.read();
    let u_v: Vec<(usize, usize)> = input.vec(big_n - 1);
    let _ = (&big_n, &n, &move_, &s, &u_v); // not used yet
    out.println(0);
    todo!("write the solution");
}

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let t: usize = input.read();
    for _ in 0..t {
        solve(&mut input, &mut out);
    }
}
"#;
    assert_eq!(format(text).reading_code().unwrap().functions(), code);
}

/// Builds one program that has the code of every shape, and gives each its example.
#[test]
fn the_code_of_each_shape_compiles_without_warnings_and_reads_all_of_its_input() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("reading-code");
    std::fs::create_dir_all(&folder).unwrap();
    let (mut program, mut calls) = (String::new(), String::new());
    for (number, (text, input)) in formats::PROGRAMS.into_iter().enumerate() {
        let code = format(text).reading_code().unwrap().functions();
        let code = code.replace("Scanner::stdin()", &format!("Scanner::new({input:?}.as_bytes())"));
        let code = code.replace("todo!(\"write the solution\");", "").replace("fn main", "pub fn main");
        let code = code.strip_suffix("}\n").unwrap();
        program +=
            &format!("mod shape{number} {{\nuse common::*;\n{code}assert!(input.is_at_end());\n}}\n}}\n");
        calls += &format!("shape{number}::main();\n");
    }
    std::fs::write(folder.join("shapes.rs"), format!("{program}fn main() {{\n{calls}}}\n")).unwrap();

    let rustc = |arguments: &[&str]| {
        assert!(Command::new("rustc").args(arguments).current_dir(&folder).status().unwrap().success())
    };
    let common = concat!(env!("CARGO_MANIFEST_DIR"), "/../../common/src/lib.rs");
    rustc(&["--edition=2021", "--crate-type=lib", "--crate-name=common", "--cap-lints=allow", common]);
    let shapes = ["shapes.rs", "--extern=common=libcommon.rlib", "-Dwarnings"];
    rustc(&[&shapes[..], &["--edition=2024", "--emit=metadata"]].concat());
    rustc(&[&shapes[..], &["--edition=2021"]].concat());
    assert!(Command::new(folder.join("shapes")).stdout(Stdio::null()).status().unwrap().success());
}

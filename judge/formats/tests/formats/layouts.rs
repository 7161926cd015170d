use std::fs::{self, File};
use std::io;

use judge_formats::{MAX_BYTES, MAX_FILES};
use rstest::rstest;
use tempfile::TempDir;

use crate::support::*;

#[rstest]
#[case::cses("1.in", "1.out", "1")]
#[case::answer_extension("big.case.in", "big.case.ans", "big.case")]
#[case::upper_case("A.IN", "A.OUT", "A")]
#[case::saved_by_notepad("1.in.txt", "1.out.txt", "1")]
#[case::usaco("I.1", "O.1", "1")]
#[case::coci("task.in.2b", "task.out.2b", "2b")]
#[case::oj("test/sample-1.in", "test/sample-1.out", "sample-1")]
#[case::atcoder("abc/in/hand_01.txt", "abc/out/hand_01.txt", "hand_01")]
#[case::atcoder_same_extension("in/01.in", "out/01.in", "01")]
#[case::atcoder_no_extension("in/max", "out/max", "max")]
#[case::library_checker("in/example_00.in", "out/example_00.out", "example_00")]
#[case::hackerrank("input/input00.txt", "output/output00.txt", "00")]
#[case::prefix_and_number("a_input0.txt", "a_output0.txt", "a-0")]
#[case::prefix("walk_sample_input.txt", "walk_sample_expected_output.txt", "walk_sample")]
#[case::role_in_both_names("in/max_ans.txt", "out/max_ans.txt", "max_ans")]
#[case::one_pair("input.txt", "output.txt", "1")]
#[case::pair_in_a_folder_called_out("out/1.in", "out/1.out", "1")]
#[case::polygon_tests("01", "01.a", "01")]
fn a_layout_is_recognised(
    #[case] input: &str,
    #[case] answer: &str,
    #[case] name: &str,
    #[values(import_folder, import_zip)] import: fn(Files) -> Result<Imported, String>,
) {
    let clutter = [("README.md", "x"), (".DS_Store", "x"), ("__MACOSX/._1.in", "x"), (".git/2.in", "x")];
    let imported = import(&[&[(input, "question"), (answer, "answer")], &clutter[..]].concat()).unwrap();
    assert_eq!(imported.cases, [format!("{name}: question -> answer")]);
    assert!(imported.package.notes.is_empty(), "{:?}", imported.package.notes);
}

#[test]
fn groups_are_kept_and_numbers_are_in_order() {
    let names = ["all/b/10.in", "all/b/9.in", "all/a/9.in", "all/a/9.out"];
    let imported = import_zip(&names.map(|name| (name, name))).unwrap();
    assert_eq!(
        imported.cases,
        ["a/9: all/a/9.in -> all/a/9.out", "b/9: all/b/9.in -> ?", "b/10: all/b/10.in -> ?"]
    );
}

#[test]
fn nothing_doubtful_is_settled_in_silence() {
    let files = [("1.in", "a"), ("1.ans", "b"), ("1.out", "c"), ("2.out", "d"), ("args", "--flag")];
    let imported = import_folder(&files).unwrap();
    assert_eq!(imported.cases, ["1: a -> b", "1: a -> c"]);
    assert_eq!(
        imported.package.notes,
        [
            "passed over args: copy it by hand if its cases need those arguments",
            "passed over 2.out: it has no input"
        ]
    );
}

#[test]
fn files_named_one_by_one_are_paired() {
    let folder = folder(&[("a/1.in", "q"), ("a/1.out", "r"), ("a/2.in", "s")]);
    let paths = ["a/1.out", "a/../a/1.in"].map(|name| folder.path().join(name));
    assert!(paths.iter().all(|path| judge_formats::is_case_file(path)));
    assert_eq!(Imported::from(judge_formats::read_case_files(&paths).unwrap()).cases, ["1: q -> r"]);
}

#[rstest]
fn an_entry_that_leads_out_of_the_zip_is_passed_over(
    #[values("../x.in", "/x.in", r"a\..\..\x.in")] name: &str,
) {
    let imported = import_zip(&[(name, "x"), (r"a\1.in", "q"), ("./a/1.out", "r")]).unwrap();
    assert_eq!(imported.cases, ["1: q -> r"]);
    assert!(imported.package.notes[0].ends_with("its path leads out of the zip"));
}

#[cfg(unix)]
#[test]
fn links_are_followed_only_within_the_folder() {
    let outer = folder(&[("private", "x"), ("tests/1.in", "q"), ("tests/1.out", "r"), ("tests/2.in", "s")]);
    let tests = outer.path().join("tests");
    std::os::unix::fs::symlink("1.out", tests.join("2.out")).unwrap();
    std::os::unix::fs::symlink("../private", tests.join("3.in")).unwrap();
    let imported = import(&tests).unwrap();
    assert_eq!(imported.cases, ["1: q -> r", "2: s -> r"]);
    assert_eq!(imported.package.notes, ["passed over 3.in: it links to no file of this folder"]);
}

#[test]
fn too_many_bytes_are_refused_unread() {
    let folder = TempDir::new().unwrap();
    File::create(folder.path().join("1.in")).unwrap().set_len(MAX_BYTES + 1).unwrap();
    assert_refused(import(folder.path()), "over 4 GiB");
}

#[test]
fn too_many_files_are_refused() {
    let names: Vec<String> = (0..=MAX_FILES).map(|number| number.to_string()).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), "")).collect();
    assert_refused(import_zip(&files), "over 100000 files");
}

#[test]
fn damage_is_an_error_that_names_the_place() {
    let scratch = TempDir::new().unwrap();
    let path = scratch.path().join("tests.zip");
    write_zip(&path, &[("1.in", "payload")]);
    let mut bytes = fs::read(&path).unwrap();

    let payload = bytes.windows(7).position(|window| window == b"payload").unwrap();
    bytes[payload] = b'P';
    fs::write(&path, &bytes).unwrap();
    let package = judge_formats::read(&path, None).unwrap();
    let error = package.cases[0].input.read(|raw| Ok(io::read_to_string(raw)?)).unwrap_err();
    assert!(error.to_string().starts_with("cannot read 1.in in "), "{error}");

    fs::write(&path, &bytes[..payload]).unwrap();
    assert_refused(import(&path), "the zip is damaged");
}

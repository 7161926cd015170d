//! A problem that starts from the code in LeetCode's editor.

use super::template::MAIN;
use crate::build::driver;
use crate::ui::terminal;
use crate::workspace::settings::{self, tables};
use crate::workspace::starter_files::Files;
use crate::workspace::Problem;
use anyhow::{bail, ensure, Context, Result};
use judge_core::cases::Case;
use judge_core::leetcode::{self, Interface};
use judge_core::show;
use leetcode_driver::{Refusal, Source, RECORD};
use toml_edit::{value, DocumentMut};

const CRATES: [&str; 2] = ["leetcode-driver", "leetcode-main"];
const DRIVER: &str = "driver.rs";
const FIRST_MARKS: [&str; 2] = ["begin", "start"];
const LAST_MARKS: [&str; 1] = ["end"];

/// LeetCode's starter code, or a finished solution, as a file that compiles.
pub struct Starter {
    text: String,
    /// The signatures that LeetCode calls, or `None` if it could call any of several methods.
    signatures: Option<String>,
    interface: Result<Interface, Refusal>,
}

impl Starter {
    pub fn new(pasted: &str) -> Result<Self> {
        let mut text = Source::new(&submitted_part(pasted)?).with_plain_spaces();
        let signatures = Source::new(&text).signatures();
        let interface = Source::new(&text).with_record(signatures.as_deref()).interface();
        ensure!(
            interface != Err(Refusal::NothingToCall),
            "the starter is not LeetCode's code for Rust: {}",
            Refusal::NothingToCall
        );
        ensure!(
            !Source::new(&text).declares("fn", "main"),
            "the starter has a `main`, and LeetCode supplies its own: remove it, or leave out --starter"
        );
        if let Some(moved) = Source::new(&text).with_record(signatures.as_deref()).without_foreign_lines() {
            terminal::remark(
                "the lines that only work in another project are left out, such as imports of LeetCode's types",
            );
            text = moved.trim_start().to_owned();
        }
        text = Source::new(&text).with_bodies();
        if let Some(plain) = Source::new(&text).with_plain_ending() {
            terminal::remark(
                "the starter's last comment is now a plain one, since a file cannot end in a doc comment",
            );
            text = plain;
        }
        Ok(Self { text, signatures, interface })
    }

    /// Tells the user what LeetCode calls, and which of these cases cannot be run. Returns false if the
    /// solution cannot be run here at all.
    pub(super) fn report(&self, problem: &Problem, cases: &[Case]) -> bool {
        if let Some(signatures) = &self.signatures {
            let lines =
                signatures.lines().filter_map(|line| line.trim().strip_prefix("pub ")?.strip_suffix(" {}"));
            let called = show::printable(Vec::from_iter(lines).join("`, `"));
            terminal::say(format_args!("recorded in {RECORD}: LeetCode calls `{called}`"));
        }
        match &self.interface {
            Err(why) if why.is_ours_alone() => terminal::remark(driver::cannot_run(problem, why)),
            Err(why) => terminal::remark(why),
            Ok(interface) => {
                for case in cases {
                    if let Some(fault) = leetcode::fault_in(interface, &case.input, case.expected.as_deref())
                    {
                        terminal::remark(format!(
                            "{} cannot be judged as it stands, for a fault {fault}",
                            show::path(&case.input)
                        ));
                    }
                }
            }
        }
        self.interface.is_ok()
    }

    /// Makes this code the problem's `src/main.rs`, and adds a driver file as the root of the binary.
    pub(super) fn apply(&self, name: &str, files: &mut Files, manifest: &mut DocumentMut) -> Result<()> {
        let explanation =
            format!("// The solution is {MAIN}. This puts LeetCode's types and a `main` around it.\n");
        files.insert(DRIVER.into(), (explanation + &driver::around(MAIN)).into_bytes());
        files.insert(MAIN.into(), self.text.clone().into_bytes());
        if let Some(signatures) = &self.signatures {
            let explanation =
                "// What LeetCode calls, from its starter code. Each solution must have these signatures.\n";
            files.insert(RECORD.into(), [explanation, signatures].concat().into_bytes());
        }

        let own =
            tables(manifest, "bin").position(|it| it.get("path").is_none_or(|it| it.as_str() == Some(MAIN)));
        match own {
            Some(index) => manifest["bin"][index]["path"] = value(DRIVER),
            None => {
                let all = manifest.entry("bin").or_insert(toml_edit::array()).as_array_of_tables_mut();
                all.context("write `bin` as [[bin]]")?
                    .push([("name", name), ("path", DRIVER)].into_iter().collect());
            }
        }
        manifest["package"]["autobins"] = value(false);
        for name in CRATES {
            let mut inherited = toml_edit::Table::from_iter([("workspace", true)]);
            inherited.set_dotted(true);
            manifest.entry("dependencies").or_insert(toml_edit::table())[name] = inherited.into();
        }
        settings::table_in(manifest)?.insert("for", value("leetcode"));
        Ok(())
    }
}

/// Whether this line is a comment with one of the marks that leetgo and vscode-leetcode put around a solution.
fn is_mark(line: &str, names: &[&str]) -> bool {
    let comment = line.trim().strip_prefix("//").unwrap_or_default();
    comment.split_once("@lc code=").is_some_and(|(_, rest)| names.iter().any(|name| rest.starts_with(name)))
}

/// The lines between the marks, which are all that those tools submit. A text without marks is taken whole.
fn submitted_part(text: &str) -> Result<String> {
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').split_inclusive('\n').collect();
    let marks = |names| Vec::from_iter((0..lines.len()).filter(|&at| is_mark(lines[at], names)));
    match (&marks(&FIRST_MARKS)[..], &marks(&LAST_MARKS)[..]) {
        ([], []) => Ok(text.to_owned()),
        (&[first], &[last]) if first < last => {
            terminal::remark(
                "the starter is the code between the `@lc code=` marks, and the rest is left out",
            );
            Ok(format!("{}\n", lines[first + 1..last].concat().trim()))
        }
        _ => bail!(
            "the starter must have one `@lc code=start` or `code=begin`, and one `@lc code=end` after it"
        ),
    }
}

/// Splits a text that holds a statement and starter code, in either order. Returns the statement first.
pub fn split(text: &str) -> Option<(String, String)> {
    const OPENINGS: [&str; 11] = [
        "impl ",
        "struct ",
        "pub struct ",
        "use ",
        "#[derive",
        "const ",
        "type ",
        "fn ",
        "/**",
        "// Definition",
        "// The ",
    ];
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let opens = |line: &str| is_mark(line, &FIRST_MARKS) || OPENINGS.iter().any(|it| line.starts_with(it));
    let closes = |line: &str| is_mark(line, &LAST_MARKS) || matches!(line.trim_end(), "}" | " */");
    let openings = (0..lines.len()).filter(|&at| opens(lines[at]));
    openings.take(100).find_map(|start| {
        let rest = lines[start..].iter().take_while(|line| !line.trim_start().starts_with("Example"));
        let end = start + 1 + Vec::from_iter(rest).iter().rposition(|line| closes(line))?;
        let starter = lines[start..end].concat();
        let is_code = Source::new(&starter).interface() != Err(Refusal::NothingToCall);
        is_code.then(|| (lines[..start].concat() + &lines[end..].concat(), starter))
    })
}

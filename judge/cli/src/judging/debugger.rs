//! Starts gdb or lldb on one case, with the scripts that show Rust's types.

use super::by_hand;
use crate::build::{self, Profile, Source};
use crate::ui::terminal;
use crate::workspace::Problem;
use anyhow::{ensure, Context, Result};
use judge_core::cases::{self, text, Case};
use judge_core::cleanup::write_whole;
use judge_core::process::{self, Program};
use judge_core::show;
use judge_rules::Rules;
use std::io::Read;
use std::path::Path;

/// The name of the case's copy. The debugger runs in its folder, so that no path has to be quoted.
const INPUT: &str = ".input";
const SCRIPT: &str = ".commands";

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Debugger {
    Gdb,
    Lldb,
}

/// On Unix the debugger takes the place of this process, so that Ctrl-C reaches only the debugger.
pub fn start(problem: &Problem, case: Option<&str>, chosen: Option<Debugger>) -> Result<()> {
    let case = case.map_or_else(|| default_case(problem), |name| by_hand::one_case(problem, name))?;
    let debugger = Debugger::installed(chosen)?;
    let setup = build::unbuilt_setup(problem, &Rules::default())?;
    let solution = Source::main_of(problem).build(Profile::Debug)?;

    let (folder, mut input) =
        (problem.workspace.tool_folder().join("debugging").join(&problem.name), Vec::new());
    text::open(&case.input)?.read_to_end(&mut input)?;
    for name in [INPUT].into_iter().chain(setup.rules.input_file.as_deref()) {
        write_whole(&folder.join(name), &input)?;
    }
    let own_crate = Path::new(&solution.executable).file_stem().unwrap_or_default().to_string_lossy();
    write_whole(&folder.join(SCRIPT), debugger.script(&own_crate.replace('-', "_"), &case)?.as_bytes())?;
    terminal::note(format_args!("debugging {}", show::printable(format!("{}/{}", problem.name, case.name))));
    let command = debugger.command(solution, &case, &folder)?;
    process::become_program(command, setup.limits.stack, setup.rules.output_file.as_deref())
}

fn default_case(problem: &Problem) -> Result<Case> {
    if let Some(case) = problem.last_failure() {
        return by_hand::require_plain(problem, case);
    }
    let (names, _) = cases::names(&problem.cases_folder)?;
    by_hand::one_case(problem, names.first().with_context(|| format!("{} has no cases", problem.name))?)
}

impl Debugger {
    fn installed(chosen: Option<Self>) -> Result<Self> {
        let usual = if cfg!(target_os = "macos") { [Self::Lldb, Self::Gdb] } else { [Self::Gdb, Self::Lldb] };
        let candidates = chosen.map_or(usual.to_vec(), |debugger| vec![debugger]);
        let names = Vec::from_iter(candidates.iter().map(|debugger| debugger.name())).join(" or ");
        let found = candidates.into_iter().find(|debugger| which::which(debugger.name()).is_ok());
        found.with_context(|| {
            format!("install {names}, or use your editor's debugger, as docs/debugging.md shows")
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Gdb => "gdb",
            Self::Lldb => "lldb",
        }
    }

    /// The commands that run the case, and then show the innermost frame of `own_crate`. `common` refuses bad
    /// input by calling `exit`, so that call stops the run as a panic does.
    fn script(self, own_crate: &str, case: &Case) -> Result<String> {
        let arguments = shlex::try_join(case.arguments.iter().map(String::as_str))?;
        ensure!(!arguments.contains('\n'), "a debugger cannot pass an argument that holds a line break");
        Ok(match self {
            Self::Gdb => format!(
                r#"
set confirm off
set pagination off
set print thread-events off
set breakpoint pending on
set args {arguments} < {INPUT}
with language c -- set $own = "{own_crate}::"
break rust_panic
break std::process::exit
commands 1 2
  silent
  while $_caller_matches($own, 0) == 0
    up-silently
  end
  frame
  info locals
end
run
if $_thread == 0
  echo \nIt did not panic, so it starts again, and waits at the start of main.\n
  tbreak {own_crate}::main
  run
end
"#
            ),
            Self::Lldb => format!(
                r#"
settings set target.input-path {INPUT}
breakpoint set --func-regex '(^|::)rust_panic(::|$)|^std::process::exit'
run
script own = [f.idx for f in lldb.thread if str(f.name).startswith("{own_crate}::")]
script restart = lambda: [lldb.debugger.HandleCommand(step) for step in ["tbreak {own_crate}::main", "run"]]
script _ = lldb.thread.SetSelectedFrame(own[0]) if own else restart()
"#
            ),
        })
    }

    fn command(self, solution: Program, case: &Case, folder: &Path) -> Result<Program> {
        let (words, arguments): (&[&str], &[String]) = match self {
            Self::Gdb => (&["rust-gdb", "--quiet", "--command", SCRIPT], &[]),
            Self::Lldb => (
                &["rust-lldb", "-Q", "-s", SCRIPT, "-o", "frame select", "-o", "frame variable", "--"],
                &case.arguments,
            ),
        };
        Ok(Program::from_words(words, folder)?
            .with_arguments([solution.executable])
            .with_arguments(arguments))
    }
}

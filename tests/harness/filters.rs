//! The command line of a test program. libtest-mimic takes one filter, and Rust's own tests take many.

use clap::Parser;
use libtest_mimic::{Arguments, Conclusion, Trial};

#[derive(Parser)]
#[command(mut_arg("nocapture", |flag| flag.alias("no-capture")))]
pub struct Filters {
    #[command(flatten)]
    arguments: Arguments,
    /// A test is run if it matches any filter
    more_filters: Vec<String>,
}

impl Filters {
    pub fn from_command_line() -> Self {
        Self::parse()
    }

    pub fn only_list(&self) -> bool {
        self.arguments.list
    }

    pub fn select(&self, trial: &Trial) -> bool {
        let with_filter =
            |filter: &String| Arguments { filter: Some(filter.clone()), ..self.arguments.clone() };
        !self.arguments.is_filtered_out(trial)
            || self.more_filters.iter().any(|filter| !with_filter(filter).is_filtered_out(trial))
    }

    pub fn run(&self, mut trials: Vec<Trial>) -> Conclusion {
        if self.more_filters.is_empty() {
            return libtest_mimic::run(&self.arguments, trials);
        }
        trials.retain(|trial| self.select(trial));
        libtest_mimic::run(&Arguments { filter: None, ..self.arguments.clone() }, trials)
    }
}

//! The public scanner, summing ten million integers.

use anyhow::Result;

use crate::measure::{cached_file, checked_mib, race, Program};
use crate::random::Random;
use crate::report::{decimals, row, table};
use crate::Options;

const COUNT: usize = 10_000_000;

pub fn run(options: &Options) -> Result<()> {
    let (peer, plain, singly) =
        (Program::cpp("peer")?.with("sum"), Program::helper("plain")?.with("sum"), Program::helper("sum")?);
    let programs = [&peer, &plain, &singly, &singly.with("bulk")];
    table("Summing ten million integers", &["reader and range", "ms", "peer / this", "MiB"]);
    for exponent in [9, 4] {
        let input = cached_file(&format!("sum-1e{exponent}"), |out| {
            let mut random = Random(1);
            writeln!(out, "{COUNT}")?;
            (0..COUNT).try_for_each(|_| write!(out, "{} ", random.below(10usize.pow(exponent) + 1)))
        })?;
        let (peaks, times) = (checked_mib(programs, &input)?, race(programs, &input, options.rounds)?);
        for (index, name) in ["peer", "proconio", "`read`", "`fill`"].iter().enumerate() {
            row(
                &format!("{name}, 0 to 1e{exponent}"),
                &decimals([times[index], times[0] / times[index], peaks[index]]),
            );
        }
    }
    Ok(())
}

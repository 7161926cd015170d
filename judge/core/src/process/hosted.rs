//! A solution that another program starts, as ICPC's `testing_tool.py` and a heuristic contest's `tester` do.
//!
//! That program, the host, really starts a [stand-in](super::stand_in), so its time and memory do not count against
//! the solution. Only the supervisor sees how long the host works, so the supervisor enforces the wall-clock limit.
//! A host may start the solution several times, and each run then has the limits to itself.

use super::job::{End, Hosted, Hosting, Limit, Limits, Run};
use super::stand_in::{Event, Files};
use super::watched::{Watched, LAST_WORD, START_UP, TICK};
use super::{fresh_file, os};
use anyhow::{bail, ensure, Result};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::process::Stdio;
use std::time::{Duration, Instant};

/// One run of the solution. Each `excused` is the wall-clock time so far in which either program was busy, or the
/// host slept on its own turn.
struct Guest {
    id: u32,
    stand_in: u32,
    started: Instant,
    excused_at_start: Duration,
    /// [`os::watching_time`] at the start, and now. The host's figures include it, but it delays neither program.
    watching: Range<Duration>,
    /// A limit that only the supervisor can see it pass.
    exceeded: Option<Limit>,
    was_dismissed: bool,
    run: Option<Run>,
}

impl Guest {
    fn start(id: u32, stand_in: u32, excused_at_start: Duration) -> Self {
        let (started, watched) = (Instant::now(), os::watching_time(stand_in));
        let watching = watched..watched;
        Self {
            id,
            stand_in,
            started,
            excused_at_start,
            watching,
            exceeded: None,
            was_dismissed: false,
            run: None,
        }
    }

    fn deadline(&self, limits: &Limits, excused: Duration) -> Duration {
        let watching = self.watching.end - self.watching.start;
        limits.time + START_UP + excused.saturating_sub(self.excused_at_start + watching)
    }

    fn end(&mut self, run: Run, limits: &Limits, excused: Duration) {
        // The host's figure includes the solution's CPU time, since the solution descends from it.
        let deadline = self.deadline(limits, excused.saturating_sub(run.cpu.unwrap_or_default()));
        self.exceeded = self.exceeded.or((run.elapsed > deadline).then_some(Limit::Time));
        self.run = Some(run);
    }

    /// If the stand-in was killed too, nothing was measured.
    fn run(&self) -> Run {
        let (end, elapsed) = (End::Stopped, self.started.elapsed());
        let unknown =
            Run { end, exceeded: None, elapsed, cpu: None, peak_memory: None, has_limits_stack: true };
        let run = self.run.unwrap_or(unknown);
        Run { exceeded: run.exceeded.or(self.exceeded), ..run }
    }
}

pub fn run(Hosted { host: launch, solution, folder }: Hosted) -> Result<Hosting> {
    let (files, limits) = (Files::in_folder(&folder), &solution.limits);
    fs::write(&files.launch, serde_json::to_string(&solution)?)?;
    File::create(&files.lock)?;
    let mut events = BufReader::new(File::create(&files.events).and_then(|_| File::open(&files.events))?);
    let stdin = launch.stdin.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from);
    let mut host = Watched::start(&launch, stdin, fresh_file(&launch.stdout)?.into())?;

    let (mut guests, mut slept, mut failed) = (Vec::<Guest>::new(), Duration::ZERO, None);
    let mut line = String::new();
    let host_run = loop {
        ensure!(!os::is_abandoned(), "the supervisor process was told to end");
        let (tick, excused_at_start) = (Instant::now(), host.busy_time() + slept);
        let host_has_ended = host.ends_within(TICK)?;
        // Reaping the host would kill the solution, which may still crash or pass a limit.
        let host_run = if host_has_ended && files.stand_in_lives() {
            std::thread::sleep(TICK);
            host.measure();
            None
        } else {
            host.poll(Duration::ZERO, Duration::ZERO)?
        };
        if guests.iter().any(|guest| guest.run.is_none() && host.sleeps_while_awaited_by(guest.id)) {
            slept += tick.elapsed();
        }
        let excused = host.busy_time() + slept;
        for guest in guests.iter_mut().filter(|guest| guest.run.is_none()) {
            guest.watching.end = guest.watching.end.max(os::watching_time(guest.stand_in));
        }

        // A line that is still being written is completed in a later round.
        while events.read_line(&mut line)? > 0 && line.ends_with('\n') {
            match serde_json::from_str(&std::mem::take(&mut line))? {
                Event::Started { id, stand_in } => guests.push(Guest::start(id, stand_in, excused_at_start)),
                Event::Ended { id, run, was_dismissed } => {
                    if let Some(guest) = guests.iter_mut().rfind(|guest| guest.id == id) {
                        guest.was_dismissed |= was_dismissed;
                        guest.end(run, limits, excused);
                    }
                }
                Event::Failed(message) => bail!(message),
            }
        }
        let overflows = solution.stdout.metadata().is_ok_and(|file| file.len() > limits.output);
        for guest in &mut guests {
            let is_late = guest.run.is_none() && guest.started.elapsed() > guest.deadline(limits, excused);
            guest.was_dismissed |= guest.run.is_none() && (host_has_ended || host_run.is_some());
            guest.exceeded =
                overflows.then_some(Limit::Output).or(guest.exceeded).or(is_late.then_some(Limit::Time));
        }
        if let Some(run) = host_run {
            break run;
        }
        if guests.iter().any(|guest| guest.exceeded.is_some() || guest.run.is_some_and(|run| !run.is_clean()))
        {
            File::create(&files.stop)?;
            if failed.get_or_insert_with(Instant::now).elapsed() > LAST_WORD {
                break host.stop()?;
            }
        }
    };

    let slowest = || guests.iter().max_by_key(|guest| guest.run().cpu);
    let decisive = guests.iter().find(|guest| !guest.run().is_clean()).or_else(slowest);
    let was_dismissed = decisive.is_some_and(|guest| guest.was_dismissed);
    Ok(Hosting { host: host_run, solution: decisive.map(Guest::run), was_dismissed })
}

//! Runs the program under test on all cores, and stops at the first input on which it fails.

use crate::system::process::{self, Ending, Limits, Run};
use crate::system::supervisor::Supervisor;
use anyhow::{Context, Result};
use indicatif::ProgressBar;
use std::ffi::OsString;
use std::process::Command;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

/// The runs for each core between two sweeps for stray processes.
const ROUND: usize = 256;

pub struct Runner<'a> {
    pub command: &'a [OsString],
    pub limits: Limits,
    pub supervisor: Supervisor,
    pub slowest_micros: AtomicU64,
}

pub struct Failure {
    pub verdict: String,
    pub input: Vec<u8>,
    pub expected: Option<String>,
    pub run: Run,
}

impl Runner<'_> {
    /// Runs the program once. `judge` gives the reason if its output is wrong.
    pub fn attempt(
        &self,
        args: &[String],
        input: Vec<u8>,
        expected: Option<String>,
        judge: &dyn Fn(&[u8]) -> Result<Option<String>>,
    ) -> Result<Option<Failure>> {
        let run = || {
            let mut command = Command::new(&self.command[0]);
            process::run(command.args(&self.command[1..]).args(args), &input, self.limits)
                .with_context(|| format!("cannot start {}", self.command[0].display()))
        };
        // One slow run may be the fault of a busy machine or a cold disk.
        let run =
            run().and_then(
                |first| if first.ending == Ending::TimeLimit { run() } else { Ok(first) },
            )?;
        self.slowest_micros.fetch_max(run.time.as_micros() as u64, Relaxed);
        let Limits { time, output } = self.limits;
        let verdict = match run.ending {
            Ending::Success => judge(&run.stdout)?.map(|reason| format!("wrong answer: {reason}")),
            Ending::Crash(_) => Some(run.ending.to_string()),
            Ending::TimeLimit => Some(format!("{}: over {} s", run.ending, time.as_secs_f64())),
            Ending::OutputLimit => Some(format!("{}: over {} MiB", run.ending, output >> 20)),
        };
        Ok(verdict.map(|verdict| Failure { verdict, input, expected, run }))
    }

    /// The lowest index below `count` whose attempt fails, whichever core gets there first.
    pub fn first_failure(
        &self,
        count: usize,
        attempt: &(dyn Fn(usize) -> Result<Option<Failure>> + Sync),
    ) -> Result<Option<(usize, Failure)>> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let progress = ProgressBar::new(count as u64);
        for start in (0..count).step_by(ROUND * cores) {
            let (next, end) = (AtomicUsize::new(start), count.min(start + ROUND * cores));
            let work = || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                let mut indices =
                    indices.take_while(|&index| index < end).inspect(|_| progress.inc(1));
                let stop = indices.find_map(|index| Some((index, attempt(index).transpose()?)));
                stop.inspect(|_| next.store(end, Relaxed))
            };
            let first = thread::scope(|scope| {
                // With fewer threads than asked for, it is only slower.
                let helpers =
                    (1..cores).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work));
                let helpers: Vec<_> = helpers.collect();
                let stops = helpers
                    .into_iter()
                    .map(|it| it.join().unwrap_or_else(|it| std::panic::resume_unwind(it)));
                std::iter::once(work()).chain(stops).flatten().min_by_key(|(index, _)| *index)
            });
            self.supervisor.sweep();
            if let Some((index, failure)) = first {
                return Ok(Some((index, failure?)));
            }
        }
        Ok(None)
    }

    pub fn slowest(&self) -> Duration {
        Duration::from_micros(self.slowest_micros.load(Relaxed))
    }
}

//! `knight test`: the smallest input on which a program is wrong.

mod causes;
mod excerpt;
mod fixtures;
mod folder;
mod form;
mod generated;
mod homework;
mod inputs;
mod plan;
mod report;
mod runner;
mod save;
mod shell;
mod starting;
mod tours;
mod worker;

use self::generated::Generated;
use self::report::Finding;
use self::runner::Runner;
use crate::problems::{Problem, PROBLEMS};
use crate::system::meter::{ensure_room, Program};
use crate::system::platform::System;
use crate::system::units::MIB;
use crate::system::{checkout::Checkout, process::Limits, supervisor::Supervisor};
use crate::text::limit::MAX_OUTPUT_BYTES;
use anyhow::{ensure, Result};
use itertools::Itertools;
use knight_oj::io::stop_printing;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

/// The time limit of a solution that has only fixtures.
const SECONDS: f64 = 2.0;

/// Find the smallest input on which a program is wrong
///
/// It gives the program only inputs that the judge could, and holds it to the judge's layout, time
/// and memory. The exit code is 0 if all pass, 1 for a failure, and 2 if it cannot be tested.
#[derive(clap::Args)]
#[command(after_help = format!("\
Examples:
  knight test pawn -- ./mine
  knight test cses1689 --all -- {} mine.py
  knight test tour --loose --save input.txt -- java Main
  knight test tour --size 8 --one-based --input '{{row}}\\n{{col}}' -- ./mine", System::HERE.python()))]
pub struct Args {
    #[arg(help = format!("One of {}; or any with fixtures in this checkout", known_names()))]
    solution: String,
    /// How many inputs to try, the fixtures included [default: up to 1000]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Try every legal input
    #[arg(long, conflicts_with = "cases")]
    all: bool,
    /// The time for one run [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// The memory for one run, in units of 1,048,576 bytes [default: the judge's]
    #[arg(long, value_name = "MB", value_parser = parse_mebibytes)]
    memory_limit: Option<u64>,
    /// Find the tour among any other text, as a board or a list
    #[arg(long)]
    loose: bool,
    /// Write the failing input to this file, which may be new or hold a few lines of numbers
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The program and its arguments, run with no shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    form: form::Form,
}

fn known_names() -> String {
    PROBLEMS.iter().map(|problem| problem.name).join(", ")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number, such as 0.5")
}

/// Gives bytes.
fn parse_mebibytes(text: &str) -> Result<u64, &'static str> {
    match text.parse::<f64>() {
        Ok(mebibytes) if mebibytes > 0.0 && mebibytes.is_finite() => {
            Ok((mebibytes * MIB as f64) as u64)
        }
        _ => Err("expected a positive number, such as 256"),
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let problem = PROBLEMS.iter().find(|problem| problem.name == args.solution);
    ensure!(
        problem.is_some_and(Problem::is_homework) || !args.form.is_given(),
        "--input, --size and --one-based are only for `tour` and `warnsdorff`, not for `{}`",
        args.solution
    );
    if let Some(file) = &args.save {
        save::old_text(file)?;
    }
    let checkout = Checkout::around(Path::new("."));
    let limits = args.limits(problem);
    let (finding, description) = match problem {
        Some(problem) => {
            let test = Generated::new(args, problem, &checkout)?;
            with_runner(args, limits, |runner| test.run(runner))?
        }
        None => {
            let found = fixtures::find(args, &checkout)?;
            with_runner(args, limits, |runner| fixtures::run(&found, &args.command, runner))?
        }
    };
    let printed = writeln!(io::stdout(), "{description}");
    let Finding::Failed(report) = finding else {
        printed.unwrap_or_else(|cause| stop_printing(cause));
        return Ok(ExitCode::SUCCESS);
    };
    // Even if nobody could read the report, the program failed.
    if let Some(file) = &args.save {
        save::save(file, &report.failure.input)?;
    }
    Ok(ExitCode::FAILURE)
}

/// Runs `test`, and gives its finding and the words for that. By then, nothing is left running.
fn with_runner(
    args: &Args,
    limits: Limits,
    test: impl FnOnce(&mut Runner) -> Result<Finding>,
) -> Result<(Finding, String)> {
    ensure_room()?;
    let supervisor = Supervisor::start()?;
    starting::ensure_it_starts(&args.command)?;
    supervisor.sweep();
    let program = Program { words: &args.command, limits };
    let mut runner = Runner::new(program);
    let finding = test(&mut runner)?;
    let description = finding.describe(&runner, program);
    Ok((finding, description))
}

impl Args {
    fn is_loose(&self) -> bool {
        self.loose || self.form.is_given()
    }

    fn limits(&self, problem: Option<&Problem>) -> Limits {
        let seconds = problem.map_or(SECONDS, |problem| problem.seconds);
        let judge = problem.and_then(|problem| problem.judge);
        Limits {
            memory: self.memory_limit.or(judge.map(|judge| judge.mebibytes * MIB)),
            ..Limits::new(
                self.time_limit.unwrap_or(Duration::from_secs_f64(seconds)),
                MAX_OUTPUT_BYTES as u64,
            )
        }
    }
}

//! `knight test`: the smallest input on which a program is wrong.

mod inputs;
mod report;
mod runner;

use self::inputs::Sample;
use self::report::{describe, quoted};
use self::runner::{Failure, Runner};
use crate::printout::Fault;
use crate::problems::judges::{Judge, JUDGES};
use crate::problems::question::Question;
use crate::system::fixture::{diff, fixtures};
use crate::system::terminal::milliseconds;
use crate::system::{checkout::Checkout, process::Limits, supervisor::Supervisor};
use anyhow::{anyhow, bail, ensure, Context, Result};
use indicatif::HumanCount;
use itertools::Itertools;
use knight_oj::io::{print_line, Input};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

const MAX_OUTPUT: u64 = crate::printout::MAX_BYTES as u64;
/// The time limit where no judge sets one.
const SECONDS: f64 = 2.0;
/// How long to look for a smaller failing input.
const SHRINKING: Duration = Duration::from_secs(10);

/// Find the smallest input on which a program is wrong
///
/// It gives the program only inputs that the judge could, and judges them as `check` does. The
/// exit code is 0 if all pass, 1 for a failure, and 2 if the program cannot be tested.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knight test pawn -- ./mine
  knight test cses1689 --all -- python3 mine.py
  knight test tour --loose --save input.txt -- java Main")]
pub struct Args {
    #[arg(help = format!("One of {}; or any solution with fixtures in this checkout", names()))]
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
    /// Find the tour in any output, as `check --loose` does
    #[arg(long)]
    loose: bool,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The program and its arguments, run with no shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

enum Finding {
    /// What passed.
    Passed(String),
    /// With the shell line that repeats it.
    Failed(Failure, String),
}

fn names() -> String {
    JUDGES.iter().map(|judge| judge.name).join(", ")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number, such as 0.5")
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let judge = JUDGES.iter().find(|judge| judge.name == args.solution);
    let seconds = Duration::from_secs_f64(judge.map_or(SECONDS, |judge| judge.seconds));
    let limits = Limits { time: args.time_limit.unwrap_or(seconds), output: MAX_OUTPUT };
    let runner = Runner {
        command: &args.command,
        limits,
        supervisor: Supervisor::start()?,
        slowest_micros: 0.into(),
    };
    let checkout = Checkout::around(Path::new("."));
    let finding = match judge {
        Some(judge) => test_judged(args, judge, &checkout, &runner)?,
        None => test_fixtures(args, &checkout, &runner)?,
    };
    let slowest = milliseconds(runner.slowest());
    drop(runner);
    match finding {
        Finding::Passed(what) => {
            print_line(format!("passed {what}; the slowest took {slowest} ms"))?
        }
        Finding::Failed(failure, repeat) => {
            // Even if nobody reads the report, the program failed.
            let _ = print_line(describe(&failure, &repeat));
            if let Some(file) = &args.save {
                fs::write(file, &failure.input)
                    .with_context(|| format!("cannot write {}", file.display()))?;
            }
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn test_judged(
    args: &Args,
    judge: &Judge,
    checkout: &Checkout,
    runner: &Runner,
) -> Result<Finding> {
    let attempt = |sample: &Sample| {
        let input = judge.text(sample).into_bytes();
        let question = (judge.read)(Input::new(&input[..]))?.with(false, args.loose)?;
        let expected = if let Question::Counts(_, counts) = &question {
            Some(counts.join("\n"))
        } else {
            None
        };
        runner.attempt(&[], input, expected, &|output| match question.judge(output) {
            Ok(_) => Ok(None),
            Err(Fault::Wrong(fault) | Fault::Unreadable(fault)) => Ok(Some(fault)),
            Err(Fault::Io(cause)) => Err(cause.into()),
        })
    };
    let fixtures = checkout.inputs(judge.name);
    let mut tried: BTreeSet<Sample> =
        fixtures.iter().filter_map(|text| judge.parse(text)).collect();
    if args.all {
        tried.extend(judge.every_sample());
    } else {
        judge.add_samples(&mut tried, args.cases.unwrap_or(judge.trials), args.seed);
    }
    let samples = tried.iter().collect_vec();
    let Some((index, mut failure)) =
        runner.first_failure(samples.len(), &|it| attempt(samples[it]))?
    else {
        return Ok(Finding::Passed(coverage(judge, &tried)));
    };

    let (mut smallest, began) = (samples[index].clone(), Instant::now());
    loop {
        let nearby = judge
            .smaller(&smallest)
            .into_iter()
            .filter(|it| tried.insert(it.clone()))
            .collect_vec();
        let attempt =
            |it: usize| if began.elapsed() < SHRINKING { attempt(&nearby[it]) } else { Ok(None) };
        let Some((index, smaller)) = runner.first_failure(nearby.len(), &attempt)? else { break };
        (smallest, failure) = (nearby[index].clone(), smaller);
    }
    let feed = match judge.text(&smallest).trim_end() {
        line if !line.contains('\n') => format!("echo {line}"),
        lines => format!("printf '{}\\n'", lines.replace('\n', "\\n")),
    };
    Ok(Finding::Failed(failure, format!("{feed} | {}", quoted(&args.command))))
}

/// Words what was tried.
fn coverage(judge: &Judge, tried: &BTreeSet<Sample>) -> String {
    let legal =
        judge.every_sample().try_fold(0, |count, it| tried.contains(&it).then_some(count + 1));
    let count = HumanCount(tried.len() as u64);
    match legal {
        Some(legal) if legal == count.0 => format!("all {count} legal inputs"),
        Some(legal) => {
            format!("all {} single cases, and some inputs of several", HumanCount(legal))
        }
        None => format!("{count} inputs"),
    }
}

fn test_fixtures(args: &Args, checkout: &Checkout, runner: &Runner) -> Result<Finding> {
    let solution = &args.solution;
    let Some(mut fixtures) =
        checkout.root.as_ref().and_then(|root| fixtures(root, solution, &[""]).ok())
    else {
        bail!(
            "unknown solution `{solution}`: give one of {}, or one with fixtures in this checkout",
            names()
        );
    };
    ensure!(
        !args.all && !args.loose,
        "--all and --loose need a judge, and {solution} has only fixtures"
    );
    fixtures.sort_by_cached_key(|fixture| fixture.input.metadata().map_or(0, |file| file.len()));
    let attempt = |index: usize| {
        let (input, expected) = fixtures[index].read().map_err(|fault| anyhow!(fault))?;
        let shown = Some(String::from_utf8_lossy(&expected).into_owned());
        runner.attempt(&fixtures[index].args(), input, shown, &|output| {
            Ok(diff(&expected, output).err())
        })
    };
    let Some((index, mut failure)) = runner.first_failure(fixtures.len(), &attempt)? else {
        return Ok(Finding::Passed(format!("{} fixtures", fixtures.len())));
    };
    let fixture = &fixtures[index];
    failure.verdict += &format!("\nfixture:  {}", fixture.name);
    let command =
        args.command.iter().cloned().chain(fixture.args().into_iter().map(OsString::from));
    let [command, input] =
        [command.collect(), vec![fixture.input.clone().into()]].map(|it| quoted(&it));
    Ok(Finding::Failed(failure, format!("{command} < {input}")))
}

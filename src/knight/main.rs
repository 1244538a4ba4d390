//! The companion command: everything that a judge never sees.
#![forbid(unsafe_code)]

mod bundle;
mod check;
mod compare;
mod draw;
mod fixtures;
mod printout;
mod problems;
mod search;
mod solutions;
mod solve;
mod system;
mod test;
mod text;
mod verify;

use clap::Parser;
use knight_oj::io::{report, stop_printing};
use std::process::ExitCode;

/// Bundle, test, check, explore and draw the knight problems
#[derive(Parser)]
#[command(name = "knight", version, after_help = EXAMPLES)]
enum Command {
    Bundle(bundle::Args),
    Test(test::Args),
    Check(check::Args),
    Solve(solve::Args),
    Compare(compare::Args),
    Draw(draw::Args),
}

const EXAMPLES: &str = "\
Examples:
  knight bundle --plain pawn -o main.rs
  knight test pawn -- ./mine
  knight check tour input.txt output.txt
  echo 5 | knight solve --method backtrack --no-prune --stats
  knight compare
  echo 8 | tour | knight draw tour > tour.svg";

fn main() -> ExitCode {
    #[cfg(unix)]
    if system::meter::launcher::is_this_process() {
        return system::meter::launcher::serve().map_or_else(fail, |()| ExitCode::SUCCESS);
    }
    match Command::try_parse() {
        Ok(command) => run(&command).unwrap_or_else(fail),
        Err(usage) if usage.use_stderr() => {
            report(usage.to_string().trim_end());
            // To the caller of a checker, 2 would blame the contestant's output.
            let is_checking = std::env::args_os().nth(1).is_some_and(|word| word == "check");
            ExitCode::from(if is_checking { check::FAILURE } else { 2 })
        }
        Err(help) => {
            help.print().unwrap_or_else(|cause| stop_printing(cause));
            ExitCode::SUCCESS
        }
    }
}

fn run(command: &Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Bundle(args) => bundle::run(args)?,
        Command::Test(args) => return test::run(args),
        Command::Check(args) => return Ok(check::run(args)),
        Command::Solve(args) => solve::run(args)?,
        Command::Compare(args) => compare::run(args)?,
        Command::Draw(args) => draw::run(args)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn fail(error: anyhow::Error) -> ExitCode {
    if system::process::stop_if_interrupted().is_err() {
        return ExitCode::from(system::supervisor::INTERRUPTED_CODE);
    }
    report(format_args!("{error:#}"));
    ExitCode::from(if error.is::<solve::Stopped>() { 3 } else { 2 })
}

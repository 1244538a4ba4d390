//! The companion command: everything that a judge never sees.
#![forbid(unsafe_code)]

mod bundle;
mod check;
mod compare;
mod draw;
mod printout;
mod problems;
mod search;
mod solve;
mod system;
mod test;

use clap::Parser;
use knight_oj::io::{self, report};
use std::process::ExitCode;
use std::sync::atomic::Ordering;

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
    let done = |()| ExitCode::SUCCESS;
    let result = match Command::try_parse() {
        Ok(Command::Bundle(args)) => bundle::run(&args).map(done),
        Ok(Command::Test(args)) => test::run(&args),
        Ok(Command::Check(args)) => return check::run(&args),
        Ok(Command::Solve(args)) => solve::run(&args).map(done),
        Ok(Command::Compare(args)) => compare::run(&args).map(done),
        Ok(Command::Draw(args)) => draw::run(&args).map(done),
        Err(usage) if usage.use_stderr() => {
            report(usage.to_string().trim_end());
            // To the caller of a checker, 2 would blame the contestant's output.
            let checking = std::env::args_os().nth(1).is_some_and(|word| word == "check");
            return ExitCode::from(if checking { check::FAILURE } else { 2 });
        }
        Err(help) => help.print().map(done).map_err(|cause| io::Error::Output(cause).into()),
    };
    match result.map_err(anyhow::Error::downcast::<io::Error>) {
        Ok(code) => code,
        // As shells report a program that Ctrl-C ended.
        _ if system::process::INTERRUPTED.load(Ordering::Relaxed) => ExitCode::from(130),
        Err(Ok(error)) => io::run(|| Err(error)),
        Err(Err(error)) => {
            report(format_args!("{error:#}"));
            ExitCode::from(if error.is::<solve::Stopped>() { 3 } else { 2 })
        }
    }
}

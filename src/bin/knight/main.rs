//! The companion command: everything that a judge never sees.

mod bundle;
mod check;
mod compare;
mod draw;
mod path;
mod scanner;
mod searching;
mod solve;

// Built into the tests, so that the stand-in is formatted, linted and compared with the real one.
#[cfg(test)]
#[path = "bundle/proconio/mod.rs"]
mod proconio;

use clap::Parser;
use knight_oj::io;
use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

/// Bundle, check, explore and draw the knight problems
#[derive(Parser)]
#[command(name = "knight", version, after_help = EXAMPLES)]
enum Command {
    Bundle(bundle::Args),
    Check(check::Args),
    Solve(solve::Args),
    Compare(compare::Args),
    Draw(draw::Args),
}

const EXAMPLES: &str = "\
Examples:
  knight bundle pawn > main.rs
  knight check tour input.txt output.txt
  echo 8 | knight solve --method backtrack --stats
  knight compare
  echo 8 | tour | knight draw tour > tour.svg";

fn main() -> ExitCode {
    let result = match Command::try_parse() {
        Ok(Command::Bundle(args)) => bundle::run(&args),
        Ok(Command::Check(args)) => return check::run(&args),
        Ok(Command::Solve(args)) => solve::run(&args),
        Ok(Command::Compare(args)) => compare::run(&args),
        Ok(Command::Draw(args)) => draw::run(&args),
        Err(usage) if usage.use_stderr() => {
            report(usage.to_string().trim_end());
            // To the caller of a checker, 2 would blame the contestant's output.
            let checking = std::env::args_os().nth(1).is_some_and(|word| word == "check");
            return ExitCode::from(if checking { check::FAILURE } else { 2 });
        }
        Err(help) => help.print().map_err(|cause| io::Error::Output(cause).into()),
    };
    match result.map_err(anyhow::Error::downcast::<io::Error>) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Ok(error)) => io::run(|| Err(error)),
        Err(Err(error)) => {
            report(format_args!("{error:#}"));
            ExitCode::from(if error.is::<solve::Stopped>() { 3 } else { 2 })
        }
    }
}

/// `eprintln!` without its panic.
fn report(line: impl Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

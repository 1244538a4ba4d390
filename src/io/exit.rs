//! How a solution ends: with an answer, bad input or a failed write.

use crate::solver::OutOfRange;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::{error, fmt};

/// Why a solution gave no answer. It displays as one line.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input is not in the problem's format.
    Input(String),
    /// Stdout refused the answer.
    Output(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Input(fault) => write!(f, "bad input: {fault}"),
            Error::Output(cause) => write!(f, "cannot write the output: {cause}"),
        }
    }
}

impl error::Error for Error {}

impl From<String> for Error {
    /// Bad input, with what is wrong.
    fn from(fault: String) -> Error {
        Error::Input(fault)
    }
}

impl From<OutOfRange> for Error {
    fn from(fault: OutOfRange) -> Error {
        Error::Input(fault.to_string())
    }
}

/// Runs a solution and reports its error on stderr. The exit code is 0 for an answer or a
/// closed pipe, 2 for bad input and 1 for any other failed write.
///
/// ```no_run
/// use knight_oj::io::{print_line, run, Input};
///
/// fn main() -> std::process::ExitCode {
///     run(|| {
///         let [a, b] = Input::stdin().numbers("`a b`", [("a", 0..=99), ("b", 0..=99)])?;
///         print_line(a + b)
///     })
/// }
/// ```
pub fn run(solution: impl FnOnce() -> Result<(), Error>) -> ExitCode {
    let Err(error) = solution() else { return ExitCode::SUCCESS };
    let code = match &error {
        Error::Output(cause) if cause.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Error::Output(_) => 1,
        Error::Input(_) => 2,
    };
    report(error);
    ExitCode::from(code)
}

/// Like `println!`, but a failed write is an error instead of a panic.
pub fn print_line(line: impl fmt::Display) -> Result<(), Error> {
    writeln!(io::stdout(), "{line}").map_err(Error::Output)
}

/// Like `eprintln!`, but a failed write is ignored, since there is nowhere left to report it.
pub fn report(line: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

//! `knight check`: a checker with testlib's first three arguments and its exit codes.

use crate::printout::{decoded, Fault, Printout};
use crate::problems::judges::Judge;
use crate::problems::question::Verdict;
use crate::problems::scanner::Scanner;
use anyhow::{bail, ensure, Context, Result};
use knight_oj::io::{report, Input};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub const FAILURE: u8 = 3;

/// Judge anyone's output for an input
///
/// The verdict goes to stderr. The exit code is 0 for accepted, 1 for a wrong answer, 2 for
/// unreadable output, and 3 for the checker's own failure. A board may have up to 50,000,000
/// squares. Any one file may be `-`, for stdin.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ./my_tour < input.txt | knight check tour input.txt -
  ./my_tour | knight check --loose tour input.txt -
  oj test -c ./my_tour --judge-command 'knight check cses1689'")]
pub struct Args {
    /// Whose format the files are in
    solution: Judge,
    /// The problem's input
    input: PathBuf,
    /// The output to judge
    output: PathBuf,
    /// A reference answer. None is needed; a wrong one is the checker's failure
    // Not a PathBuf: oj passes an empty string when it has no answer.
    answer: Option<OsString>,
    /// Require the tour to end a knight's move from its start
    #[arg(long)]
    closed: bool,
    /// Find the tour among any other text: a board or a list, from 0 or 1, and from any start
    #[arg(long)]
    loose: bool,
}

pub fn run(args: &Args) -> ExitCode {
    let (code, verdict) =
        check(args).unwrap_or_else(|error| (FAILURE, format!("cannot check: {error:#}")));
    report(verdict);
    ExitCode::from(code)
}

fn check(args: &Args) -> Result<(u8, String)> {
    let answer = args.answer.as_ref().filter(|answer| !answer.is_empty()).map(Path::new);
    let files = [args.input.as_path(), &args.output].into_iter().chain(answer);
    ensure!(
        files.filter(|&file| file == Path::new("-")).count() <= 1,
        "only one file can be stdin"
    );

    let input = Input::new(BufReader::new(open(&args.input)?));
    let question = (args.solution.read)(input)?.with(args.closed, args.loose)?;
    if let Some(answer) = answer {
        // Judges often leave the answer file empty when a checker does not need it.
        let judge = |mut file: Box<dyn Read>| {
            let head = Printout::head(&mut file)?;
            let is_blank = Scanner::is_blank(&mut decoded(&head[..])?);
            if is_blank {
                Ok(String::new())
            } else {
                question.judge(head.chain(file))
            }
        };
        if let (1.., verdict) = verdict(judge(open(answer)?), answer)? {
            bail!("the reference answer {} is itself rejected: {verdict}", answer.display());
        }
    }
    verdict(question.judge(open(&args.output)?), &args.output)
}

fn verdict(judged: Verdict, file: &Path) -> Result<(u8, String)> {
    match judged {
        Ok(what) => Ok((0, format!("accepted: {what}"))),
        Err(Fault::Wrong(fault)) => Ok((1, format!("wrong answer: {fault}"))),
        Err(Fault::Unreadable(fault)) => Ok((2, format!("unreadable output: {fault}"))),
        Err(Fault::Io(cause)) => {
            Err(cause).with_context(|| format!("cannot judge {}", file.display()))
        }
    }
}

fn open(file: &Path) -> Result<Box<dyn Read>> {
    if file == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(file).with_context(|| format!("cannot open {}", file.display()))?))
}

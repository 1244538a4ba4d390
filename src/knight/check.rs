//! `knight check`: a checker with testlib's first three arguments, and its meanings for exit codes.

use crate::printout::Printout;
use crate::problems::{is_blank, Accepted, Problem, Question, Verdict};
use crate::text::limit::head;
use crate::verify::Fault;
use anyhow::{bail, ensure, Context, Result};
use knight_oj::io::report;
use knight_oj::solver::Kind;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const ACCEPTED: u8 = 0;
const WRONG: u8 = 1;
const UNREADABLE: u8 = 2;
pub const FAILURE: u8 = 3;
const STDIN: &str = "-";

/// Judge anyone's output for an input
///
/// The verdict goes to stderr. The exit code is 0 for accepted, 1 for a wrong answer, 2 for
/// unreadable output, and 3 for the checker's own failure. A board may have up to 50,000,000
/// squares. Any one file may be `-`, for stdin. With no files, `check tour` finds a tour and its
/// board in stdin.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ./my_tour | knight check tour
  ./my_tour < input.txt | knight check tour input.txt -
  ./my_tour | knight check --loose tour input.txt -
  oj test -c ./my_tour --judge-command 'knight check cses1689'")]
pub struct Args {
    /// Whose format the files are in
    solution: Problem,
    /// The problem's input
    #[arg(requires = "output")]
    input: Option<PathBuf>,
    /// The output to judge
    output: Option<PathBuf>,
    /// A reference answer. None is needed; a wrong one is the checker's failure
    answer: Option<PathBuf>,
    /// Require the tour to end a knight's move from its start
    #[arg(long)]
    closed: bool,
    /// Find the tour among any other text: a board or a list, counted from 0 or 1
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
    let kind = if args.closed { Kind::Closed } else { Kind::Open };
    let (Some(input), Some(output)) = (&args.input, &args.output) else {
        let name = args.solution.name;
        ensure!(args.solution.is_homework(), "{name} needs the files <INPUT> and <OUTPUT>");
        ensure!(!io::stdin().is_terminal(), "give <INPUT> and <OUTPUT>, or pipe a tour in");
        return worded(judge_without_input(kind), Path::new("stdin"));
    };
    let answer = args.answer.as_deref();
    let files = [input.as_path(), output].into_iter().chain(answer);
    ensure!(
        files.filter(|&file| file == Path::new(STDIN)).count() <= 1,
        "only one file can be stdin"
    );

    let question = args.solution.question(&start_of(&mut open(input)?, input)?)?;
    let question = question.with(kind, args.loose)?;
    if let Some(answer) = answer {
        check_reference(&question, answer)?;
    }
    worded(question.judge(open(output)?), output)
}

fn judge_without_input(kind: Kind) -> Verdict {
    Ok(Printout::read(io::stdin())?.attempts(kind)?.judge(kind)?.into())
}

fn check_reference(question: &Question, answer: &Path) -> Result<()> {
    let mut file = open(answer)?;
    let start = start_of(&mut file, answer)?;
    // Judges often leave the answer file empty when a checker does not need it.
    if is_blank(&start) {
        return Ok(());
    }
    let (code, verdict) = worded(question.judge(start.chain(file)), answer)?;
    if code != ACCEPTED {
        bail!("the reference answer {} is itself rejected: {verdict}", answer.display());
    }
    Ok(())
}

/// The exit code and the words for a verdict on `file`.
fn worded(verdict: Verdict, file: &Path) -> Result<(u8, String)> {
    Ok(match verdict {
        Ok(Accepted { what, objection: None, .. }) => (ACCEPTED, format!("accepted: {what}")),
        Ok(Accepted { what, objection: Some(objection), .. }) => {
            (ACCEPTED, format!("accepted: {what}; but `knight test` would refuse it: {objection}"))
        }
        Err(Fault::Wrong(fault)) => (WRONG, format!("wrong answer: {fault}")),
        Err(Fault::Io(cause)) => bail!("cannot judge {}: {cause}", file.display()),
        Err(fault) => (UNREADABLE, format!("unreadable output: {fault}")),
    })
}

fn open(file: &Path) -> Result<Box<dyn Read>> {
    if file == Path::new(STDIN) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(file).with_context(|| format!("cannot open {}", file.display()))?))
}

fn start_of(reader: &mut dyn Read, file: &Path) -> Result<Vec<u8>> {
    head(reader).with_context(|| format!("cannot read {}", file.display()))
}

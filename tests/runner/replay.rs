//! Runs a program on one case, and judges what it prints.

use super::verdict::verdict;
use crate::common::fixture::root;
use crate::common::knight::fixtures::Fixture;
use crate::common::knight::text::escaping::visible;
use crate::common::process::capture_bytes;
use itertools::Itertools;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};
use std::process::Command;
use std::time::Duration;

const SHOWN_LINES: usize = 10;
const SHOWN_COLUMNS: usize = 200;

/// A program to replay a case through.
pub struct Program {
    /// The solution whose problem it answers.
    pub solution: String,
    pub file: PathBuf,
    /// The shell commands that build it, if any, and the one that starts it, from the project's root.
    pub commands: Vec<String>,
    pub patience: Duration,
}

impl Program {
    /// A failure comes with all that it takes to mend it.
    pub fn replay(&self, case: &Fixture) -> Result<(), String> {
        let (input, expected, args) = (case.input()?, case.expected()?, case.args()?);
        let judge = |output: Vec<u8>| verdict(&self.solution, &input, &expected, &output);
        let Err(fault) = self.output(&args, &input).and_then(judge) else { return Ok(()) };
        Err(format!(
            "input:    {}\n{}\nexpected: {}\n{fault}\nrepeat:   {}",
            shown(&case.input_file),
            start_of(&input),
            shown(&case.answer_files[0]),
            self.shell_line(case, &args),
        ))
    }

    fn output(&self, args: &[String], input: &[u8]) -> Result<Vec<u8>, String> {
        #[cfg(unix)]
        crate::common::knight::system::process::let_stack_grow(None);
        let run = capture_bytes(Command::new(&self.file).args(args), input, self.patience)?;
        if run.code != Some(0) {
            let ending = run.code.map_or("a signal".into(), |code| format!("exit code {code}"));
            return Err(format!("ended with {ending}\n{}", start_of(&run.stderr)));
        }
        Ok(run.stdout)
    }

    fn shell_line(&self, case: &Fixture, args: &[String]) -> String {
        let mut commands = self.commands.clone();
        let start = commands.pop().unwrap();
        let args = args.iter().map(|word| shlex::try_quote(word).unwrap_or_default());
        let start = [start.into()].into_iter().chain(args).join(" ");
        commands.push(case.shell_line(&start, shown(&case.input_file).as_ref()));
        commands.join(" && ")
    }
}

fn shown(file: &Path) -> String {
    file.strip_prefix(root()).unwrap_or(file).display().to_string().replace(MAIN_SEPARATOR, "/")
}

/// The first lines, indented, with an escape for whatever would be invisible.
fn start_of(bytes: &[u8]) -> String {
    let cut = |line: &str| {
        let more = if line.chars().count() > SHOWN_COLUMNS { "..." } else { "" };
        line.chars().take(SHOWN_COLUMNS).join("") + more
    };
    let text = visible(bytes).replace("\\r\n", "\n");
    let mut lines = text.lines().take(SHOWN_LINES).map(cut).collect_vec();
    match text.lines().count() {
        0 => lines.push("(nothing)".to_string()),
        1..=SHOWN_LINES => {}
        count => lines.push(format!("... ({count} lines in all)")),
    }
    lines.iter().map(|line| format!("    {line}")).join("\n")
}

//! Replays the pairs in `inputs/` and `expected/`, with the code that `knight test` uses.

use super::knight::fixtures::{self as shared, diff};
use super::knight::text::{decoding::decode, escaping::visible};
use super::process::{binary, capture_bytes, PATIENCE};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};
use std::process::Command;
use std::time::Duration;

pub use shared::{Fixture, Side};

const SHOWN_LINES: usize = 10;
const SHOWN_COLUMNS: usize = 200;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every program that has a source or a fixture. Any other entry in `inputs/` or `expected/` is
/// taken for one too, and so fails.
pub fn programs(root: &Path) -> BTreeSet<String> {
    let entries = |folder: &str| match root.join(folder) {
        folder if folder.exists() => fs::read_dir(folder).unwrap().map(Result::unwrap).collect(),
        _ => Vec::new(),
    };
    let names = |folder| entries(folder).into_iter().map(|entry| PathBuf::from(entry.file_name()));
    let sources = names("src/bin").map(|file| file.with_extension(""));
    let all = sources.chain(names("inputs")).chain(names("expected"));
    all.filter(|name| !shared::is_hidden(name)).map(|name| name.display().to_string()).collect()
}

/// Every case of `program`, within its judge's limits or beyond them. Having none is an error.
pub fn cases(root: &Path, program: &str) -> Result<Vec<Fixture>, String> {
    let cases = shared::fixtures(root, program)?;
    if cases.is_empty() {
        return Err(format!("no cases: add a pair to inputs/{program} and expected/{program}"));
    }
    Ok(cases)
}

impl Side {
    /// The file as a clean one would be, however it was saved.
    pub fn text(&self) -> String {
        let decoded = decode(&self.read().unwrap());
        diff::lines(&decoded)
            .iter()
            .map(|line| format!("{}\n", String::from_utf8_lossy(line)))
            .join("")
    }

    /// `None` unless the file is clean: whole numbers and blanks, in ASCII.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        let text = String::from_utf8(self.read().ok()?).ok()?;
        text.split_ascii_whitespace().map(|word| word.parse().ok()).collect()
    }
}

/// A program to replay a case through.
pub struct Program {
    pub file: PathBuf,
    /// The shell line that builds and starts it, from the project's root.
    pub line: String,
    pub patience: Duration,
}

impl Program {
    /// One of this package's binaries.
    pub fn built_by_cargo(name: &str) -> Program {
        let line = format!("cargo run -q --bin {name} --");
        Program { file: binary(name), line, patience: PATIENCE }
    }
}

impl Fixture {
    /// A failure comes with all that it takes to mend it.
    pub fn replay(&self, program: &Program) -> Result<(), String> {
        let (input, expected) = (self.input.read()?, self.expected.read()?);
        let Err(fault) = self.run(program, &input, &expected) else { return Ok(()) };
        let (input_file, expected_file) = (shown(self.input.path()?), shown(self.expected.path()?));
        let words = self.args.iter().map(|word| format!(" {}", quoted(word))).join("");
        Err(format!(
            "input:    {input_file}\n{}\nexpected: {expected_file}\n{fault}\n\
             repeat:   {}{words} < {}",
            start_of(&input),
            program.line,
            quoted(&input_file),
        ))
    }

    fn run(&self, program: &Program, input: &[u8], expected: &[u8]) -> Result<(), String> {
        #[cfg(unix)]
        super::process::let_stack_grow(None);
        let mut command = Command::new(&program.file);
        let run = capture_bytes(command.args(&self.args), input, program.patience)?;
        if run.code != Some(0) {
            let ending = run.code.map_or("a signal".into(), |code| format!("exit code {code}"));
            return Err(format!("ended with {ending}\n{}", start_of(&run.stderr)));
        }
        diff::diff(&decode(expected), &run.stdout)
    }
}

fn shown(file: &Path) -> String {
    file.strip_prefix(root()).unwrap_or(file).display().to_string().replace(MAIN_SEPARATOR, "/")
}

fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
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

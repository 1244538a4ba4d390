//! Asks the local rustc whether code builds, and takes its complaint apart.

use crate::system::platform::is_killed;
use crate::system::process::{self, Ending, Limits};
use anyhow::{bail, Context, Result};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

pub const OTHER_FILE: &str =
    "a bundle cannot read another file: paste it in, a module as `mod name { ... }`";
/// What rustc calls code that comes through stdin.
pub const FILE_NAME: &str = "<anon>";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Warnings {
    Shown,
    Hidden,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Builds,
    Refused,
    /// rustc itself was killed, as when its stack overflows.
    Crashed,
    TimedOut,
    /// There is no rustc to ask.
    Missing,
}

pub struct Answer {
    pub outcome: Outcome,
    pub diagnostics: Vec<Diagnostic>,
}

/// One error or warning.
pub struct Diagnostic {
    pub is_error: bool,
    /// Such as `E0432`.
    pub code: Option<String>,
    /// The line and column that it points at, from 1.
    pub place: Option<(usize, usize)>,
    /// All of it, as rustc prints it.
    pub text: String,
}

impl Answer {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.is_error)
    }

    /// Whether rustc said anything about the code, as one that lacks the edition does not.
    pub fn blames_code(&self) -> bool {
        self.outcome == Outcome::Crashed || self.errors().any(|error| error.place.is_some())
    }
}

/// Type-checks `code`. It comes through stdin, so that the folder is empty.
pub fn ask(code: &str, edition: &str, warnings: Warnings, time: Duration) -> Result<Answer> {
    let folder = tempfile::tempdir().context("cannot use the temporary folder")?;
    let mut rustc = Command::new("rustc");
    rustc.args(["-", "--emit=metadata,dep-info=read.d", "--color=never", "--edition", edition]);
    rustc.current_dir(&folder);
    if warnings == Warnings::Hidden {
        rustc.arg("-Awarnings");
    }
    // `cargo run` sets these, and no judge does.
    for (key, _) in env::vars_os() {
        if key.to_string_lossy().starts_with("CARGO_PKG") || key == "CARGO_MANIFEST_DIR" {
            rustc.env_remove(key);
        }
    }
    let run = match process::run(&mut rustc, code.as_bytes(), Limits::new(time, 1 << 20)) {
        Ok(run) => run,
        Err(cause) if cause.kind() == io::ErrorKind::Interrupted => return Err(cause.into()),
        Err(_) => return Ok(Answer { outcome: Outcome::Missing, diagnostics: Vec::new() }),
    };
    let outcome = match run.ending {
        Ending::Success => Outcome::Builds,
        Ending::TimeLimit => Outcome::TimedOut,
        Ending::Crash(status) if is_killed(status.code()) => Outcome::Crashed,
        _ => Outcome::Refused,
    };
    if outcome == Outcome::Builds {
        // An absolute path finds its file here, but not on the judge.
        let rules = fs::read_to_string(folder.path().join("read.d")).unwrap_or_default();
        let files = rules.lines().next().and_then(|rule| rule.split_once(": "));
        if let Some((_, files)) = files.filter(|(_, files)| !files.is_empty()) {
            bail!("it reads {files}\nhelp: {OTHER_FILE}");
        }
    }
    Ok(Answer { outcome, diagnostics: diagnostics(&String::from_utf8_lossy(&run.stderr)) })
}

/// Each begins with a line such as `error[E0432]: ...`, and points with ` --> <anon>:2:5`.
fn diagnostics(stderr: &str) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = Vec::new();
    for line in stderr.lines() {
        let label = line.split_once(':').map_or("", |(label, _)| label);
        let (level, code) = match label.split_once('[') {
            Some((level, code)) => (level, Some(code.trim_end_matches(']').to_string())),
            None => (label, None),
        };
        if level == "error" || level == "warning" {
            let is_error = level == "error";
            found.push(Diagnostic { is_error, code, place: None, text: String::new() });
        }
        if let Some(current) = found.last_mut() {
            current.place = current.place.or_else(|| place(line));
            current.text += line;
            current.text.push('\n');
        }
    }
    found
}

/// The line and column, if this line of rustc's points into the code.
pub fn place(text: &str) -> Option<(usize, usize)> {
    let (_, numbers) = text.split_once(FILE_NAME)?;
    let (line, column) = numbers.strip_prefix(':')?.split_once(':')?;
    Some((line.parse().ok()?, column.parse().ok()?))
}

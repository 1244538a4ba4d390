//! Asks the local rustc whether code builds.

use super::diagnostic::{Diagnostic, Level, FILE_NAME};
use crate::system::process::{self, Ending, Limits};
use crate::system::{meter::no_room, platform::is_killed};
use anyhow::{Context, Result};
use std::cell::RefCell;
use std::collections::HashMap;
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;
use std::{env, fs};

pub const OTHER_FILE: &str =
    "a bundle cannot read another file: paste it in, a module as `mod name { ... }`";
pub const NO_RUSTC: &str =
    "a bundle has to be checked, and there is no working rustc on the PATH, so install Rust";
/// How much of its report is kept. Each error quotes whole lines of the code.
const MAX_REPORT: u64 = 16 << 20;

/// How rustc is to treat the code.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Settings {
    pub depth: Depth,
    pub edition: &'static str,
    pub warnings: Warnings,
    pub switch: Option<Switch>,
}

/// A name for `#[cfg]` that is not set on most judges, but is in some builds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Switch {
    pub name: &'static str,
    pub set_by: &'static str,
    flag: &'static str,
}

pub const SWITCHES: [Switch; 2] = [
    Switch { name: "ONLINE_JUDGE", set_by: "Codeforces", flag: "--cfg=ONLINE_JUDGE" },
    Switch { name: "debug_assertions", set_by: "rustc without -O", flag: "-Cdebug-assertions=on" },
];

impl Settings {
    pub fn of(edition: &'static str, depth: Depth) -> Settings {
        Settings { edition, depth, warnings: Warnings::Hidden, switch: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Depth {
    /// It takes under half the time, but misses errors such as the overflow in `1 << 60`.
    TypeCheck,
    Compile,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Warnings {
    Shown,
    Hidden,
}

#[derive(PartialEq, Eq)]
pub enum Outcome {
    Builds,
    Refused,
    /// rustc itself was killed, as when its stack overflows.
    Crashed,
    TimedOut,
    /// It builds here only because it finds these files by their absolute paths.
    Reads(String),
}

pub struct Answer {
    pub outcome: Outcome,
    pub diagnostics: Vec<Diagnostic>,
}

impl Answer {
    pub fn builds(&self) -> bool {
        self.outcome == Outcome::Builds
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.level == Level::Error)
    }

    /// Whether rustc said anything about the code, as one that lacks the edition does not.
    pub fn blames_code(&self) -> bool {
        matches!(self.outcome, Outcome::Crashed | Outcome::Reads(_))
            || self.errors().any(|error| error.place().is_some())
    }
}

/// Remembers its answers, so that nothing is asked twice.
#[derive(Default)]
pub struct Rustc {
    answers: RefCell<HashMap<(String, Settings), Rc<Answer>>>,
}

impl Rustc {
    pub fn ask(&self, code: &str, settings: Settings, time: Duration) -> Result<Rc<Answer>> {
        if let Some(answer) = self.recall(code, settings) {
            return Ok(answer);
        }
        let answer = Rc::new(run(code, settings, time)?);
        self.answers.borrow_mut().insert((code.to_string(), settings), Rc::clone(&answer));
        Ok(answer)
    }

    /// An earlier answer. That of a compilation does for a type check too.
    pub fn recall(&self, code: &str, settings: Settings) -> Option<Rc<Answer>> {
        let earlier = |depth| {
            self.answers.borrow().get(&(code.to_string(), Settings { depth, ..settings })).cloned()
        };
        earlier(Depth::Compile).or_else(|| earlier(settings.depth))
    }
}

/// rustc starts in the current folder, since that may pin its version. The code lies alone in a new
/// folder, so that a relative path finds nothing there, as on a judge.
fn run(code: &str, settings: Settings, time: Duration) -> Result<Answer> {
    let folder = tempfile::tempdir().with_context(no_room)?;
    let file = folder.path().join(FILE_NAME);
    fs::write(&file, code).with_context(no_room)?;
    let mut rustc = Command::new("rustc");
    rustc.arg(&file).arg("-o").arg(file.with_extension(""));
    rustc.arg(match settings.depth {
        Depth::TypeCheck => "--emit=metadata,dep-info",
        // `mir` would be quicker, but takes gigabytes to print a large static array.
        Depth::Compile => "--emit=obj,dep-info",
    });
    // Judges optimise, which turns these off.
    rustc.arg("-Cdebug-assertions=off").args(settings.switch.map(|switch| switch.flag));
    rustc.args(["--edition", settings.edition, "--error-format=json"]);
    if settings.warnings == Warnings::Hidden {
        rustc.arg("-Awarnings");
    }
    // `cargo run` sets these, and no judge does.
    for (key, _) in env::vars_os() {
        if key.to_string_lossy().starts_with("CARGO_PKG") || key == "CARGO_MANIFEST_DIR" {
            rustc.env_remove(key);
        }
    }
    let run = process::run(&mut rustc, b"", Limits::new(time, MAX_REPORT)).context(NO_RUSTC)?;
    let rules = fs::read_to_string(file.with_extension("d")).unwrap_or_default();
    let first_rule = rules.lines().next().unwrap_or_default();
    let (_, other_files) = first_rule.split_once(FILE_NAME).unwrap_or_default();
    let outcome = match run.ending {
        Ending::Success if other_files.is_empty() => Outcome::Builds,
        Ending::Success => Outcome::Reads(other_files.trim().to_string()),
        Ending::TimeLimit => Outcome::TimedOut,
        Ending::Crash(status) if is_killed(status.code()) => Outcome::Crashed,
        _ => Outcome::Refused,
    };
    // The user never sees that folder, so no message should name it.
    let prefix = serde_json::to_string(&folder.path().join(""))?;
    let report = String::from_utf8_lossy(&run.stderr).replace(prefix.trim_matches('"'), "");
    // Any other line, such as one from rustup, is passed over.
    let diagnostics = report.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    Ok(Answer { outcome, diagnostics })
}

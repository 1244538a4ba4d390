//! Replays the pairs in `inputs/` and `expected/`, with the code that `knight test` uses.

#[path = "../../src/knight/system/diff.rs"]
mod diff;
#[path = "../../src/knight/system/fixture.rs"]
mod shared;

use super::process::capture;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub use shared::{fixtures, Fixture, Side};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every program that has a source or a fixture.
pub fn programs(root: &Path) -> BTreeSet<String> {
    let names = |folder: &&str| shared::names(&root.join(folder), |_| true);
    ["src/bin", "inputs", "expected"].iter().flat_map(names).collect()
}

/// Every case of `program`, within its judge's limits or beyond them.
pub fn cases(root: &Path, program: &str) -> Result<Vec<Fixture>, String> {
    fixtures(root, program, &["", "beyond/"])
}

impl Side {
    /// The file as a clean one would be, however it was saved.
    pub fn text(&self) -> String {
        diff::lines(&diff::decoded(&self.read().unwrap())).join("\n") + "\n"
    }
}

impl Fixture {
    pub fn replay(&self, program: &Path, patience: Duration) -> Result<(), String> {
        let (input, expected) = (self.input.read()?, self.expected.read()?);
        let run = capture(Command::new(program).args(self.args()), &input, patience)?;
        if run.code != Some(0) {
            let ending = run.code.map_or("a signal".into(), |code| format!("exit code {code}"));
            return Err(format!("ended with {ending}\n{}", run.stderr));
        }
        diff::diff(&diff::decoded(&expected), run.stdout.as_bytes())
    }
}

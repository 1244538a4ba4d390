//! The checkout's cases, for the tests that use them as data. `tests/fixtures.rs` runs them.

use super::knight::fixtures::{diff::expected_lines, inventory, Fixture};
use itertools::Itertools;
use std::path::Path;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The whole cases of `program`, within its judge's limits or beyond them.
pub fn cases(program: &str) -> Vec<Fixture> {
    let mut cases = inventory(root(), program).fixtures;
    cases.retain(|case| case.expected().is_ok());
    assert!(!cases.is_empty(), "{program} has no cases");
    cases
}

impl Fixture {
    /// The answer as a clean file would hold it, however it was saved.
    pub fn clean_answer(&self) -> String {
        let expected = self.expected().unwrap();
        let lines = expected_lines(&expected).into_iter().map(String::from_utf8_lossy);
        lines.map(|line| format!("{line}\n")).join("")
    }

    /// `None` unless the input is clean: whole numbers and blanks, in ASCII.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        let text = String::from_utf8(self.input().ok()?).ok()?;
        text.split_ascii_whitespace().map(|word| word.parse().ok()).collect()
    }
}

//! The checkout's cases, for the tests that use them as data. `tests/fixtures.rs` runs them.

use super::knight::fixtures::{diff::expected_lines, inventory, Fixture};
use itertools::Itertools;
use std::path::Path;

/// The checkout. Cargo runs the tests in it, and `src/build.rs` has them rebuilt if it has moved.
pub fn root() -> &'static Path {
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert!(
        built_in.canonicalize().ok() == Path::new(".").canonicalize().ok(),
        "these tests were built for {}: run `cargo test` to build them for this folder",
        built_in.display()
    );
    built_in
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

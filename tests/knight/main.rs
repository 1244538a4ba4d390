//! The companion command, through its binary.

mod bundle;
mod check;
#[path = "../common/mod.rs"]
mod common;
mod compare;
mod draw;
mod solve;

use common::process::{binary, capture, Run, PATIENCE};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

/// Runs `knight` away from the checkout, in a new folder that holds `files`.
fn knight(args: &[&str], files: &[(&str, &[u8])], stdin: &[u8]) -> Run {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    capture(Command::new(binary("knight")).current_dir(&folder).args(args), stdin, PATIENCE)
        .unwrap()
}

/// Warnsdorff's tour of 5×5 from the corner.
const FIVE: &str = include_str!("../../expected/tour/warnsdorff-5x5.txt");

#[test]
fn every_help_shows_examples() {
    for command in ["", "bundle", "check", "solve", "compare", "draw"] {
        let help = common::process::run(&format!("knight {command} --help"), "").answer();
        assert!(help.contains("Examples:"), "{help}");
    }
}

//! The companion command, through its binary.

mod common;
mod runner;
mod knight {
    pub mod bundle;
    pub mod check;
    pub mod compare;
    pub mod draw;
    pub mod solve;
    pub mod test;
}

use common::folder_with;
use common::process::{binary, capture, Run, PATIENCE};
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

/// `knight test` tries the fixtures of the checkout around it, and the real ones are the user's.
/// So it is tested in this one, which holds `files` as well.
fn checkout_with(files: &[(&str, &[u8])]) -> TempDir {
    let own: [(&str, &[u8]); 7] = [
        ("Cargo.toml", b"name = \"knight-oj\""),
        ("src/lib.rs", b""),
        ("inputs/pawn/sample.txt", b"6 6 3 3"),
        ("inputs/tour/corner.txt", b"5 0 0"),
        ("inputs/timus1298/smallest-tour.txt", b"5"),
        ("inputs/sgu468/small.txt", b"6"),
        ("inputs/acwing1116/two-cases.txt", b"2\n1 1 0 0\n3 4 0 0"),
    ];
    folder_with(&[&own, files].concat())
}

fn knight_in(folder: &Path, args: &[&str], stdin: &[u8]) -> Run {
    capture(Command::new(binary("knight")).current_dir(folder).args(args), stdin, PATIENCE).unwrap()
}

/// Runs `knight` away from the checkout, in a new folder that holds `files`.
fn knight(args: &[&str], files: &[(&str, &[u8])], stdin: &[u8]) -> Run {
    knight_in(folder_with(files).path(), args, stdin)
}

/// Runs a line of `sh` with our binaries on the PATH, in a folder that holds `script` as `mine.sh`.
#[cfg(unix)]
fn shell(line: &str, script: &str) -> Run {
    let folder = checkout_with(&[("mine.sh", script.as_bytes())]);
    let ours = binary("knight").parent().unwrap().to_path_buf();
    let path = format!("{}:{}", ours.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    capture(shell.current_dir(&folder).args(["-c", line]).env("PATH", path), b"", PATIENCE).unwrap()
}

/// Runs `knight test` with these options on a shell script.
#[cfg(unix)]
fn test_script(options: &str, script: &str) -> Run {
    shell(&format!("knight test {options} -- sh mine.sh"), script)
}

/// Warnsdorff's tour of 5×5 from the corner.
const FIVE: &str = "1 22 11 16 7\n12 17 8 21 10\n25 2 23 6 15\n18 13 4 9 20\n3 24 19 14 5\n";

#[test]
fn every_help_shows_examples() {
    for command in ["", "bundle", "test", "check", "solve", "compare", "draw"] {
        let help = common::process::run(&format!("knight {command} --help"), "").answer();
        assert!(help.contains("Examples:"), "{help}");
    }
}

//! The fixture runner fails when it should.

use crate::common::fixture::{cases, programs, Program};
use crate::common::process::run;
use crate::common::utf16;
use std::path::Path;
use tempfile::TempDir;

const INPUT: &str = "inputs/pawn/case.txt";
const EXPECTED: &str = "expected/pawn/case.txt";

fn project(files: &[(&str, &str)]) -> TempDir {
    crate::folder_with(
        &files.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>(),
    )
}

fn replay(files: &[(&str, &str)]) -> Result<(), String> {
    replay_in(project(files).path())
}

fn replay_in(root: &Path) -> Result<(), String> {
    cases(root, "pawn")?[0].replay(&Program::built_by_cargo("pawn"))
}

#[test]
fn line_ends_and_trailing_blanks_are_ignored() {
    for expected in ["6", "6\n", "6 \t\r\n\r\n", "6\r", "\u{feff}6\r\n"] {
        assert_eq!(replay(&[(INPUT, "6 6 3 3"), (EXPECTED, expected)]), Ok(()));
    }
}

#[test]
fn a_failure_gives_the_files_the_input_the_diff_and_a_command() {
    let input = format!("6 6 3 3{}", "\n".repeat(500));
    let fault = replay(&[(INPUT, &input), (EXPECTED, "7\n")]).unwrap_err();
    let parts = [
        &format!("{INPUT}\n    6 6 3 3\n"),
        "(500 lines in all)",
        EXPECTED,
        "\n-7\n+6\n",
        "repeat:   cargo run -q --bin pawn -- < ",
    ];
    assert!(parts.iter().all(|part| fault.contains(part)) && fault.lines().count() < 20, "{fault}");
}

#[test]
fn a_file_without_its_partner_fails() {
    assert!(replay(&[(INPUT, "6 6 3 3")]).unwrap_err().contains("expected"));
    assert!(replay(&[(EXPECTED, "6")]).unwrap_err().contains("inputs"));
}

#[test]
fn a_judges_files_are_taken_as_they_are_downloaded() {
    for ending in ["out", "ans"] {
        let expected = format!("expected/pawn/P1002.1.{ending}");
        let with =
            |answer| replay(&[("inputs/pawn/P1002.1.in", "6 6 3 3\r\n"), (&expected, answer)]);
        assert_eq!(with("6\r\n\x1a"), Ok(()));
        assert!(with("7").unwrap_err().contains("\n-7\n+6"));
    }
}

#[test]
fn an_expected_file_may_be_utf16() {
    let answer = utf16("6\r\n", u16::to_le_bytes);
    let root = crate::folder_with(&[(INPUT, b"6 6 3 3"), (EXPECTED, &answer)]);
    assert_eq!(replay_in(root.path()), Ok(()));
}

#[test]
fn two_files_for_one_side_are_both_named() {
    for (one, other) in [(INPUT, "inputs/pawn/case.in"), (EXPECTED, "expected/pawn/case.ans")] {
        let fault = replay(&[(INPUT, "6 6 3 3"), (EXPECTED, "6"), (other, "")]).unwrap_err();
        let fault = fault.replace('\\', "/");
        assert!(fault.contains(one) && fault.contains(other), "{fault}");
    }
}

#[test]
fn a_long_line_is_shown_where_it_differs() {
    let right = run("pawn", "400 400 5 5").answer();
    let wrong = format!("{}x", &right[..220]);
    let fault = replay(&[(INPUT, "400 400 5 5"), (EXPECTED, &wrong)]).unwrap_err();
    assert!(fault.contains(&format!("column 181:\n-{}\n+", &wrong[180..])), "{fault}");
}

#[test]
fn cases_beyond_the_judges_limits_run_too() {
    let files =
        [("inputs/pawn/beyond/case.txt", "0 0 5 5"), ("expected/pawn/beyond/case.txt", "2")];
    assert!(replay(&files).unwrap_err().contains("\n-2\n+1"));
}

#[test]
fn a_solution_without_cases_fails() {
    let files = [("src/bin/pawn.rs", "")];
    assert!(programs(project(&files).path()).contains("pawn"));
    assert!(replay(&files).unwrap_err().contains("no cases"));
}

#[test]
fn a_crash_fails_even_with_the_expected_output() {
    assert!(replay(&[(INPUT, "six"), (EXPECTED, "")]).unwrap_err().contains("exit code 2"));
}

#[test]
#[cfg(unix)]
fn a_hang_fails() {
    let root = project(&[(INPUT, ""), (EXPECTED, ""), ("inputs/pawn/case.args", "1000")]);
    let case = &cases(root.path(), "pawn").unwrap()[0];
    let patience = std::time::Duration::from_millis(50);
    let sleep = Program { file: "sleep".into(), line: "sleep".into(), patience };
    let fault = case.replay(&sleep).unwrap_err();
    assert!(fault.contains("still running"), "{fault}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_deep_search_has_the_stack_that_knight_test_gives() {
    let source = "fn depth(n: u32) -> u32 {
            let frame = std::hint::black_box([1u8; 200]);
            if n == 0 { 0 } else { depth(n - 1) + u32::from(frame[7]) }
        }
        fn main() { println!(\"{}\", depth(200_000)) }";
    let root = project(&[(INPUT, ""), (EXPECTED, "200000")]);
    let (file, _) = crate::common::rustc::compile(source, &[], root.path());
    let deep = Program { file, ..Program::built_by_cargo("pawn") };
    assert_eq!(cases(root.path(), "pawn").unwrap()[0].replay(&deep), Ok(()));
}

/// Such a name comes out of an archive that was made on Chinese Windows.
#[test]
#[cfg(target_os = "linux")]
fn a_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let root = project(&[(INPUT, "6 6 3 3"), (EXPECTED, "6")]);
    for file in [INPUT, EXPECTED].map(|file| root.path().join(file)) {
        let name = std::ffi::OsStr::from_bytes(b"\xd1\xf9\xc0\xfd.txt");
        std::fs::rename(&file, file.with_file_name(name)).unwrap();
    }
    assert_eq!(replay_in(root.path()), Ok(()));
}

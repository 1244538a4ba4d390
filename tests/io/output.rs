use crate::common::fixture::{cases, root, Fixture};
use crate::common::process::{command, finish, run, text, PATIENCE};
use crate::common::validator::assert_tour;
use crate::common::{sweep, OURS};
use knight_oj::io::write_tour;
use knight_oj::solver::{find_tour, Board, Kind, Square};
use std::io::Write;
use std::process::Stdio;

#[test]
fn every_expected_tour_is_valid() {
    let mut tours = 0;
    for case in
        ["tour", "warnsdorff", "knight"].iter().flat_map(|program| cases(root(), program).unwrap())
    {
        let (input, expected) = (case.input.text(), case.expected.text());
        // The other answers are a word or a count.
        if expected.trim().contains('\n') {
            assert_tour(&input, &expected);
            tours += 1;
        }
    }
    assert!(tours > 0);
}

#[test]
fn large_and_long_boards_print_valid_tours() {
    let inputs = [
        sweep("301 150 200", "1001 500 700"),
        "61 97 60 96",
        "3 100000 1 50000",
        "100000 3",
        "4 100000 3 99999",
        "100000 4 7 0",
        "11 100000 5 31",
    ];
    for input in inputs.into_iter().take(sweep(3, 7)) {
        assert_tour(input, &run("tour", input).answer());
    }
}

#[test]
fn a_tour_goes_to_any_writer() {
    let tour = find_tour(Board::new(40, 31).unwrap(), Square::new(7, 9), Kind::Open).unwrap();
    let mut text = Vec::new();
    write_tour(&tour, &mut text).unwrap();
    assert_tour("40 31 7 9", &String::from_utf8(text).unwrap());
    assert!(write_tour(&tour, &mut [0; 10][..]).is_err());
}

#[test]
fn no_tour_is_an_answer_with_its_reason_on_stderr() {
    let run = run("tour", "99999 0 1");
    assert_eq!((run.code, run.stdout.as_str()), (Some(0), "IMPOSSIBLE\n"));
    assert!(run.stderr.contains("colour") && run.stderr.lines().count() == 1);
}

/// Command lines with their input: each solution, small boards and an endless one.
fn printers() -> Vec<(String, String)> {
    let mut lines = vec![("pawn", "6 6 3 3"), ("tour", "8"), ("tour", "100000")];
    if cfg!(feature = "knight") {
        lines.extend([
            ("knight solve --count", "5"),
            ("knight solve --format path", "100000"),
            ("knight solve --first 0 --limit 0", "8"),
            ("knight draw pawn", "6 6 3 3"),
        ]);
    }
    let solutions = OURS.map(|solution| {
        let has_a_count_or_a_tour =
            |case: &Fixture| case.expected.text().contains(char::is_numeric);
        let case = cases(root(), solution).unwrap().into_iter().find(has_a_count_or_a_tour);
        (solution.to_string(), case.unwrap().input.text())
    });
    lines.into_iter().map(|(line, input)| (line.into(), input.into())).chain(solutions).collect()
}

/// The exit code and stderr of a command line whose stdout goes to `stdout`.
fn run_into(line: &str, input: &str, stdout: Stdio) -> (Option<i32>, String) {
    let mut child =
        command(line).stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    (finish(&mut child, PATIENCE).unwrap(), text(child.stderr.take().unwrap()))
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for (line, input) in &printers() {
        assert_eq!(run_into(line, input, Stdio::piped()), (Some(0), String::new()), "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for (line, input) in &[printers(), vec![("tour".into(), "4".into())]].concat() {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let (code, stderr) = run_into(line, input, full.into());
        assert_eq!((code, stderr.lines().count()), (Some(1), 1), "{line}");
        assert!(stderr.starts_with("cannot write the output"), "{stderr}");
    }
}

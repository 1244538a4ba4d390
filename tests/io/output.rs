use crate::common::answers::rule_of;
use crate::common::fixture::cases;
use crate::common::process::{command, finish, run, text, PATIENCE};
use crate::common::sweep;
use crate::common::validator::assert_tour;
use itertools::chain;
use std::io::Write;
use std::process::Stdio;

/// Whether `knight` prints a board as `tour` does, when it is given these arguments.
fn prints_as_tour_does(args: &[String]) -> bool {
    let Some((command, options)) = args.split_first() else { return false };
    command == "solve" && options.iter().step_by(2).all(|it| it == "--method" || it == "--order")
}

#[test]
fn every_expected_tour_is_valid() {
    let [tour, warnsdorff, mut knight] = ["tour", "warnsdorff", "knight"].map(cases);
    knight.retain(|case| prints_as_tour_does(&case.args().unwrap()));
    let mut tours = 0;
    for case in chain!(tour, warnsdorff, knight) {
        let expected = case.clean_answer();
        if expected != "IMPOSSIBLE\n" {
            let validate = rule_of("tour").unwrap().validate;
            assert_eq!(validate(&case.input().unwrap(), &expected), Ok(()), "{}", case.name);
            tours += 1;
        }
    }
    assert!(tours > 0);
}

#[test]
fn large_and_long_boards_print_valid_tours() {
    let inputs = [
        sweep("121 50 80", "1001 500 700"),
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
fn no_tour_is_an_answer_with_its_reason_on_stderr() {
    let run = run("tour", "99999 0 1");
    assert_eq!((run.code, run.stdout.as_str()), (Some(0), "IMPOSSIBLE\n"));
    assert!(run.stderr.contains("colour") && run.stderr.lines().count() == 1);
}

/// Command lines with their input: each solution, small boards and an endless one.
fn printers() -> Vec<(&'static str, &'static str)> {
    let mut lines = vec![
        ("pawn", "6 6 3 3"),
        ("warnsdorff", "5 0 0"),
        ("tour", "8"),
        ("tour", "100000"),
        ("cses1689", "1 1"),
        ("timus1298", "5"),
        ("sgu468", "5"),
        ("acwing1116", "1 3 4 0 0"),
    ];
    if cfg!(feature = "knight") {
        lines.extend([
            ("knight solve --count", "5"),
            ("knight solve --format path", "100000"),
            ("knight solve --first 0 --limit 0", "8"),
            ("knight draw pawn", "6 6 3 3"),
        ]);
    }
    lines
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
    for (line, input) in &[printers(), vec![("tour", "4")]].concat() {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let (code, stderr) = run_into(line, input, full.into());
        assert_eq!((code, stderr.lines().count()), (Some(1), 1), "{line}");
        assert!(stderr.starts_with("cannot write the output"), "{stderr}");
    }
}

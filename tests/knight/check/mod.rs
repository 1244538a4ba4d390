mod loose;
pub mod several_tours;

use crate::common::fixture::cases;
use crate::common::process::{run, Run};
use crate::common::validator::grid;
use crate::common::{sweep, utf16, OURS, THOROUGH};
use crate::{knight, FIVE};
use itertools::Itertools;

pub fn check(options: &str, input: &str, output: impl AsRef<[u8]>) -> Run {
    let line = format!("check {options} input -");
    knight(&line.split(' ').collect_vec(), &[("input", input.as_bytes())], output.as_ref())
}

/// `FIVE` with every step changed.
fn five_with(change: impl Fn(i64) -> i64) -> String {
    grid(FIVE).iter().map(|row| row.iter().map(|&step| change(step as i64)).join(" ")).join("\n")
}

fn five_replacing(old: i64, new: i64) -> String {
    five_with(|step| if step == old { new } else { step })
}

#[test]
fn expected_files_are_accepted() {
    for solution in OURS {
        let cases =
            cases(solution).into_iter().filter(|case| THOROUGH || !case.name.contains("beyond/"));
        for case in cases.step_by(sweep(4, 1)) {
            let [input, expected] = [case.input(), case.expected()].map(Result::unwrap);
            let files = [("input", &input[..]), ("expected", &expected[..])];
            let run = knight(&["check", solution, "input", "-", "expected"], &files, &expected);
            assert_eq!(run.code, Some(0), "{solution}::{}: {}", case.name, run.stderr);
        }
    }
}

#[test]
fn boards_are_read_as_students_print_them() {
    let rows = grid(FIVE);
    let forms = [
        FIVE.replace(' ', "\t").replace('\n', " \r\n\r\n"),
        FIVE.replace('\n', "\r") + "\x1a",
        format!("\u{feff}{}", FIVE.replace(' ', "\u{3000}\u{a0}")),
        rows.iter().map(|row| format!("{row:?}")).join("\n"),
        rows.iter().map(|row| format!("| {:03} |", row.iter().format(" | "))).join("\n"),
        format!("{rows:?}"),
    ];
    let picture = run("knight draw tour", FIVE).answer();
    for form in forms {
        for bytes in [utf16(&form, u16::to_le_bytes), form.into_bytes()] {
            check("tour", "5", &bytes).says(0, "accepted");
            assert!(run("knight draw tour", bytes).answer() == picture);
        }
    }
}

#[test]
fn a_wrong_tour_is_named_by_step_and_square() {
    let swapped = five_with(|step| if step == 18 || step == 20 { 38 - step } else { step });
    let cases = [
        (swapped, "step 17 at (1,1) to step 18 at (3,4) is not a knight's move"),
        (five_with(|step| 26 - step), "step 1 is at (2,0), but the start is (0,0)"),
        (five_with(|step| step - 1), "the steps count from 0"),
        (five_replacing(25, 0), "(2,0) has step 0"),
        (five_with(|step| if step > 20 { 0 } else { step }), "(0,1) has step 0"),
        (five_replacing(25, -1), "(2,0) has step -1"),
        (five_replacing(25, (1 << 32) + 25), "(2,0) has step 4294967321"),
        (five_replacing(25, 23), "step 23 is at both (2,0) and (2,2)"),
        (FIVE.lines().take(4).join("\n"), "only 20 steps"),
        (format!("{FIVE} 26"), "more steps than"),
        ("IMPOSSIBLE".to_string(), "5x5 has such a tour"),
    ];
    for (output, fault) in cases {
        check("tour", "5 0 0", output).says(1, fault);
    }
}

#[test]
fn claims_of_no_tour_are_verified_at_any_size() {
    check("tour", "99999 0 1", "IMPOSSIBLE").says(0, "colour");
    check("tour", "99999 0 1", FIVE).says(1, "expected `IMPOSSIBLE`");
    check("tour", "5 0 1", FIVE).says(1, "expected `IMPOSSIBLE`");
    check("sgu468", "250", "No solution.").says(1, "has such a tour");
    check("timus1298", "1", "IMPOSSIBLE").says(1, "has such a tour");
}

#[test]
fn warnsdorff_is_judged_by_its_own_input() {
    let another = run("knight solve --method backtrack", "5").answer();
    assert_ne!(another, FIVE);
    check("warnsdorff", "5 0 0", &another).says(0, "a tour of 5x5");
    check("warnsdorff", "5 2 2", &another).says(1, "the start is (2,2)");
    check("warnsdorff", "5 0 1", "IMPOSSIBLE").says(0, "colour");
    for (input, cause) in [("5", "too few"), ("11 0 0", "N is 11"), ("5 0 5", "from 0 to 4")] {
        check("warnsdorff", input, FIVE).says(3, cause);
    }
    run("knight check warnsdorff", FIVE).says(0, "a tour of 5x5");
}

#[test]
fn closed_tours_must_return() {
    check("tour --closed", "6 2 3", run("knight solve --closed", "6 2 3").answer())
        .says(0, "accepted");
    check("tour --closed", "5", FIVE)
        .says(1, "step 25 at (2,0) to step 1 at (0,0) is not a knight's move");
    check("tour --closed", "5", "IMPOSSIBLE").says(0, "accepted");
    check("tour --closed", "6", "IMPOSSIBLE").says(1, "has such a tour");
}

#[test]
fn each_judges_format_has_its_own_faults() {
    check("pawn", "6 6 3 3", "7").says(1, "is 6, not 7");
    check("pawn", "20 20 4 0", "-642789722").says(1, "not -642789722");
    check("cses1689", "2 7", run("cses1689", "7 2").answer()).says(1, "the start is (x=2,y=7)");
    check("sgu468", "5", format!("There is solution:\n{}", five_with(|step| 26 - step)))
        .says(0, "accepted");
    check("sgu468", "5", format!("There is solution:\n{}", five_with(|step| step - 1)))
        .says(1, "count from 0");
    check("acwing1116", "2 5 4 0 0 4 5 0 0", "32 31")
        .says(1, "in case 2, the number of tours is 32");
    check("acwing1116", "2 5 4 0 0 4 5 0 0", "32").says(1, "not the end of the output");
    check("timus1298", "5", "a1 c2 a1").says(1, "steps 1 and 3 are both at a1");
    check("timus1298", "5", "a1 f2").says(1, "step 2 at f2 is off the board");
    check("timus1298", "5", "a1 c2").says(1, "misses b1");
    check("timus1298", "2", "a1 a2 b1 b2").says(1, "step 1 at a1 to step 2 at a2");
}

#[test]
fn unreadable_output_is_exit_2() {
    check("tour", "5", "").says(2, "found the end of the output");
    check("tour", "5", format!("Tour:\n{FIVE}")).says(2, "\"Tour:\"");
    check("tour", "5", b"1 \xff\0").says(2, "a step number");
    check("tour", "4", "IMPOSSIBLE 1").says(2, "expected the end");
    check("pawn", "6 6 3 3", " ".repeat((1 << 20) + 2)).says(2, "blanks");
    check("tour", "1", "0".repeat(1_000) + "1").says(2, "too long");
    check("sgu468", "5", FIVE).says(2, "`There is solution:`");
    check("timus1298", "5", "A1").says(2, "such as a1");
    for output in ["6.0", "6 6", "-", ""] {
        check("pawn", "6 6 3 3", output).says(2, "unreadable");
    }
}

#[test]
fn its_own_failures_are_exit_3() {
    check("tour", "five", FIVE).says(3, "bad input");
    check("tour", "7072", "").says(3, "too large to check");
    check("pawn --closed", "6 6 3 3", "6").says(3, "--closed");
    check("rook", "5", FIVE).says(3, "invalid value");
    check("acwing1116", "1 6 7 0 0", "6").says(3, "from 1 to 36");
    let files: [(&str, &[u8]); 5] = [
        ("input", b"6 6 3 3"),
        ("six", b"6"),
        ("seven", b"7"),
        ("empty", b""),
        ("bom", b"\xff\xfe"),
    ];
    let with = |args: &[&str]| knight(&[&["check", "pawn"], args].concat(), &files, b"");
    with(&["input"]).says(3, "<OUTPUT>");
    with(&["input", "gone"]).says(3, "cannot open gone");
    with(&["input", "."]).says(3, "cannot");
    with(&["-", "-"]).says(3, "only one file");
    with(&["input", "six", "seven"]).says(3, "reference answer");
    with(&["input", "six", "empty"]).says(0, "accepted");
    with(&["input", "six", "bom"]).says(0, "accepted");
}

#[test]
#[cfg(target_os = "linux")]
fn too_little_memory_is_exit_3() {
    use crate::common::process::{binary, capture, PATIENCE};
    let mut shell = std::process::Command::new("sh");
    let script = "ulimit -v 100000; echo 1 | \"$0\" check tour /dev/fd/3 - 3<<END\n7000\nEND";
    capture(shell.args(["-c", script]).arg(binary("knight")), b"", PATIENCE)
        .unwrap()
        .says(3, "out of memory");
}

#[test]
fn check_and_draw_take_the_horses_that_pawn_takes() {
    for far in [1_000_000_000, 1_000_000_001] {
        for input in [format!("2 2 {far} 0"), format!("2 2 0 {far}")] {
            let is_taken = run("pawn", &input).code == Some(0);
            assert_eq!(check("pawn", &input, "6").code, Some(if is_taken { 0 } else { 3 }));
            assert_eq!(run("knight draw pawn", &input).code == Some(0), is_taken);
        }
    }
}

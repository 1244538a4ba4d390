//! How an output is judged.

use crate::common::knight::fixtures::diff::diff;
use crate::common::knight::text::decoding::decode;
use crate::common::process::run;
use crate::{project, Outcomes, EXPECTED, INPUT};

fn replay(input: &str, expected: &str) -> Outcomes {
    Outcomes::of(project(&[(INPUT, input), (EXPECTED, expected)]).path())
}

#[test]
fn line_ends_and_trailing_blanks_are_ignored() {
    for expected in ["6", "6\n", "6 \t\r\n\r\n", "6\r", "\u{feff}6\r\n", "6\r\n\x1a"] {
        replay("6 6 3 3", expected).are_green(&["pawn::case"]);
    }
}

#[test]
fn a_program_may_not_print_what_an_expected_file_may_hold() {
    let cases = [
        ("\u{feff}1\n2\n", r"+\u{feff}1"),
        ("1\n2\n\x1a", r"+\u{1a}"),
        ("1\x0c\n2\n", r"+1\u{c}"),
        ("1\n2\n\x0c", r"+\u{c}"),
        ("1\r2\r", r"+1\r2"),
        ("1\t\n2\n", r"+1\t"),
        ("1\n2\t ", r"+2\t"),
        ("1\n2\n\t\n", r"+\t"),
    ];
    for (text, shown) in cases {
        assert_eq!(diff(&decode(text.as_bytes()), b"1\n2\n"), Ok(()), "{text:?}");
        let fault = diff(b"1\n2\n", text.as_bytes()).unwrap_err();
        assert!(fault.lines().any(|line| line == shown), "{fault}");
    }
}

#[test]
fn what_a_judge_overlooks_may_be_on_either_side() {
    let texts = ["1\n2", "1 \r\n2 \r\n \r\n", "1\r\r\n2\r\r\n", "1\n2\r"].map(str::as_bytes);
    for (expected, output) in itertools::iproduct!(texts, texts) {
        assert_eq!(diff(expected, output), Ok(()));
    }
    assert_eq!(diff(b"1\t\r\n2\t \r\n\t\r\n\x1a", b"1\t\n2\t\n\t\n"), Ok(()));
    assert!(diff(b"1\t\n2\n", b"1\t\n2\t\n").unwrap_err().ends_with("line 2:\n-2\n+2\\t"));
}

#[test]
fn a_final_nul_fails_though_luogu_overlooks_it() {
    assert!(diff(b"6\n", b"6\n\0").unwrap_err().ends_with(r"+\0"));
}

#[test]
fn blanks_and_blank_lines_before_the_answer_count() {
    for expected in [" 6", "\t6", "\n6"] {
        replay("6 6 3 3", expected).fail_once("pawn::case", &["\n+6"]);
    }
}

#[test]
fn a_failure_gives_the_files_the_input_the_diff_and_a_command() {
    let outcomes = replay(&format!("6 6 3 3{}", "\n".repeat(500)), "7\n");
    let parts = [
        &format!("{INPUT}\n    6 6 3 3\n"),
        "(500 lines in all)",
        EXPECTED,
        "\n-7\n+6\n",
        "repeat:   cargo run -q --bin pawn -- < ",
    ];
    outcomes.fail_once("pawn::case", &parts);
    assert!(outcomes.failed[0].1.lines().count() < 20, "{outcomes:?}");
}

#[test]
fn bytes_are_compared_in_any_encoding() {
    // 是 and 否 in GBK.
    let (yes, no) = (b"\xca\xc7", b"\xb7\xf1");
    assert_eq!(diff(yes, b"\xca\xc7 \r\n"), Ok(()));
    assert!(diff(yes, no).unwrap_err().contains("\n-\\xca\\xc7\n+\\xb7\\xf1"));
    assert!(diff("是".as_bytes(), yes).unwrap_err().contains("\n-是\n+\\xca\\xc7"));
    assert!(diff("\u{fffd}".as_bytes(), b"\xff").is_err());
    // 聽 in GBK would be a no-break space in UTF-8.
    assert!(diff(b"1\xc2\xa0", b"1").is_err());
}

#[test]
fn a_long_line_is_shown_where_it_differs() {
    let right = run("pawn", "400 400 5 5").answer();
    let wrong = format!("{}x", &right[..220]);
    let shown = format!("column 181:\n-{}\n+", &wrong[180..]);
    replay("400 400 5 5", &wrong).fail_once("pawn::case", &[&shown]);
}

#[test]
fn a_crash_fails_even_with_the_expected_output() {
    replay("six", "").fail_once("pawn::case", &["exit code 2"]);
}

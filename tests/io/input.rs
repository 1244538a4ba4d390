use crate::common::process::{command, finish, run, PATIENCE};
use crate::common::{marked, seeded, utf16};
use knight_oj::io::{TourInput, Words};
use std::io::{copy, repeat};
use std::process::Stdio;

fn numbers_in(bytes: &[u8]) -> Vec<usize> {
    Words::split(bytes).unwrap().numbers
}

#[test]
fn typed_and_saved_forms_read_as_the_clean_one() {
    let forms = [
        "8\r6\r0\r4\r",
        "\n8\n\n6\t0 4",
        "\u{feff}8 6 0 4\r\n\x1a",
        "8 6 0 4\x1a\r\n",
        "8\u{a0}6\u{3000}0\u{202f}4",
        "（８，６）；【０、＋４】",
        "+8 0000000000000000000000006 00 +04",
        "[8, 6], {0; 4}",
        "8x6 0 4",
        "8 × 6 (0,4)",
        "８Ｘ６，０，４",
        "8*6 0 4",
    ];
    for form in forms {
        for bytes in [form.into(), utf16(form, u16::to_le_bytes), utf16(form, u16::to_be_bytes)] {
            assert_eq!(numbers_in(&bytes), [8, 6, 0, 4], "{form:?}");
            assert_eq!(run("pawn", &bytes).answer(), "1617\n", "{form:?}");
        }
    }
    for form in ["(100,100) (50,47)", "100,100,50,47", "100, 100, 50, 47"] {
        assert_eq!(numbers_in(form.as_bytes()), [100, 100, 50, 47], "{form:?}");
    }
}

/// No fixture shows this, since the runner decodes them.
#[test]
fn every_solution_reads_a_file_with_a_byte_order_mark() {
    let inputs = ["8 6 0 4", "5 2 2", "6 (2,3)", "2 7", "5", "6", "1\r\n5 4 0 0"];
    for (solution, input) in itertools::zip_eq(crate::common::OURS, inputs) {
        let answer = run(solution, input).answer();
        for bytes in marked(&format!("{input}\r\n")) {
            assert_eq!(run(solution, bytes).answer(), answer, "{solution}");
        }
    }
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let cases: &[(&str, &[u8], &str)] = &[
        ("pawn", b"", "no numbers"),
        ("pawn", b"6 6 3", "too few numbers (3)"),
        ("pawn", b"6 6 3 3 1", "too many numbers (5)"),
        ("pawn", b"Input #1\n6 6 3 3", "\"Input #1\""),
        ("pawn", b"6 6 3 \x1b[31m", "\\u{1b}"),
        ("pawn", b"6 6 -1 3", "\"-1\" is negative"),
        ("pawn", b"6.5 6 3 3", "\"6.5\" is not a whole number"),
        ("pawn", b"6 6 3 + 3", "\"+\" is not a number"),
        ("pawn", b"6 6\x1a 3 3", "is not a number"),
        ("pawn", b"1001 6 3 3", "n is 1001, but must be from 0 to 1000"),
        ("pawn", b"6 6 3 1000000001", "y is 1000000001"),
        ("pawn", b"6 6 3 99999999999999999999999", "\"99999999999999999999999\" is too large"),
        ("pawn", b"12,345 3 3", "\"12,345\" could be one number or several"),
        ("pawn", b"1,000,1,000", "could be one number or several"),
        ("pawn", b"(1,000) (5,5)", "could be one number or several"),
        ("pawn", b"6 6 0x3", "\"0x3\" is not a number"),
        ("pawn", b"6 6 3 \xff", "UTF-8"),
        ("pawn", b"6\0 \0", "UTF-16"),
        ("pawn", b"\xff\xfe6\0 ", "UTF-16"),
        ("tour", b"0", "N is 0, but must be from 1 to 100000"),
        ("tour", b"5 100001", "COLS is 100001"),
        ("tour", b"8 8 0", "squares count from 0"),
        ("tour", b"5 6 0 6", "col is 6, but must be from 0 to 5"),
        ("tour", b"8 8 0 0 0", "too many numbers"),
        ("tour", b"5,000", "could be one number or several"),
        ("tour", b"1,500x20", "could be one number or several"),
        ("tour", b"8x5 3", "both a row and a column"),
        ("tour", b"8x", "each side of the x"),
        ("tour", b"x8", "not a number"),
        ("cses1689", b"0 1", "squares count from 1"),
        ("timus1298", b"9", "from 1 to 8"),
        ("sgu468", b"251", "from 1 to 250"),
        ("tour", b"8x5x3", "not a number"),
        ("sgu468", b"8x5", "must be square"),
        ("timus1298", b"8 8", "too many numbers"),
        ("acwing1116", b"", "no numbers"),
        ("acwing1116", b"0", "T is 0"),
        ("acwing1116", b"18446744073709551615 1 1 0 0", "from 1 to 1000"),
        ("acwing1116", b"2 5 4 0 0", "too few numbers (5)"),
        ("acwing1116", b"1 5 4 0 0 1", "too many numbers (6)"),
        ("acwing1116", b"2 5 4 0 0 0 4 0 0", "in case 2, n is 0"),
    ];
    for (solution, input, cause) in cases {
        let run = run(solution, input);
        run.says(2, cause);
        assert!(run.stderr.lines().count() == 1 && run.stderr.contains("; expected `"), "{run:?}");
    }
}

#[test]
fn a_board_that_cannot_be_counted_is_refused_before_any_answer() {
    let too_large = "bad input: in case 2, the area of 5x8 is 40, but must be from 1 to 36;";
    run("acwing1116", "2 6 6 0 0 5 8 0 0").says(2, too_large);
    run("acwing1116", "1 5 4 0 4").says(2, "column of 5x4 is 4, but must be from 0 to 3");
}

#[test]
fn a_count_and_its_cases_may_be_typed_in_any_way() {
    assert_eq!(
        run("acwing1116", utf16("２\r\n(5,4) (0,0); 1 1 0 0", u16::to_le_bytes)).answer(),
        "32\n1\n"
    );
}

#[test]
fn a_square_size_stands_for_n() {
    for solution in ["tour", "timus1298", "sgu468"] {
        assert_eq!(run(solution, "8x8").answer(), run(solution, "8").answer());
    }
    assert_eq!(run("warnsdorff", "8x8 (3,4)").answer(), run("warnsdorff", "8 3 4").answer());
    run("warnsdorff", "8x5 3").says(2, "the board is 8x5, but must be square");
    run("warnsdorff", "8x8 3").says(2, "too few numbers");
}

#[test]
fn input_may_be_64_kib_and_an_endless_one_is_refused() {
    let padded = |blanks| run("pawn", format!("8 6 0 4{}", " ".repeat(blanks)));
    assert_eq!(padded(65_529).answer(), "1617\n");
    padded(65_530).says(2, "64 KiB");

    let mut pawn = command("pawn").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut keyboard = pawn.stdin.take().unwrap();
    std::thread::spawn(move || copy(&mut repeat(b' '), &mut keyboard));
    assert_eq!(finish(&mut pawn, PATIENCE), Ok(Some(2)));
}

#[test]
fn any_bytes_give_numbers_or_a_one_line_error() {
    let mut rng = seeded();
    let likely: Vec<char> = "0123456789 ,x+.()\n６×-".chars().collect();
    for round in 0..3_000 {
        let length = 0..rng.usize(..40);
        let bytes: Vec<u8> = match round % 3 {
            0 => length.map(|_| rng.u8(..)).collect(),
            1 => length.step_by(3).map(|_| rng.choice(&likely).unwrap()).collect::<String>().into(),
            _ => utf16(&length.map(|_| rng.char(..)).collect::<String>(), u16::to_le_bytes),
        };
        match Words::split(&bytes).and_then(|words| TourInput::parse(&words, 0)) {
            Ok(TourInput { board, start }) => assert!(start.is_none_or(|it| board.contains(it))),
            Err(fault) => assert!(!fault.contains(char::is_control), "{bytes:?}"),
        }
    }
}

#[test]
fn numbers_survive_any_separators() {
    let mut rng = seeded();
    let gaps = [" ", "\t", "\r\n", "\r", ", ", ";", ") (", "\u{a0}", "\u{3000}", " +0"];
    for _ in 0..3_000 {
        let numbers = [1_000, 1_000, 1_000_000_000, 1_000_000_000].map(|most| rng.usize(..=most));
        let text = numbers.map(|number| format!("{}{number}", rng.choice(gaps).unwrap())).concat();
        assert_eq!(numbers_in(text.as_bytes()), numbers, "{text:?}");
    }
}

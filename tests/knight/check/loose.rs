//! Tours as programs really print them, through `check --loose` and `draw tour`.

use crate::common::fixture::root;
use crate::common::process::run;
use crate::common::{sweep, utf16, validator::grid};
use crate::knight::check::check;
use crate::FIVE;
use itertools::{iproduct, Itertools};
use std::fs;

fn printed(folder: &str) -> Vec<Vec<u8>> {
    let files = fs::read_dir(root().join("tests/printed").join(folder)).unwrap();
    files.map(|entry| entry.unwrap().path()).sorted().map(|file| fs::read(file).unwrap()).collect()
}

/// A board of steps as squares in order.
fn squares(board: &str) -> Vec<(usize, usize)> {
    let rows = grid(board).into_iter().enumerate();
    let steps = rows.flat_map(|(row, steps)| {
        steps.into_iter().enumerate().map(move |(col, step)| (step, (row, col)))
    });
    steps.sorted().map(|(_, square)| square).collect()
}

/// Ways to print `board`, which need not be a valid tour.
fn forms(board: &str) -> Vec<String> {
    let (rows, list) = (grid(board), squares(board));
    let each = |form: &dyn Fn(u64) -> String| {
        rows.iter().map(|row| row.iter().map(|&it| form(it)).join(" ")).join("\n")
    };
    let listed = |joint, form: &dyn Fn(usize, usize, usize) -> String| {
        list.iter().zip(1..).map(|(&(row, col), step)| form(step, row, col)).join(joint)
    };
    vec![
        board.to_string(),
        format!("{rows:?}"),
        each(&|step| format!("{}.0", step - 1)),
        each(&|step| format!("\x1b[3{}m{step:3}\x1b[0m", step % 8)),
        format!("   {}\n", (0..rows[0].len()).join(" "))
            + &board.lines().zip(0..).map(|(line, row)| format!("{row} | {line}\n")).join("\n"),
        board.lines().zip(1..).map(|(line, row)| format!("row {row}: {line} ({row})")).join("\r"),
        listed("\n", &|_, row, col| format!("{row} {col}")),
        listed("->", &|_, row, col| format!("({},{})", col + 1, row + 1)),
        listed("\n", &|step, row, col| format!("第{step}步: x={row}, y={col}")),
        listed(" ", &|step, row, col| {
            format!("{step}. N{}{}", char::from(b'a' + col as u8), row + 1)
        }),
        list.iter()
            .tuple_windows()
            .zip(1..)
            .map(|((from, to), step)| format!("{step}: {from:?} to {to:?}"))
            .join("\n"),
    ]
}

fn surrounded(form: &str) -> String {
    format!("Enter a start, such as 1 1:\nSolution 1 of 304\n{form}\ntook 2.05 s, 1234 nodes\n")
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_tour_is_found_in_any_form_and_any_text() {
    let files = printed("tours");
    assert!(!files.is_empty());
    for output in files {
        check("tour --loose", "5", &output).says(0, "a tour of 5x5 from");
        assert!(run("knight draw tour", output).answer().contains("5x5, from"));
    }
    for input in ["5 2 2", "3 4", "12 7 5 5"] {
        let board = run("tour", input).answer();
        for output in forms(&board).iter().map(|form| surrounded(form)) {
            let verdict = check("tour --loose", input, utf16(&output, u16::to_be_bytes));
            assert_eq!(verdict.code, Some(0), "{}{output}", verdict.stderr);
            let picture = run("knight draw tour", &output);
            assert_eq!(picture.code, Some(0), "{}{output}", picture.stderr);
            assert_eq!(picture.stdout.matches("<line").count() + 1, squares(&board).len());
        }
    }
}

#[test]
fn a_faulty_tour_is_never_accepted_and_its_fault_is_named() {
    let faults =
        ["step 16 at (0,3) to step 17", "ends at step 24 and misses (2,0)", "(0,1) has step 0"];
    for (output, fault) in printed("faulty").into_iter().zip_eq(faults) {
        check("tour --loose", "5", &output).says(1, fault);
        let picture = run("knight draw tour", output);
        assert!(
            picture.code == Some(2)
                && picture.stderr.contains(fault)
                && picture.stdout.contains(fault)
        );
    }
    let swapped = FIVE.replace("18", "_").replace("20", "18").replace('_', "20");
    for form in forms(&swapped) {
        check("tour --loose", "5", surrounded(&form)).says(1, "is not a knight's move");
    }
    // Text around a tour must not complete it, and a list must not go on after it.
    let list = squares(FIVE).iter().map(|square| format!("{square:?}")).collect_vec();
    let outputs = [
        (FIVE.trim_end().strip_suffix('5').unwrap().to_string() + "\n5 ms", 2),
        (FIVE.trim_end().strip_suffix('5').unwrap().to_string() + "took 5 ms", 2),
        (format!("tour 1\n{}", &FIVE[2..]), 2),
        (list[..24].join(" ") + " took 2 min 0 s", 1),
        (list.join(" ") + " (4, 1)", 1),
        (FIVE.replace('\n', " 7\n"), 1),
    ];
    for (output, code) in outputs {
        let verdict = if code == 1 { "wrong answer" } else { "may have misread" };
        check("tour --loose", "5", output).says(code, verdict);
    }
}

#[test]
fn the_verdict_says_which_tour_it_took_and_how() {
    let other = run("tour", "5 2 2").answer();
    check("tour --loose", "5", format!("a\n{other}{FIVE}"))
        .says(0, "from (2,2), read as a board with steps from 1, beginning on line 2");
    let several = run("knight solve --first 3 --format path --one-based", "5 3 3").answer();
    check("tour --loose", "5", several)
        .says(0, "list of squares counted from 1, beginning on line 1");
    check("sgu468 --loose", "5", run("timus1298", "5").answer()).says(0, "chess notation");
    let closed = run("knight solve --closed --format path", "6").answer() + "0 0\n";
    check("tour --loose --closed", "6", closed).says(0, "accepted");
    check("tour --loose --closed", "5", FIVE).says(1, "not closed");
}

#[test]
fn no_tour_may_be_said_in_any_words() {
    for output in ["IMPOSSIBLE", "无解", "-1", "no tour of 4x4 from 0 0, 2223 nodes"] {
        check("tour --loose", "4", output).says(0, "no tour");
        check("tour --loose", "5", output).says(1, "wrong answer");
    }
    for output in ["", "[]"] {
        check("tour --loose", "4", output).says(0, "no tour");
        check("tour --loose", "5", output).says(2, "unreadable");
        check("tour", "4", output).says(2, "unreadable");
    }
    check("pawn --loose", "6 6 3 3", "6").says(3, "--loose");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn only_the_start_of_a_huge_output_is_searched() {
    check("tour --loose", "4", "no ".repeat(6 << 20) + FIVE).says(2, "16 MiB");
}

#[test]
fn a_title_an_echo_or_a_sentence_is_no_attempt() {
    let texts = [
        "Board NxN, start (R,C)\nNo tour from (R,C)",
        "棋盘 N×N，起点 (R,C)\n(R,C) 无解",
        "N N\nR C\nIMPOSSIBLE",
        "N R C\n-1",
        "R C\n0 0\n0 0\nnone",
        "n = N, x = R\ny = C, tours = 0",
    ];
    for (text, [n, row, col]) in
        iproduct!(texts, [["2", "0", "1"], ["2", "1", "1"], ["3", "2", "1"]])
    {
        let output = text.replace("No ", "no ").replace('N', n).replace('R', row).replace('C', col);
        check("tour --loose", &format!("{n} {row} {col}"), output).says(0, "holds no tour");
    }
    check("tour --loose", "5 1 1", "5 1 1\n-1").says(1, "found no tour of 5x5");
}

#[test]
fn where_no_tour_exists_only_a_finished_attempt_is_wrong() {
    let trace = |input| {
        run(&format!("knight solve --no-prune --trace --limit {}", sweep(100, 400)), input).stderr
    };
    let tries = |input| trace(input).lines().filter_map(|it| it.strip_prefix("+ ")).join("\n");
    let best_try = "1 4 7\n6 0 2\n3 8 5\n";
    let strip = "1 4 7 10\n12 9 2 5\n3 6 11 8\n. . . .\n";
    for (input, output) in [
        ("3 0 0", best_try),
        ("4 0 0", strip),
        ("2 0 0", "1 2\n3 4\n"),
        ("3 0 1", "8 of 9: [[None, 1, 6], [7, 4, 3], [2, 5, 8]]"),
    ] {
        check("tour --loose", input, output).says(0, "holds no tour");
    }
    for input in ["3 0 0", "4 1 1", "5 0 1"].into_iter().take(sweep(2, 3)) {
        for output in [trace(input), tries(input)] {
            check("tour --loose", input, output).says(0, "holds no tour");
        }
    }
    let full = [
        ("2 0 0", "1 4\n3 2\n".to_string()),
        ("3 0 0", best_try.replace('0', "9*")),
        ("3 0 0", "[[1, 9, 4], [7, 2, 5], [3, 6, 8]]".to_string()),
        ("4 0 0", "1 9 4 12\n7 15 2 10\n13 5 16 8\n3 11 6 14\n".to_string()),
    ];
    for (input, output) in full {
        check("tour --loose", input, output).says(1, "is not a knight's move");
    }
    check("tour --loose", "7 0 1", FIVE).says(1, "a tour of 5x5");
}

#[test]
fn the_tour_of_one_square_is_read_only_in_the_problems_own_format() {
    check("tour --loose", "1 0 0", "1\n").says(0, "a tour of 1x1");
    check("timus1298 --loose", "1", "a1\n").says(0, "a tour of 1x1");
    for output in ["Step 1: (0,0)", "No tour from (0,0)", "0"] {
        check("tour --loose", "1 0 0", output).says(2, "no move to know it by");
    }
    run("knight check tour", " 1\n").says(0, "a tour of 1x1");
    for output in ["3\n2\n1", "1\n2 3", "Tours: 1"] {
        run("knight check tour", output).says(2, "found no board");
    }
}

#[test]
fn a_size_is_not_a_square_and_a_long_word_is_read() {
    let names = run("timus1298", "6").answer();
    let moves = names.lines().tuple_windows().map(|(from, to)| format!("{from}-{to}")).join("\n");
    let outputs = [
        format!("Tour of 6x6:\n{names}"),
        format!("{names}That covers the 6X6 board."),
        format!("tours v2\n{names}"),
        format!("tours v2\n{moves}"),
    ];
    for output in outputs {
        check("tour --loose", "6 0 0", &output).says(0, "a tour of 6x6 from a1");
        run("knight check tour", &output).says(0, "a tour of 6x6 from a1");
    }
    // This board has a column x.
    let names = run("knight solve --format chess", "25").answer();
    for joint in ["-", ""] {
        check("tour --loose", "25 0 0", names.replace('\n', joint)).says(0, "a tour of 25x25");
    }
}

#[test]
fn the_start_that_the_input_gives_settles_a_doubt() {
    let one_short = run("tour", "8").answer().replace("64", "0");
    check("tour --loose", "8 0 0", &one_short).says(1, "it looks unvisited");
    // With no start given, it is as well a tour that counts from 0.
    check("tour --loose", "8", &one_short).says(0, "steps from 0");
    run("knight check tour", &one_short)
        .says(0, "if its 0 means unvisited, it is one square short");
    let from_zero = super::five_with(|step| step - 1);
    for verdict in [check("tour --loose", "5 0 0", from_zero), run("knight check tour", FIVE)] {
        assert!(verdict.code == Some(0) && !verdict.stderr.contains("unvisited"), "{verdict:?}");
    }

    let path = run("knight solve --format path", "6 1 4").answer();
    let moves = path.lines().skip(1).map(|line| format!("hop to {line}\n")).join("");
    check("tour --loose", "6 1 4", &moves).says(0, "a tour of 6x6 from (1,4)");
    check("tour --loose", "6 4 1", &moves).says(0, "a tour of 6x6 from (1,4)");
    check("tour --loose", "6 0 0", &moves).says(1, "misses (1,4)");
}

#[test]
fn a_tour_of_another_board_is_called_that() {
    let six = run("tour", "6").answer();
    for (options, input) in iproduct!(["tour", "tour --loose"], ["4", "5", "8"]) {
        check(options, input, &six).says(1, "holds a tour of 6x6 from (0,0), not of");
    }
}

#[test]
fn numbers_that_touch_are_the_fault_that_is_named() {
    let forms: [fn(&u64) -> String; 3] =
        [|it| format!("{it:2}"), |it| format!("{it:<2}"), |it| format!("{it}")];
    for form in forms {
        let output = grid(FIVE).iter().map(|row| row.iter().map(form).join("")).join("\n");
        check("tour --loose", "5 0 0", &output).says(1, "wider field");
        check("tour", "5 0 0", &output).says(1, "seem to touch");
        run("knight check tour", &output).says(1, "seem to touch");
    }
}

#[test]
fn with_no_files_check_finds_the_tour_and_its_board() {
    run("knight check tour", surrounded(FIVE)).says(0, "accepted: a tour of 5x5 from (0,0)");
    run("knight check tour", FIVE.replace("20", "21")).says(1, "step 21 is at both");
    run("knight check tour --closed", FIVE).says(1, "not closed");
    run("knight check tour --closed", run("knight solve --closed", "5 6").answer()).says(0, "5x6");
    for output in ["", "IMPOSSIBLE", "0", "Solutions: 1"] {
        run("knight check tour", output).says(2, "found no board");
    }
    run("knight check pawn", "6").says(3, "<INPUT>");
}

#[test]
fn text_in_a_legacy_encoding_hides_no_digit() {
    let list = squares(FIVE).into_iter();
    let output = list.flat_map(|(row, col)| {
        [
            &b"\x90\x9d\xb5\xda"[..],
            row.to_string().as_bytes(),
            b"\xd0\xe0",
            col.to_string().as_bytes(),
            b"\xc2\n",
        ]
        .concat()
    });
    check("tour --loose", "5", output.collect_vec()).says(0, "a tour of 5x5");
}

#[test]
fn any_byte_that_is_not_ascii_parts_two_numbers() {
    let parted = |mark: &[u8]| FIVE.split(' ').map(str::as_bytes).collect_vec().join(mark);
    for mark in [&b"\xa3\xba"[..], b"\x80", b"\x9b", b"\xc2", b"\xe2\x94", b"\xff"] {
        run("knight check tour", parted(mark)).says(0, "a tour of 5x5");
    }
    check("tour", "5", parted(b"\xa3\xac")).says(0, "accepted");
}

#[test]
fn without_the_flag_it_stays_strict_but_advises() {
    check("tour", "5", surrounded(FIVE)).says(2, "--loose would accept it");
    let list = run("knight solve --format path", "5").answer();
    check("tour", "5", &list)
        .says(1, "a list of squares, not a board of step numbers; --loose would accept");
    assert!(!check("tour", "5", FIVE.replace("25", "0")).stderr.contains("--loose"));
}

#[test]
fn a_list_of_square_numbers_is_read() {
    let numbered = |board: &str, first| {
        squares(board).iter().map(|(row, col)| row * 5 + col + first).join(" -> ")
    };
    for first in [0, 1] {
        let verdict = format!("from square {first}, read as a list of square numbers from {first}");
        run("knight check tour", surrounded(&numbered(FIVE, first))).says(0, &verdict);
    }
    let swapped = FIVE.replace("18", "_").replace("20", "18").replace('_', "20");
    check("tour --loose", "5 0 0", numbered(&swapped, 1))
        .says(1, "step 17 at square 7 to step 18 at square 20 is not");
}

#[test]
fn a_form_that_is_not_known_is_not_just_called_wrong() {
    let offsets = squares(FIVE).into_iter().tuple_windows();
    let offsets = offsets.map(|((a, b), (c, d))| (c as i64 - a as i64, d as i64 - b as i64));
    let in_order = (1..=25).chunks(5).into_iter().map(|mut row| row.join(" ")).join("\n");
    for (output, code) in [(format!("moves: {:?}", offsets.collect_vec()), 2), (in_order, 1)] {
        check("tour --loose", "5", &output).says(code, "may have misread");
        assert!(run("knight check tour", &output).stderr.contains("may have misread"));
    }
    assert!(!check("tour --loose", "5", FIVE.replace("25", "0")).stderr.contains("misread"));
}

#[test]
fn rows_are_read_from_the_bottom_up_where_their_labels_say_so() {
    let board = run("tour", "6 1 2").answer();
    let rows = board.lines().collect_vec();
    let labelled = |rows: &[&str], last: usize| {
        rows.iter().zip((last..last + 6).rev()).map(|(row, it)| format!("{it} | {row}\n")).join("")
    };
    let turned = rows.iter().copied().rev().collect_vec();
    let refused = |output: String| {
        let verdict = check("tour --loose", "6 1 2", output);
        verdict.says(0, "a tour of 6x6");
        verdict.stderr.contains("would refuse")
    };
    assert!(!refused(labelled(&turned, 0)) && !refused(labelled(&turned, 1)));
    assert!(refused(turned.join("\n")) && refused(labelled(&rows, 0)));
    // These are the ranks of a chessboard, which the input does not count by.
    assert!(!refused(labelled(&rows, 1)));
}

#[test]
fn a_list_whose_last_step_leaves_the_board_is_told_so() {
    let mut list = squares(FIVE);
    assert_eq!(list[23], (4, 1));
    list[24] = (5, 3);
    let output = list.iter().map(|square| format!("{square:?}\n")).join("");
    run("knight check tour", output).says(1, "step 25 at (5,3) is off the board");
}

#[test]
fn a_list_of_rows_and_then_one_of_columns_is_doubted() {
    for input in ["5", "6 2 3", "8", "8 2 3", "8 7 7", "10 4 4"].into_iter().take(sweep(2, 6)) {
        let (rows, cols): (Vec<_>, Vec<_>) =
            squares(&run("tour", input).answer()).into_iter().unzip();
        let output = format!("x: {rows:?}\ny: {cols:?}\n");
        let verdicts = [
            run("knight check tour", &output),
            check("tour --loose", input, &output),
            run("knight draw tour", &output),
        ];
        for verdict in verdicts {
            assert!(verdict.stderr.contains("may have misread"), "{input}: {}", verdict.stderr);
        }
    }
}

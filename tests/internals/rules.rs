//! For each rule of the reader, an output whose verdict depends on it.

use crate::common::validator::Pair;
use crate::internals::reading::steps_of;
use crate::printout::{Printout, Wanted};
use itertools::{iproduct, Itertools};
use knight_oj::solver::{find_tour, Board, Kind, Square};

fn path_of((rows, cols): Pair, kind: Kind) -> Vec<Pair> {
    let tour = find_tour(Board::new(rows, cols).unwrap(), Square::new(0, 0), kind).unwrap();
    tour.squares_in_order().map(|square| (square.row, square.col)).collect()
}

fn path(side: usize) -> Vec<Pair> {
    path_of((side, side), Kind::Open)
}

/// With steps 7 and 8 swapped.
fn spoiled(side: usize) -> Vec<Pair> {
    let mut path = path(side);
    path.swap(6, 7);
    path
}

fn rows(path: &[Pair], size: Pair) -> Vec<String> {
    steps_of(path, size, 1).iter().map(|row| format!("{}\n", row.iter().format(" "))).collect()
}

fn board(path: &[Pair]) -> String {
    rows(path, (path.len().isqrt(), path.len().isqrt())).concat()
}

fn list(path: &[Pair]) -> String {
    path.iter().map(|(row, col)| format!("{row} {col}\n")).collect()
}

/// That of `knight check tour` with no files.
fn verdict(output: &str) -> String {
    let findings = Printout::read(output.as_bytes()).unwrap().attempts(Kind::Open);
    match findings.and_then(|findings| findings.judge(Kind::Open)) {
        Ok(what) => format!("accepted: {what}."),
        Err(fault) => format!("refused: {fault}"),
    }
}

#[track_caller]
pub fn assert_says(output: &str, words: &str) {
    let verdict = verdict(output);
    assert!(verdict.contains(words), "{verdict}\n{output}");
}

/// `text`, and then a valid tour.
pub fn beside_a_tour(text: &str) -> String {
    format!("{text}\nResult:\n{}", board(&path(5)))
}

#[test]
fn a_step_too_many_at_either_end_of_a_list_is_a_fault() {
    for list in [format!("2 1\n{}", list(&path(5))), format!("{}4 1\n", list(&path(5)))] {
        assert_says(&beside_a_tour(&list), "are both at");
    }
}

#[test]
fn a_walk_that_goes_on_after_a_tour_is_no_tour_and_no_fault() {
    let there_and_back = path(5).into_iter().chain(path(5).into_iter().rev().skip(1).take(9));
    let walk = list(&there_and_back.collect_vec());
    assert_says(&walk, "refused");
    assert_says(&beside_a_tour(&walk), "checked 1 tour");
}

#[test]
fn faulty_lists_with_nothing_between_them_are_told_apart() {
    assert_says(&beside_a_tour(&list(&spoiled(5)).repeat(2)), "is not a knight's move");
}

#[test]
fn a_title_that_names_the_last_square_of_a_closed_tour_is_not_its_start() {
    let path = path_of((6, 6), Kind::Closed);
    let output = format!("It ends on {:?}:\n{}", path[35], list(&path));
    assert_says(&output, "accepted: a tour of 6x6 from (0,0)");
}

#[test]
fn a_list_that_shows_a_step_taken_back_is_no_fault() {
    let path = spoiled(5);
    let counted = |steps: &dyn Fn(usize) -> usize| {
        path.iter().zip(1..).map(|(square, at)| format!("{}: {square:?}\n", steps(at))).join("")
    };
    let wrapped =
        path.chunks(10).map(|line| format!("{:?}\n", line.iter().format(" -> "))).join("");
    let with_a_start = format!("From {:?}:\n{}", path[0], list(&path[1..]));
    for finished in [counted(&|step| step), wrapped, with_a_start] {
        assert_says(&beside_a_tour(&finished), "is not a knight's move");
    }
    let with_a_remark = format!("{}back\n{}", list(&path[..7]), list(&path[7..]));
    for trace in [counted(&|step| step - usize::from(step > 7)), with_a_remark] {
        assert_says(&beside_a_tour(&trace), "accepted");
    }
}

#[test]
fn the_last_step_taken_back_does_not_begin_the_next_try() {
    let tour = path(5);
    let wrong_way = tour[..19].iter().map(|&(row, col)| (col, row)).collect_vec();
    for verb in ["try", "try STEP:"] {
        let tries = |path: &[Pair], first: usize| {
            let line =
                |(square, step)| format!("{verb} {square:?}\n").replace("STEP", &format!("{step}"));
            path.iter().zip(first..).map(line).join("")
        };
        let undone = wrong_way[1..].iter().rev().map(|it| format!("back from {it:?}\n")).join("");
        let trace = tries(&wrong_way, 1) + &undone + &tries(&tour[1..], 2);
        assert_says(&beside_a_tour(&trace), "accepted");
    }
}

#[test]
fn a_small_board_is_checked_after_many_larger_ones() {
    let boards = [9, 8, 7, 6].map(|side| board(&path(side))).join("\n");
    assert_says(&format!("{boards}\n{}", board(&spoiled(5))), "is not a knight's move");
}

#[test]
fn row_labels_may_have_lines_of_their_own() {
    let rows = rows(&path(6), (6, 6));
    let output = rows.iter().zip(0..).map(|(row, label)| format!("Row {label}:\n{row}")).join("");
    assert_says(&output, "accepted: a tour of 6x6");
}

#[test]
fn a_line_of_text_as_long_as_a_row_does_not_hide_the_size() {
    let rows = rows(&path_of((5, 6), Kind::Open), (5, 6));
    let table = rows.iter().zip(1..).map(|(row, label)| format!("row {label}: {row}")).join("");
    let text = "Run 7 of 40, 2031-03-09 08:15\n";
    for (before, after) in iproduct!(["", text], ["", text]) {
        assert_says(&format!("{before}{table}{after}"), "accepted: a tour of 5x6");
    }
    let table = self::rows(&path_of((6, 5), Kind::Open), (6, 5)).concat();
    assert_says(&format!("{table}Run 4 of 35, at 9:07:17\n"), "accepted: a tour of 6x5");
}

#[test]
fn the_first_rows_of_a_taller_board_are_no_attempt_at_the_wanted_one() {
    let taller = "19 26 1 10 17\n2 15 18 25 8\n27 20 9 16 11\n14 3 24 7 30\n21 28 5 12 23\n\
        4 13 22 29 6\n";
    let printout = Printout::read(beside_a_tour(taller).as_bytes()).unwrap();
    let wanted = Wanted::any_start(Board::new(5, 5).unwrap());
    let verdict = printout.find(Some(wanted), Kind::Open).unwrap().unwrap().judge(Kind::Open);
    assert!(verdict.is_ok(), "{verdict:?}");
}

#[test]
fn a_few_moves_among_small_numbers_are_no_fault() {
    let pairs = "0 1,0 0,2 2,1 1,1 0,0 0,0 1,0 2,2 0,0 1,2 0,0 0,1 2,0 2,0 0,1 2,2 1,";
    assert_says(&beside_a_tour(&pairs.replace(',', "\n")), "accepted");
}

#[test]
fn the_first_rows_of_a_board_are_no_fault() {
    let output = format!("{}\n{}", board(&path(5)), rows(&path(8), (8, 8))[..7].concat());
    assert_says(&output, "accepted");
}

#[test]
fn a_whole_table_is_a_fault_however_it_is_labelled_or_numbered() {
    let lettered = rows(&spoiled(5), (5, 5));
    let lettered = lettered.iter().zip('A'..).map(|(row, label)| format!("{label} | {row}"));
    let from_two = steps_of(&path(5), (5, 5), 2);
    let from_two = from_two.iter().map(|row| format!("{row:?}\n")).join("");
    let mut far_off = spoiled(5);
    far_off.swap(12, 15);
    let tables = [
        lettered.collect(),
        format!("Tour 40, in 12.37 ms\n{from_two}"),
        format!("{:?}", steps_of(&far_off, (5, 5), 1)),
        board(&path(5)) + &board(&spoiled(5)) + &board(&path(5)),
        rows(&spoiled(5), (5, 5)).iter().map(|row| format!("row: {row}")).join("") + "Step 29:\n",
        "25 3 5 23 12\n4 13 24 17 6\n9 19 11 22 1\n14 10 20 7 16\n18 8 15 2 21\n".to_string()
            + &board(&path(5)),
    ];
    for table in tables {
        assert_says(&beside_a_tour(&table), "refused");
    }
}

/// Each is cut from a real search. The comment says what it could be taken for.
#[test]
fn a_frame_is_no_fault() {
    let frames = [
        // A board of 4×4 whose last row runs on.
        "15 4 13 10 .\n12 9 16 5 .\n3 14 11 18 .\n8 17 20 1 6\n21 2 7 . 19\n",
        // A board of 5×4, with blanks at the two edges.
        "  5 20 15 10   \n    11  6 21 16\n 19  4  9 14   \n 12  7  2 17   \n  3 18 13     1\n",
        // Two lists of square numbers.
        "5 8 19 10 21\n18 6 9 20\n7 4 22 11\n17\n3 1 12 23\n16 25 14\n2 15 24 13\n",
        "depth 24\n13 2 7 24 19\n8 19 12 1 6\n3 14 23 18 11\n20 9 16 5 22\n15 4 21 10 .\n",
        // A board of 5×5 with its labels for a column.
        "1 23 2 17 8 K\n2 12 7 24 3 16\n3 1 22 13 18 9\n4 6 11 20 15 4\n5 21 14 5 10 19\n",
        // The last five rows and columns of 6×6.
        "1 13 28 5 20 15 K\n2 4 21 14 35 6 19\n3 29 12 27 18 33 16\n4 22 3 34 9 26 7\n\
        5 11 30 1 24 17 32\n6 2 23 10 31 8 25\n",
        // The last five columns of 5×6.
        "1 K 23 6 19 12 25\n2 5 14 29 24 1 18\n3 22 7 20 13 26 11\n4 15 4 9 28 17 2\n\
        5 8 21 16 3 10 27\n",
        // A board of the last rows of one frame and the first rows of the next.
        "21 30 1 34 25\n16 9 18 27 12 5\n29 20 7 10 35 26\n8 17 28 19 6 11\n\
        29 22 3 14 31 24\n2 15 30 23 4 13\n21 28 1 32 25 34\n16 9 18 27 12 5\n",
        // A board of 2×4, each row of which has several lines.
        "Tries 1 5 2 6\nno 4 no no no 2\nno no no 3 no no\nStep 8:\nno 6 no no no 8\n\
        no no no 7 no no\n5 no no no no no\nno no no 1 no no\nno 4 no no no 2\n",
    ];
    for frame in frames {
        assert_says(&beside_a_tour(frame), "accepted");
    }
}

#[test]
fn an_unfinished_attempt_is_pointed_out() {
    let tour = board(&path(5));
    for steps in [8, 50] {
        let stuck = steps_of(&path(8), (8, 8), 1).into_iter().map(|row| {
            row.into_iter().map(|step| if step > steps { 0 } else { step }).join(" ") + "\n"
        });
        for attempt in [stuck.collect(), list(&path(8)[..steps as usize])] {
            let words = "checked 1 tour, and passed over an unfinished attempt on line 7.";
            assert_says(&format!("{tour}\n{attempt}"), words);
        }
    }
    let key = board(&iproduct!(0..5, 0..5).collect_vec());
    for other in [key, "0 0 0 0 0\n".repeat(5), list(&path(5)[..4])] {
        assert_says(&beside_a_tour(&other), "checked 1 tour.");
    }
}

#[test]
fn a_board_with_blank_cells_is_not_blamed_for_what_was_misread() {
    for (side, steps) in [(5, 16), (8, 20), (12, 120)] {
        let cell = |&step: &i64| if step > steps { String::new() } else { step.to_string() };
        let rows = steps_of(&path(side), (side, side), 1);
        let output = rows.iter().map(|row| format!("{:>4}\n", row.iter().map(cell).format(" |")));
        assert_says(&output.collect::<String>(), "may have misread");
    }
}

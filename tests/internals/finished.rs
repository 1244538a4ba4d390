//! A table that holds each step once is a finished attempt, unless it has an excuse.

use crate::common::validator::{is_leap, Pair};
use crate::common::{seeded, sweep};
use crate::internals::printing::pick;
use crate::internals::reading::{cut, random_tour, steps_of, verdicts, with_input, without_input};
use crate::internals::rules::{assert_says, beside_a_tour};
use crate::verify::Fault;
use fastrand::Rng;
use itertools::{iproduct, Itertools};

/// `tour` with some of its steps shuffled, so that it is no tour.
fn shuffled(rng: &mut Rng, tour: &[Pair]) -> Vec<Pair> {
    let mut path = tour.to_vec();
    while path.windows(2).all(|pair| is_leap(pair[0], pair[1])) {
        let from = rng.usize(1..tour.len() - 2);
        rng.shuffle(&mut path[from..]);
    }
    path
}

fn table(cell: impl Fn(usize, usize) -> usize, (rows, cols): Pair) -> String {
    (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).join(" ") + "\n").collect()
}

#[test]
fn it_is_judged_whatever_its_marks_its_neighbours_or_its_moves() {
    let mut rng = seeded();
    for _ in 0..sweep(8, 2_000) {
        let size = (rng.usize(5..=8), rng.usize(5..=8));
        let mark = pick(&mut rng, &["#", "#*", "[#]", "< #>", "S#", "#(here)"]);
        let marked_step = pick(&mut rng, &[1, (size.0 * size.1) as i64]);
        let (heading, label) = (pick(&mut rng, &["", "\n", "Tour 7:\n", "7\n"]), rng.bool());
        let print = |path: &Vec<Pair>| {
            let cell = |&step: &i64| {
                if step == marked_step { mark } else { "#" }.replace('#', &step.to_string())
            };
            let rows = steps_of(path, size, 1).into_iter().enumerate().map(|(row, steps)| {
                let label = if label { format!("{row} | ") } else { String::new() };
                format!("{label}{}\n", steps.iter().map(cell).join(" "))
            });
            heading.to_string() + &rows.collect::<String>()
        };
        let mut paths = [(); 3].map(|()| random_tour(&mut rng, size));
        let right = paths.iter().map(print).join("");
        for verdict in verdicts(right.as_bytes(), size, paths[0][0]) {
            assert!(verdict.is_ok(), "{verdict:?}:\n{right}");
        }
        let faulty = rng.usize(..3);
        paths[faulty] = shuffled(&mut rng, &paths[faulty]);
        let wrong = paths.iter().map(print).join("");
        for verdict in verdicts(wrong.as_bytes(), size, paths[0][0]) {
            assert!(matches!(verdict, Err(Fault::Wrong(_))), "{verdict:?}:\n{wrong}");
        }
    }
}

#[test]
fn it_may_count_from_0_or_follow_a_prompt() {
    let scattered = |first| table(|row, col| (row * 5 + col) * 7 % 25 + first, (5, 5));
    for output in [scattered(0), format!("Size (5 to 8): {}", scattered(1))] {
        assert_says(&beside_a_tour(&output), "is not a knight's move");
    }
}

#[test]
fn a_table_that_only_numbers_the_squares_is_no_attempt() {
    let mut tables = vec![
        table(|row, col| row * 5 + if row % 2 == 0 { col } else { 4 - col } + 1, (5, 5)),
        "1 2 3 4\n12 13 14 5\n11 16 15 6\n10 9 8 7\n".to_string(),
        "1 2 4 7\n3 5 8 11\n6 9 12 14\n10 13 15 16\n".to_string(),
    ];
    for (is_upwards, is_leftwards, first) in iproduct!([false, true], [false, true], [0, 1]) {
        let turned = |line: usize, is_turned: bool| if is_turned { 4 - line } else { line };
        for (down, across) in [(5, 1), (1, 5)] {
            let cell =
                |row, col| turned(row, is_upwards) * down + turned(col, is_leftwards) * across;
            tables.push(table(|row, col| cell(row, col) + first, (5, 5)));
        }
    }
    for table in tables {
        assert_says(&beside_a_tour(&table.repeat(2)), "checked 1 tour.");
    }
}

#[test]
fn a_valid_list_of_square_numbers_is_no_fault_however_it_is_wrapped() {
    for (size, wrapped) in [((5, 5), (5, 5)), ((6, 6), (4, 9)), ((5, 6), (6, 5))] {
        let path = random_tour(&mut seeded(), size);
        let number = |(row, col): Pair| row * size.1 + col + 1;
        let list = table(|row, col| number(path[row * wrapped.1 + col]), wrapped);
        assert_says(&beside_a_tour(&list), "accepted");
    }
}

/// Each holds every step once, with a row to a line. All are cut from real searches.
#[test]
fn frames_whose_numbers_slide_together_are_no_fault() {
    let frames = [
        // A table of 5×4.
        "5 . 7 12 3\n8 13 4 15 .\n. 6 19 2 11\n18 9 14 . 16\n. 20 17 10 1\n",
        // A table of 4×4.
        "16 . 12 5 8\n11 . 7 2 13\n. 15 4 9 6\n. 10 1 14 3\n. . . . .\n",
        // The end of one frame and the start of the next, counted from 0.
        "5 18 7 12 3\n8 13 4 17 20\n23 6 19 2 11\n14 9 K 21 16\n0 22 15 10 1\n\
        5 18 7 12 3\n8 13 4 17 20\n23 6 19 2 11\n14 9 24 21 16\nK 22 15 10 1\n",
    ];
    for frame in frames {
        assert_says(&beside_a_tour(frame), "accepted");
    }
}

/// Lines 2 to 6 hold each step once, as a table of 5×4 that no holes make a path.
#[test]
fn rows_of_two_different_frames_are_no_fault() {
    let frames = "15 2 7 . .\n8 . 14 1 6\n3 16 9 12 .\n. 13 18 5 10\n17 4 11 . 19\n\
        15 2 7 20 .\n8 19 14 1 6\n3 16 9 12 21\n. 13 18 5 10\n17 4 11 22 .\n";
    assert_says(&beside_a_tour(frames), "accepted");
}

/// The tour that shows the board to be wider may come after the cut.
#[test]
fn a_frame_is_no_fault_in_a_text_that_is_cut() {
    let frame = "5 . 7 12 3\n8 13 4 15 .\n. 6 19 2 11\n18 9 14 . 16\n. 20 17 10 1\n";
    let verdict = without_input(&cut(frame)).unwrap_err().to_string();
    assert!(verdict.contains("found no tour in the first 16 MiB"), "{verdict}");
}

/// The path after each step of a whole search of a board that has no tour.
fn every_path(path: Vec<Pair>, side: usize) -> Vec<Vec<Pair>> {
    let last = path[path.len() - 1];
    let onward = iproduct!(0..side, 0..side).filter(|&to| is_leap(last, to) && !path.contains(&to));
    let longer = onward.flat_map(|to| every_path([&path[..], &[to]].concat(), side)).collect_vec();
    [vec![path], longer].concat()
}

#[test]
fn the_frames_of_a_whole_search_are_no_claim_where_no_tour_exists() {
    let starts = [(0, 0), (0, 2), (1, 1), (3, 1)].into_iter().take(sweep(1, 4));
    let styles = iproduct!(["0", "."], [false, true], [" ", ","], [false, true]).take(sweep(2, 16));
    for (start, (hole, shows_knight, gap, has_labels)) in iproduct!(starts, styles) {
        let frame = |path: &Vec<Pair>| {
            let cell = |square| match path.iter().position(|&it| it == square) {
                Some(index) if shows_knight && index + 1 == path.len() => "K".to_string(),
                Some(index) => (index + 1).to_string(),
                None => hole.to_string(),
            };
            let label = |row| if has_labels { format!("{row}{gap}") } else { String::new() };
            (0..4)
                .map(|row| label(row) + &(0..4).map(|col| cell((row, col))).join(gap) + "\n")
                .join("")
        };
        let frames =
            every_path(vec![start], 4).iter().take(sweep(60, usize::MAX)).map(frame).join("");
        let verdict = with_input(frames.as_bytes(), (4, 4), start);
        assert!(
            verdict.is_ok(),
            "{verdict:?} {start:?} {hole} {shows_knight} {gap:?} {has_labels}"
        );
    }
}

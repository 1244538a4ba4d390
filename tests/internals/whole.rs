//! An attempt is judged whole: without its border, with its last entry, and by one way to count.

use crate::common::validator::{is_leap, Pair};
use crate::common::{seeded, sweep};
use crate::internals::printing::pick;
use crate::internals::reading::{cut, random_tour, steps_of, verdicts, with_input, without_input};
use crate::printout::{Printout, Wanted};
use crate::verify::Fault;
use itertools::{iproduct, Itertools};
use knight_oj::solver::{Board, Kind};
use std::ops::Range;

type Grid = Vec<Vec<i64>>;

#[track_caller]
pub fn assert_wrong(verdict: &Result<String, Fault>, words: &str, output: &str) {
    let is_named = matches!(verdict, Err(Fault::Wrong(why)) if why.contains(words));
    assert!(is_named, "{verdict:?}, not {words:?}:\n{output}");
}

/// `board` with so many lines of `filler` above it and to its left, and below it and to its right.
pub fn in_a_border(board: &Grid, (filler, before, after): (i64, usize, usize)) -> Grid {
    let cell = |row: usize, col: usize| {
        board.get(row.checked_sub(before)?)?.get(col.checked_sub(before)?).copied()
    };
    let row = |row| (0..before + board[0].len() + after).map(move |col| cell(row, col));
    (0..before + board.len() + after)
        .map(|it| row(it).map(|it| it.unwrap_or(filler)).collect())
        .collect()
}

fn table(grid: &Grid) -> String {
    grid.iter().map(|row| format!("{:4}\n", row.iter().format(""))).collect()
}

#[test]
fn a_border_is_no_part_of_the_board() {
    let mut rng = seeded();
    for _ in 0..sweep(6, 1_000) {
        let size = (rng.usize(5..=8), rng.usize(5..=8));
        let border = pick(&mut rng, &[(-1, 2, 2), (0, 1, 0), (0, 0, 1), (0, 0, 5), (-1, 1, 4)]);
        let prompt = pick(&mut rng, &["", "Tour 1:\n", "Size (5 to 8): "]);
        let (is_nested, copies) = (rng.bool(), rng.usize(1..=2));
        let print = |path: &[Pair]| {
            let array = in_a_border(&steps_of(path, size, 1), border);
            let array = if is_nested { format!("{array:?}\n") } else { table(&array) };
            prompt.to_string() + &array.repeat(copies)
        };
        let mut path = random_tour(&mut rng, size);
        let right = print(&path);
        let [with, without] = verdicts(right.as_bytes(), size, path[0]);
        let tour = format!("a tour of {}x{}", size.0, size.1);
        assert!(with.is_ok_and(|what| what.starts_with(&tour)), "{right}");
        let is_in_doubt = |why: &str| why.contains(&tour) && why.contains("give the input");
        assert!(matches!(without, Err(Fault::Unreadable(why)) if is_in_doubt(&why)), "{right}");

        path.swap(6, 7);
        let wrong = print(&path);
        for verdict in verdicts(wrong.as_bytes(), size, path[0]) {
            assert_wrong(&verdict, "is not a knight's move", &wrong);
        }
    }
}

#[test]
fn the_input_decides_whether_zeros_are_a_border() {
    let path = random_tour(&mut seeded(), (5, 5));
    let output = table(&in_a_border(&steps_of(&path, (5, 5), 1), (0, 1, 1)));
    let verdict = |side, start| with_input(output.as_bytes(), (side, side), start);
    assert_wrong(&verdict(7, (0, 0)), "(0,0) has step 0", &output);
    assert_wrong(&verdict(4, (0, 0)), "holds a tour of 5x5", &output);
    assert!(verdict(7, (0, 1)).unwrap().contains("holds no tour"));
}

#[test]
fn a_line_with_anything_else_in_it_is_no_border() {
    let path = random_tour(&mut seeded(), (5, 5));
    for (stray, (row, col)) in iproduct!([0, 7, 26], [(0, 4), (4, 0), (7, 3), (8, 6), (5, 7)]) {
        let mut array = in_a_border(&steps_of(&path, (5, 5), 1), (-1, 2, 2));
        array[row][col] = stray;
        let verdict = with_input(table(&array).as_bytes(), (5, 5), path[0]);
        assert!(verdict.is_err(), "{}", table(&array));
    }
}

#[test]
fn a_frame_that_fills_a_corner_casts_no_doubt_on_the_tour_after_it() {
    let corner = in_a_border(&steps_of(&random_tour(&mut seeded(), (5, 5)), (5, 5), 1), (0, 0, 3));
    let path = random_tour(&mut seeded(), (8, 8));
    let output = format!("{}\n{}", table(&corner), table(&steps_of(&path, (8, 8), 1)));
    for verdict in verdicts(output.as_bytes(), (8, 8), path[0]) {
        assert!(verdict.unwrap().contains("checked 1 tour"));
    }
}

/// Tours of 6×6 that count from 0, and the same with their last step printed as 0 and the others
/// from 1. That 0 is a move from the 1 only if the tour is closed.
#[test]
fn an_output_counts_its_steps_in_one_way() {
    let mut rng = seeded();
    let [closed, open] = [true, false].map(|is_closed| {
        let mut tours = std::iter::repeat_with(|| random_tour(&mut rng, (6, 6)));
        tours.find(|path| is_leap(path[0], path[35]) == is_closed).unwrap()
    });
    let board = |path: &[Pair], cell: fn(i64) -> i64| {
        let steps = steps_of(path, (6, 6), 1);
        table(&steps.iter().map(|row| row.iter().copied().map(cell).collect()).collect())
    };
    let one_short = |path| board(path, |step| step % 36);
    let verdict = |output: &str| without_input(&Printout::read(output.as_bytes()).unwrap());

    for boards in [one_short(&closed), one_short(&open)].iter().permutations(2) {
        for output in ["", "\n"].map(|gap| boards.iter().join(gap)) {
            assert_wrong(&verdict(&output), "looks unvisited", &output);
        }
    }
    let right = [
        (String::new(), "checked 1 tour"),
        (board(&open, |step| step - 1), "checked 2 tours"),
        (board(&open, |step| if step < 35 { step } else { 0 }), "checked 1 tour"),
        (one_short(&open) + "\n" + &board(&open, |step| step), "checked 1 tour"),
    ];
    for (more, count) in right {
        let output = format!("{}\n{more}", one_short(&closed));
        assert!(verdict(&output).is_ok_and(|what| what.contains(count)), "{output}");
    }
    // A frame from another start may have its one unvisited square on the input's start.
    let turned = open.iter().map(|&(row, col)| (5 - row, 5 - col)).collect_vec();
    let output = [one_short(&open), one_short(&turned), board(&open, |step| step)].join("\n");
    assert!(verdicts(output.as_bytes(), (6, 6), open[35]).iter().all(Result::is_ok), "{output}");
}

/// A list with an entry on each line, one on a single line, and one that wraps.
fn lists(path: &[Pair], name: fn(&Pair) -> String) -> [String; 3] {
    let on_lines = |length| path.chunks(length).map(|it| it.iter().map(name).join(" ") + "\n");
    [1, path.len(), 5].map(|length| on_lines(length).collect())
}

const NAMES: [fn(&Pair) -> String; 3] = [
    |square| format!("{square:?}"),
    |(row, col)| format!("{} {}", row + 1, col + 1),
    |&(row, col)| format!("{}{}", char::from(b'a' + col as u8), row + 1),
];

#[test]
fn a_list_that_ends_on_its_start_has_to_move_there() {
    let mut rng = seeded();
    for (name, _) in iproduct!(NAMES, 0..sweep(2, 200)) {
        let size = pick(&mut rng, &[(5, 5), (6, 6), (5, 6)]);
        let tour = random_tour(&mut rng, size);
        let is_closed = is_leap(tour[0], tour[tour.len() - 1]);
        for list in lists(&[&tour[..], &tour[..1]].concat(), name) {
            let output = list.repeat(rng.usize(1..=2));
            for verdict in verdicts(output.as_bytes(), size, tour[0]) {
                match is_closed {
                    true => assert!(verdict.is_ok(), "{verdict:?}:\n{output}"),
                    false => assert_wrong(&verdict, "is not a knight's move", &output),
                }
            }
        }
    }
}

#[test]
fn a_remark_after_a_numbered_jump_does_not_excuse_it() {
    let tour = random_tour(&mut seeded(), (5, 5));
    let steps =
        tour.iter().chain(&tour[..1]).zip(1..).map(|(it, step)| format!("step {step}: {it:?}"));
    let output = format!("{} and home", steps.format("\n"));
    for verdict in verdicts(output.as_bytes(), (5, 5), tour[0]) {
        assert_wrong(&verdict, "is not a knight's move", &output);
    }
}

#[test]
fn a_start_that_begins_a_sentence_or_the_next_list_is_no_move() {
    let tour = random_tour(&mut seeded(), (5, 5));
    for name in NAMES {
        let start = name(&tour[0]);
        for (list, next) in lists(&tour, name).iter().zip(lists(&tour[..2], name)) {
            for after in [format!("It began on {start}."), format!("{start} was the start"), next] {
                let output = format!("{list}{after}");
                for verdict in verdicts(output.as_bytes(), (5, 5), tour[0]) {
                    assert!(verdict.is_ok(), "{verdict:?}:\n{output}");
                }
            }
        }
        let output = format!("{}{start}\n", lists(&tour, name)[1]);
        assert!(verdicts(output.as_bytes(), (5, 5), tour[0]).iter().all(Result::is_ok), "{output}");
    }
}

#[test]
fn a_text_that_is_cut_just_after_the_next_start_has_no_jump_home() {
    let tour = random_tour(&mut seeded(), (5, 5));
    let [list, ..] = lists(&tour, NAMES[1]);
    let wanted = Wanted::any_start(Board::new(5, 5).unwrap());
    for length in [3, 4, 5] {
        let printout = cut(&(list.repeat(3) + &list[..length]));
        let on_board = printout.find(Some(wanted), Kind::Open).unwrap().unwrap();
        for verdict in [on_board.judge(Kind::Open), without_input(&printout)] {
            assert!(verdict.is_ok(), "{length}: {verdict:?}");
        }
    }
}

/// A walk of 25 squares that takes every row and column in `lines` to be on the board of 5×5.
fn careless_walk(rng: &mut fastrand::Rng, start: [i64; 2], lines: Range<i64>) -> Vec<[i64; 2]> {
    let mut path = vec![start];
    while path.len() < 25 {
        let [row, col] = path[path.len() - 1];
        let squares = iproduct!(lines.clone(), lines.clone()).map(<[i64; 2]>::from);
        let is_next =
            |to: &[i64; 2]| ((to[0] - row) * (to[1] - col)).abs() == 2 && !path.contains(to);
        match rng.choice(squares.filter(is_next).collect_vec()) {
            Some(next) => path.push(next),
            None => path.truncate(1),
        }
    }
    path
}

#[test]
fn the_first_square_off_the_board_is_named() {
    let mut rng = seeded();
    for (lines, first, _) in iproduct!([0..6, -5..5], [0, 1], 0..sweep(2, 300)) {
        let start = (rng.usize(..5), rng.usize(..5));
        let path = careless_walk(&mut rng, [start.0 as i64, start.1 as i64], lines);
        let name = |[row, col]: &[i64; 2]| format!("({},{})", row + first, col + first);
        let off = path.iter().find(|square| square.iter().any(|line| !(0..5).contains(line)));
        let output = path.iter().map(name).join(pick(&mut rng, &["\n", " -> "]));
        let verdict = with_input(output.as_bytes(), (5, 5), start);
        assert_wrong(&verdict, &format!("{} is off the board", name(off.unwrap())), &output);
    }
}

/// Most of its columns go up by one, as the step numbers of a trace do.
#[test]
fn the_squares_that_moves_come_from_are_no_step_numbers() {
    let path = "12 24 45 33 54 35 23 44 25 13 34 55 43 31 52 40 21 42 30 51 32 53 41 22 03";
    let names = path.split(' ').map(|it| format!("({},{})", &it[..1], &it[1..]));
    let output = names.tuple_windows().map(|(from, to)| format!("{from} -> {to}\n")).join("");
    let verdict = with_input(output.as_bytes(), (5, 5), (1, 2));
    assert_wrong(&verdict, "(4,5) is off the board", &output);
}

#[test]
fn a_whole_tour_may_count_otherwise_than_its_first_square_suggests() {
    let mut rng = seeded();
    let mut tours = std::iter::repeat_with(|| random_tour(&mut rng, (6, 6)));
    let tour = tours.find(|tour| tour[0].0.max(tour[0].1) < 5).unwrap();
    let [list, ..] = lists(&tour, NAMES[1]);
    let verdict = with_input(list.as_bytes(), (6, 6), (tour[0].0 + 1, tour[0].1 + 1));
    assert!(verdict.unwrap().starts_with("the tour starts at"));
}

/// The frame's start and its unvisited squares are all 0.
#[test]
fn a_corner_of_a_frame_with_several_zeros_does_not_show_how_the_steps_count() {
    let frame = "0 0 0 1 4 7 10\n0 0 0 0 9 2 5\n0 0 0 3 6 11 8\n";
    let tour = table(&steps_of(&random_tour(&mut seeded(), (3, 7)), (3, 7), 0));
    let verdict = without_input(&Printout::read(format!("{frame}\n{tour}").as_bytes()).unwrap());
    assert!(verdict.unwrap().contains("a tour of 3x7"));
}

//! A list ends where its punctuation does, and an end that is in doubt is not called wrong.

use crate::common::validator::Pair;
use crate::common::{seeded, sweep};
use crate::internals::printing::pick;
use crate::internals::reading::{random_tour, steps_of, verdicts};
use crate::internals::whole::{assert_wrong, in_a_border};
use crate::verify::Fault;
use itertools::{iproduct, Itertools};

const SIZE: Pair = (6, 6);

/// Each way to print a list whose squares count from 1.
fn printings(squares: &[Pair]) -> [String; 6] {
    let names = squares.iter().map(|(row, col)| format!("({row},{col})")).collect_vec();
    [
        names.iter().map(|name| format!("{name}\n")).join(""),
        names.join("->") + "\n",
        names.chunks(6).map(|line| line.join(" -> ") + "\n").join(""),
        names.iter().zip(1..).map(|(name, step)| format!("step {step}: {name}\n")).join(""),
        names.iter().tuple_windows().map(|(from, to)| format!("{from} to {to}\n")).join(""),
        squares.iter().map(|(row, col)| format!("{row} {col}\n")).join(""),
    ]
}

/// Random tours, each with its start from 0 and its squares from 1.
fn tours() -> impl Iterator<Item = (Pair, Vec<Pair>)> {
    let mut rng = seeded();
    let tours = std::iter::repeat_with(move || random_tour(&mut rng, SIZE)).take(sweep(1, 200));
    tours.map(|tour| (tour[0], tour.iter().map(|(row, col)| (row + 1, col + 1)).collect()))
}

#[track_caller]
fn assert_not_called_wrong(output: &str, start: Pair) {
    for verdict in verdicts(output.as_bytes(), SIZE, start) {
        assert!(!matches!(verdict, Err(Fault::Wrong(_))), "{verdict:?}:\n{output}");
    }
}

#[test]
fn an_entry_too_many_is_a_fault_even_off_the_board() {
    for (start, squares) in tours() {
        for output in printings(&[&squares[..], &[(0, 0)]].concat()) {
            for verdict in verdicts(output.as_bytes(), SIZE, start) {
                assert_wrong(&verdict, "(0,0) is off the board", &output);
            }
        }
    }
}

#[test]
fn a_sentence_does_not_finish_a_list() {
    for ((start, squares), words) in iproduct!(tours(), ["End:", "终点"]) {
        let (row, col) = squares[35];
        for list in &printings(&squares[..35])[..3] {
            let output = format!("{list}{words} ({row},{col})\n");
            assert!(
                verdicts(output.as_bytes(), SIZE, start).iter().all(Result::is_err),
                "{output}"
            );
        }
    }
}

#[test]
fn a_whole_list_may_be_followed_by_another_or_by_a_sentence() {
    for (start, squares) in tours() {
        let (row, col) = squares[35];
        for list in printings(&squares) {
            for after in [list.clone(), format!("End: ({row},{col})\n"), "(0,0) is a corner".into()]
            {
                let output = format!("{list}{after}");
                for verdict in verdicts(output.as_bytes(), SIZE, start) {
                    assert!(verdict.is_ok(), "{verdict:?}:\n{output}");
                }
            }
        }
    }
}

#[test]
fn bare_numbers_that_run_into_the_next_line_are_not_wrong() {
    for ((start, squares), count) in iproduct!(tours(), ["1", "0 3"]) {
        let numbers = squares.iter().map(|(row, col)| 6 * (row - 1) + col).collect_vec();
        let pairs = squares.iter().map(|(row, col)| format!("{row} {col}")).join(" ");
        for list in [numbers.iter().join(" "), numbers.iter().join("\n"), pairs] {
            assert_not_called_wrong(&format!("{list}\n{count}\n"), start);
        }
    }
}

#[test]
fn labels_around_a_border_are_not_wrong_but_a_stuck_board_with_labels_is() {
    let mut rng = seeded();
    let labelled = |rows: &[Vec<i64>]| {
        rows.iter()
            .zip(1..)
            .map(|(row, it)| format!("{it} |{:4}\n", row.iter().format("")))
            .join("")
    };
    for _ in 0..sweep(4, 200) {
        let tour = random_tour(&mut rng, SIZE);
        let mut steps = steps_of(&tour, SIZE, 1);
        let border = pick(&mut rng, &[(0, 0, 1), (0, 1, 1), (-1, 2, 2), (0, 0, 3)]);
        assert_not_called_wrong(&labelled(&in_a_border(&steps, border)), tour[0]);

        tour[33..].iter().for_each(|&(row, col)| steps[row][col] = 0);
        for verdict in verdicts(labelled(&steps).as_bytes(), SIZE, tour[0]) {
            assert_wrong(&verdict, "looks unvisited", &labelled(&steps));
        }
    }
}

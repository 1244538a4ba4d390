//! The tour problem's input, and its answer when there is no tour.

use super::exit::report;
use super::input::{checked, expect_count};
use super::{print_line, Error, Input};
use crate::solver::{Board, NoTour, Square};

/// Reads `N`, `ROWS COLS`, `N row col` or `ROWS COLS row col` as a board and a start on it.
/// The start defaults to (0,0), and someone at a terminal is told so on stderr.
///
/// ```
/// use knight_oj::{io::{read_tour, Input}, solver::Square};
///
/// let (board, start) = read_tour(Input::new("5x12 (2, 4)".as_bytes())).unwrap();
/// assert_eq!((board.rows(), board.cols(), start), (5, 12, Square::new(2, 4)));
/// ```
pub fn read_tour(input: Input) -> Result<(Board, Square), Error> {
    read_counting_from(0, input)
}

/// Like [`read_tour`], for input that calls the top left square `1 1`.
pub fn read_tour_one_based(input: Input) -> Result<(Board, Square), Error> {
    read_counting_from(1, input)
}

fn read_counting_from(first: usize, input: Input) -> Result<(Board, Square), Error> {
    let forms = "`N`, `ROWS COLS`, `N row col` or `ROWS COLS row col`";
    let (form, typed) = (format!("{forms}, such as `8 {first} {first}`"), input.typed);
    let is_complete = |values: &[u64]| !values.is_empty();
    input.parse(&form, is_complete, |words| {
        let (sides, start) = match words.numbers.len() {
            3 if words.sized => return Err("the start needs both a row and a column".to_string()),
            count @ (1 | 2) => words.numbers.split_at(count),
            3 => words.numbers.split_at(1),
            count => expect_count(count, 4).map(|()| words.numbers.split_at(2))?,
        };
        let fields = ["N", "ROWS", "COLS"].map(|name| (name, 1..=Board::MAX_SIDE));
        let sides = checked(sides, if sides.len() == 1 { &fields[..1] } else { &fields[1..] })?;
        let board = Board { rows: sides[0], cols: sides[sides.len() - 1] };
        if start.is_empty() {
            if typed {
                let advice = format!("for another start, type `{board} row col` on one line");
                report(format!("starting from ({first},{first}); {advice}"));
            }
            return Ok((board, Square::new(0, 0)));
        }
        let lines = |side: usize| first..=first + side - 1;
        let start = checked(start, &[("row", lines(board.rows)), ("col", lines(board.cols))])
            .map_err(|fault| {
                format!("the start is off the {board} board: {fault} (squares count from {first})")
            })?;
        Ok((board, Square::new(start[0] - first, start[1] - first)))
    })
}

/// Prints the problem's `word` for "there is no tour", and the reason on stderr.
pub fn print_no_tour(word: &str, reason: &NoTour) -> Result<(), Error> {
    print_line(word)?;
    report(reason);
    Ok(())
}

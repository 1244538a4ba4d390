//! The tour problem's input, and its answer when there is no tour.

use super::input::{within, wrong_count};
use super::outcome::report;
use super::{print_line, Error, Input};
use crate::solver::{Board, NoTour, Square};

/// Reads `N`, `ROWS COLS`, `N row col` or `ROWS COLS row col` as a board and a start on it.
/// The start defaults to (0,0).
///
/// ```
/// use knight_oj::{io::{read_tour, Input}, solver::Square};
///
/// let (board, start) = read_tour(Input::new("5x12 (2, 4)".as_bytes())).unwrap();
/// assert_eq!((board.rows(), board.cols(), start), (5, 12, Square::new(2, 4)));
/// ```
pub fn read_tour(input: Input) -> Result<(Board, Square), Error> {
    let form = "`N`, `ROWS COLS`, `N row col` or `ROWS COLS row col`, such as `8 0 0`";
    input.parse(form, 1, |values, sized| {
        let (rows, cols, row, col) = match *values {
            [n] => (("N", n), ("N", n), 0, 0),
            [rows, cols] => (("ROWS", rows), ("COLS", cols), 0, 0),
            [_, _, _] if sized => return Err("the start needs both a row and a column".to_string()),
            [n, row, col] => (("N", n), ("N", n), row, col),
            [rows, cols, row, col] => (("ROWS", rows), ("COLS", cols), row, col),
            _ => return Err(wrong_count(values.len(), 4)),
        };
        let side = |(name, value)| within(name, value, 1..=Board::MAX_SIDE);
        let board = Board { rows: side(rows)?, cols: side(cols)? };
        let line = |name, value, side: usize| {
            within(name, value, 0..=side - 1).map_err(|fault| {
                format!("the start is off the {board} board: {fault} (squares count from 0)")
            })
        };
        Ok((board, Square::new(line("row", row, board.rows)?, line("col", col, board.cols)?)))
    })
}

/// Prints the problem's `word` for "there is no tour", and the reason on stderr.
pub fn print_no_tour(word: &str, reason: &NoTour) -> Result<(), Error> {
    print_line(word)?;
    report(reason);
    Ok(())
}

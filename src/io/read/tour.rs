//! The input of `tour`, whose form depends on how many numbers it has.

use super::{Reader, Words};
use crate::io::report;
use crate::solver::{Board, OutOfRange, Square};
use std::io::{self, IsTerminal};

/// Reads `N`, `ROWS COLS`, `N row col` or `ROWS COLS row col` as a board and a start on it.
///
/// Rows and columns count from `first`. The start defaults to the top left square, and someone at
/// a terminal is told so on stderr. Bad input ends the program, as it does for a [`Reader`].
pub fn read_tour(first: usize) -> (Board, Square) {
    let forms = "`N`, `ROWS COLS`, `N row col` or `ROWS COLS row col`";
    let mut reader = Reader::waiting_for(format!("{forms}, such as `8 {first} {first}`"));
    if !reader.has_number() {
        reader.refuse(reader.words.too_few());
    }
    let TourInput { board, start } =
        TourInput::parse(&reader.words, first).unwrap_or_else(|fault| reader.refuse(fault));
    if start.is_none() && io::stdin().is_terminal() {
        let advice = format!("for another start, type `{board} row col` on one line");
        report(format!("starting from ({first},{first}); {advice}"));
    }
    (board, start.unwrap_or(Square::new(0, 0)))
}

#[doc(hidden)]
#[derive(Debug)]
pub struct TourInput {
    pub board: Board,
    pub start: Option<Square>,
}

impl TourInput {
    pub fn parse(words: &Words, first: usize) -> Result<TourInput, String> {
        let count = words.numbers.len();
        if count == 3 && words.sized {
            return Err("the start needs both a row and a column".to_string());
        }
        words.expect_count(count.clamp(1, 4))?;
        let (sides, start) = words.numbers.split_at(if count > 2 { count - 2 } else { count });
        let board = board_with(sides).map_err(|fault| fault.to_string())?;
        let &[row, col] = start else { return Ok(TourInput { board, start: None }) };
        let start = start_on(board, row, col, first).map_err(|fault| {
            format!("the start is off the {board} board: {fault} (squares count from {first})")
        })?;
        Ok(TourInput { board, start: Some(start) })
    }
}

/// The board of `N`, or of `ROWS COLS`.
fn board_with(sides: &[usize]) -> Result<Board, OutOfRange> {
    let names: &[&str] = if sides.len() == 1 { &["N"] } else { &["ROWS", "COLS"] };
    for (name, &side) in names.iter().zip(sides) {
        OutOfRange::check(name, side as u64, 1..=Board::MAX_SIDE)?;
    }
    Ok(Board { rows: sides[0], cols: sides[sides.len() - 1] })
}

fn start_on(board: Board, row: usize, col: usize, first: usize) -> Result<Square, OutOfRange> {
    OutOfRange::check("row", row as u64, first..=first + board.rows - 1)?;
    OutOfRange::check("col", col as u64, first..=first + board.cols - 1)?;
    Ok(Square::new(row - first, col - first))
}

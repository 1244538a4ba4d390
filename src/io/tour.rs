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
    let form = format!("{forms}, such as `8 {first} {first}`");
    let typed = input.typed;
    let is_complete = |values: &[u64]| !values.is_empty();
    input.parse(&form, is_complete, |words| {
        let count = words.numbers.len();
        if count == 3 && words.sized {
            return Err("the start needs both a row and a column".to_string());
        }
        if count == 0 || count > 4 {
            expect_count(count, 4)?;
        }
        let (sides, start) = words.numbers.split_at(if count > 2 { count - 2 } else { count });
        let board = board_with(sides)?;
        if !start.is_empty() {
            return Ok((board, start_on(board, start, first)?));
        }
        if typed {
            let advice = format!("for another start, type `{board} row col` on one line");
            report(format!("starting from ({first},{first}); {advice}"));
        }
        Ok((board, Square::new(0, 0)))
    })
}

/// The board of `N`, or of `ROWS COLS`.
fn board_with(sides: &[u64]) -> Result<Board, String> {
    let field = |name| (name, 1..=Board::MAX_SIDE);
    if sides.len() == 1 {
        let side = checked(sides, &[field("N")])?[0];
        return Ok(Board { rows: side, cols: side });
    }
    let sides = checked(sides, &[field("ROWS"), field("COLS")])?;
    Ok(Board { rows: sides[0], cols: sides[1] })
}

/// The square `row col`, where lines count from `first`.
fn start_on(board: Board, start: &[u64], first: usize) -> Result<Square, String> {
    let lines = |side: usize| first..=first + side - 1;
    match checked(start, &[("row", lines(board.rows)), ("col", lines(board.cols))]) {
        Ok(start) => Ok(Square::new(start[0] - first, start[1] - first)),
        Err(fault) => {
            Err(format!("the start is off the {board} board: {fault} (squares count from {first})"))
        }
    }
}

/// Prints the problem's `word` for "there is no tour", and the reason on stderr.
pub fn print_no_tour(word: &str, reason: &NoTour) -> Result<(), Error> {
    print_line(word)?;
    report(reason);
    Ok(())
}

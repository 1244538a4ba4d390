//! Notices a board whose numbers run into each other, as `%2d` makes them from step 10 on.

use super::numbers::{lines, Number};
use super::Printout;
use crate::verify::Fault;
use knight_oj::solver::Board;

const ADVICE: &str = "the numbers seem to touch, so the steps cannot be told apart: print them \
    in a wider field, such as %4d, or with a space after each";

/// The sides to try when the board is not known: those whose steps have two or three digits.
const LIKELY_SIDES: std::ops::RangeInclusive<usize> = 4..=31;

impl Printout {
    /// Fails if the numbers of what looks like `board` run into each other.
    pub fn ensure_apart(&self, board: Option<Board>) -> Result<(), Fault> {
        let likely = LIKELY_SIDES.flat_map(|side| Board::new(side, side));
        let boards = board.map_or(likely.collect(), |board| vec![board]);
        if boards.into_iter().any(|board| do_touch(&self.numbers, board)) {
            return Err(Fault::Wrong(ADVICE.to_string()));
        }
        Ok(())
    }
}

/// Whether there are lines enough for `board`, each with the digits of one row, and yet one of them
/// has too few numbers, of which one is longer than a step on any board of a likely size.
fn do_touch(numbers: &[Number], board: Board) -> bool {
    let cols = board.cols();
    let widest_step = board.area().ilog10() as usize + 1;
    // A prompt may spoil the first row.
    let rows_needed = (board.rows() - 1).max(2);
    let mut rows = 0;
    let mut has_joined_steps = false;
    for line in lines(numbers) {
        let digits: usize = line.iter().map(|number| usize::from(number.digits)).sum();
        if line[0].among_words || !(cols..=cols * widest_step).contains(&digits) {
            rows = 0;
            has_joined_steps = false;
            continue;
        }
        rows += 1;
        let is_too_long = |number: &Number| usize::from(number.digits) > widest_step.max(3);
        has_joined_steps |= line.len() < cols && line.iter().any(is_too_long);
        if rows >= rows_needed && has_joined_steps {
            return true;
        }
    }
    false
}

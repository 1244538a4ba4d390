//! The short algorithms behind a check of their limits. It is kept apart from them, so that a file
//! to hand in holds only the algorithm.

use super::{pawn_paths, tour_counts, warnsdorff_steps};
use super::{Board, Count, OutOfRange, Square, MAX_PAWN_TARGET};

/// Counts the pawn's paths as [`pawn_paths`] does, but fails past [`MAX_PAWN_TARGET`].
///
/// ```
/// use knight_oj::solver::{count_paths, Square};
///
/// let paths = count_paths(Square::new(6, 6), Square::new(3, 3)).unwrap();
/// assert_eq!(paths.to_string(), "6");
/// ```
pub fn count_paths(target: Square, horse: Square) -> Result<Count, OutOfRange> {
    OutOfRange::check("the target's row", target.row as u64, 0..=MAX_PAWN_TARGET)?;
    OutOfRange::check("the target's column", target.col as u64, 0..=MAX_PAWN_TARGET)?;
    Ok(pawn_paths(target, horse))
}

/// Gives the tour of [`warnsdorff_steps`] as its squares in order, or `None` if there is none.
///
/// Fails unless `side` is from 1 to 10 and `start` is on the board.
///
/// ```
/// use knight_oj::solver::{warnsdorff, Square};
///
/// let path = warnsdorff(5, Square::new(0, 0))?.unwrap();
/// assert_eq!((path.len(), path[1]), (25, Square::new(2, 1)));
/// assert_eq!(warnsdorff(4, Square::new(0, 0))?, None);
/// # Ok::<(), knight_oj::solver::OutOfRange>(())
/// ```
pub fn warnsdorff(side: usize, start: Square) -> Result<Option<Vec<Square>>, OutOfRange> {
    check_start(side, start)?;
    let Some(steps) = warnsdorff_steps(side, start) else { return Ok(None) };
    let mut path: Vec<Square> = Board { rows: side, cols: side }.squares().collect();
    path.sort_by_key(|square| steps[square.row][square.col]);
    Ok(Some(path))
}

fn check_start(side: usize, start: Square) -> Result<(), OutOfRange> {
    OutOfRange::check("the side", side as u64, 1..=10)?;
    OutOfRange::check("the start's row or column", start.row.max(start.col) as u64, 0..=side - 1)
}

/// Counts the tours for each case as [`tour_counts`] does.
///
/// Fails before it counts any, unless every board has from 1 to 36 squares and holds its start.
///
/// ```
/// assert_eq!(knight_oj::solver::count_tours(&[(5, 5, 2, 2), (4, 4, 0, 0)])?, [64, 0]);
/// # Ok::<(), knight_oj::solver::OutOfRange>(())
/// ```
pub fn count_tours(cases: &[(usize, usize, usize, usize)]) -> Result<Vec<u64>, OutOfRange> {
    for (number, &case) in (1..).zip(cases) {
        check_case(number, case)?;
    }
    Ok(tour_counts(cases))
}

fn check_case(
    number: usize,
    (rows, cols, row, col): (usize, usize, usize, usize),
) -> Result<(), OutOfRange> {
    let name = |what| format!("in case {number}, {what} of {rows}x{cols}");
    OutOfRange::check(&name("the area"), rows.saturating_mul(cols) as u64, 1..=36)?;
    OutOfRange::check(&name("the start's row"), row as u64, 0..=rows - 1)?;
    OutOfRange::check(&name("the start's column"), col as u64, 0..=cols - 1)
}

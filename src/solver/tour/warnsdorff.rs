//! Warnsdorff's rule: step to the square with the fewest onward moves, since it is the likeliest
//! to be cut off. If the knight is stuck all the same, take the step back and try the next square.

use crate::solver::square::KNIGHT_MOVES;
use crate::solver::{OutOfRange, Square};

/// Finds a tour of a `side`×`side` board from `start`, or `None` if there is none.
///
/// Gives the squares in order. Fails unless `side` is from 1 to 10 and `start` is on the board:
/// the time is exponential at worst, and within that limit no start takes over 300,000 steps.
/// Tested on every such argument against [`Search`](crate::solver::Search), whose first tour it is.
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
    OutOfRange::check("the side", side as u64, 1, 10)?;
    OutOfRange::check("the start's row or column", start.row.max(start.col) as u64, 0, side - 1)?;
    // Each move changes colour, and an odd board is one square short of the odd colour.
    let is_hopeless = side % 2 == 1 && (start.row + start.col) % 2 == 1;
    let mut path = Vec::new();
    if is_hopeless || !visit(side, &mut path, start) {
        return Ok(None);
    }
    Ok(Some(path))
}

/// Extends `path` through `square` to a whole tour, or leaves it as it was and returns false.
fn visit(side: usize, path: &mut Vec<Square>, square: Square) -> bool {
    path.push(square);
    if path.len() == side * side {
        return true;
    }
    let mut options = onward_moves(side, path, square);
    // This sort is the whole rule. Without it, the search is plain backtracking.
    options.sort_by_cached_key(|&next| onward_moves(side, path, next).len());
    for next in options {
        if visit(side, path, next) {
            return true;
        }
    }
    path.pop();
    false
}

fn onward_moves(side: usize, path: &[Square], from: Square) -> Vec<Square> {
    let mut moves = Vec::new();
    for (down, right) in KNIGHT_MOVES {
        // A step off the top or the left wraps round to a huge number.
        let row = from.row.wrapping_add_signed(down.into());
        let col = from.col.wrapping_add_signed(right.into());
        if row < side && col < side && !path.contains(&Square { row, col }) {
            moves.push(Square { row, col });
        }
    }
    moves
}

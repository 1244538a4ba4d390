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
    let mut steps = vec![vec![0; side]; side];
    if is_hopeless || !visit(&mut steps, start, 1) {
        return Ok(None);
    }
    let mut path = vec![start; side * side];
    for (row, col) in (0..side * side).map(|index| (index / side, index % side)) {
        path[steps[row][col] - 1] = Square { row, col };
    }
    Ok(Some(path))
}

/// Marks `square` with `step` and finishes the tour, or leaves `steps` as it was and returns false.
fn visit(steps: &mut [Vec<usize>], square: Square, step: usize) -> bool {
    steps[square.row][square.col] = step;
    if step == steps.len() * steps.len() {
        return true;
    }
    let mut options: Vec<Square> = onward_moves(steps, square).collect();
    // This sort is the whole rule. Without it, the search is plain backtracking.
    options.sort_by_key(|&next| onward_moves(steps, next).count());
    for next in options {
        if visit(steps, next, step + 1) {
            return true;
        }
    }
    steps[square.row][square.col] = 0;
    false
}

/// The squares a move `from` this one that have no step yet.
fn onward_moves(steps: &[Vec<usize>], from: Square) -> impl Iterator<Item = Square> + '_ {
    let squares = KNIGHT_MOVES.iter().map(move |&(down, right)| Square {
        // A step off the top or the left wraps round to a huge number.
        row: from.row.wrapping_add_signed(down.into()),
        col: from.col.wrapping_add_signed(right.into()),
    });
    let side = steps.len();
    squares.filter(move |to| to.row < side && to.col < side && steps[to.row][to.col] == 0)
}

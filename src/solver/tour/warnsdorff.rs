//! Warnsdorff's rule: step to the square with the fewest onward moves, since it is the likeliest
//! to be cut off. If the knight is stuck all the same, take the step back and try the next square.

use crate::solver::square::KNIGHT_MOVES;
use crate::solver::Square;

/// On a larger board, an unlucky start takes too long.
pub const MAX_WARNSDORFF_SIDE: usize = 10;

/// Finds a tour of a `side`×`side` board from `start`, and gives the step on each square.
///
/// Panics unless `side` is at most [`MAX_WARNSDORFF_SIDE`] and `start` is on the board. The time is
/// exponential at worst, but no such start takes over 300,000 steps. Tested on all of them against
/// [`Search`](crate::solver::Search), whose first tour it is.
///
/// ```
/// use knight_oj::solver::{warnsdorff_steps, Square};
///
/// let steps = warnsdorff_steps(5, Square::new(0, 0)).unwrap();
/// assert_eq!(steps[0], [1, 22, 11, 16, 7]);
/// assert_eq!(warnsdorff_steps(4, Square::new(0, 0)), None);
/// ```
pub fn warnsdorff_steps(side: usize, start: Square) -> Option<Vec<Vec<usize>>> {
    assert!(side <= MAX_WARNSDORFF_SIDE, "the board is too large");
    assert!(start.row < side && start.col < side, "the start is off the board");
    // Each move changes colour, and an odd board is one square short of the odd colour.
    let is_hopeless = side % 2 == 1 && (start.row + start.col) % 2 == 1;
    let mut steps = vec![vec![0; side]; side];
    if is_hopeless || !visit(&mut steps, start, 1) {
        return None;
    }
    Some(steps)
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

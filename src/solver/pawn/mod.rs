//! The pawn reaches a square from above or from the left, so the paths to it are the sum of the
//! paths to those two. One running row of such sums is enough.

pub(super) mod count;

use super::{Count, Square};

/// The largest row or column of a target.
pub const MAX_PAWN_TARGET: usize = 1_000;

/// Counts the paths from (0,0) to `target` that go down or right and avoid `horse` and the
/// squares that it attacks. The horse may stand anywhere, even off the board.
///
/// Costs one addition per square. Panics if the target is past [`MAX_PAWN_TARGET`].
/// Tested against walking every path, and against inclusion-exclusion.
///
/// ```
/// use knight_oj::solver::{pawn_paths, Square};
///
/// let paths = pawn_paths(Square::new(6, 6), Square::new(3, 3));
/// assert_eq!(paths.to_string(), "6");
/// ```
pub fn pawn_paths(target: Square, horse: Square) -> Count {
    assert!(target.row.max(target.col) <= MAX_PAWN_TARGET, "the target is too far");
    let mut paths = vec![Count::of(0); target.col + 1];
    paths[0] = Count::of(1);
    for row in 0..=target.row {
        let mut left = &Count::of(0);
        // Each entry still holds the count of the square above.
        for (col, count) in paths.iter_mut().enumerate() {
            let square = Square { row, col };
            if square == horse || horse.attacks(square) {
                *count = Count::of(0);
            } else {
                count.add(left);
            }
            left = count;
        }
    }
    paths.swap_remove(target.col)
}

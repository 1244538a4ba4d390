//! The pawn reaches a square from above or from the left, so the paths to it are the sum of the
//! paths to those two. One running row of such sums is enough.

pub(super) mod count;

use super::{Count, OutOfRange, Square};

/// The largest row or column of a pawn's target.
pub const MAX_PAWN_TARGET: usize = 1_000;

/// Counts the paths from (0,0) to `target` that go down or right and avoid `horse` and the
/// squares that it attacks. The horse may stand anywhere, even off the board.
///
/// Fails past [`MAX_PAWN_TARGET`]. Costs one addition per square. Tested against walking every
/// path, and against inclusion-exclusion.
///
/// ```
/// use knight_oj::solver::{count_paths, Square};
///
/// let paths = count_paths(Square::new(6, 6), Square::new(3, 3)).unwrap();
/// assert_eq!(paths.to_string(), "6");
/// ```
pub fn count_paths(target: Square, horse: Square) -> Result<Count, OutOfRange> {
    OutOfRange::check("the target's row", target.row as u64, 0, MAX_PAWN_TARGET)?;
    OutOfRange::check("the target's column", target.col as u64, 0, MAX_PAWN_TARGET)?;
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
    Ok(paths.swap_remove(target.col))
}

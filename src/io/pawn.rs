//! The pawn problem's format.

use super::{Error, Input};
use crate::solver::{Square, MAX_PAWN_TARGET};

/// Reads `n m x y` as the target (n,m), up to [`MAX_PAWN_TARGET`], and the horse (x,y), up to 10⁹.
///
/// ```
/// use knight_oj::{io::{read_pawn, Input}, solver::Square};
///
/// let (target, horse) = read_pawn(Input::new("(8, 6) (0, 4)".as_bytes())).unwrap();
/// assert_eq!((target, horse), (Square::new(8, 6), Square::new(0, 4)));
/// ```
pub fn read_pawn(input: Input) -> Result<(Square, Square), Error> {
    let (near, far) = (0..=MAX_PAWN_TARGET, 0..=1_000_000_000);
    let fields = [("n", near.clone()), ("m", near), ("x", far.clone()), ("y", far)];
    let [n, m, x, y] = input.numbers("`n m x y`, four whole numbers such as `6 6 3 3`", fields)?;
    Ok((Square::new(n, m), Square::new(x, y)))
}

//! The pawn problem's format.

use super::input::Field;
use super::{Error, Input, Numbers};
use crate::solver::{Square, MAX_PAWN_TARGET};

const PAWN_FORM: &str = "`n m x y`, four whole numbers such as `6 6 3 3`";
const PAWN_FIELDS: [Field; 4] = [
    ("n", 0..=MAX_PAWN_TARGET),
    ("m", 0..=MAX_PAWN_TARGET),
    ("x", 0..=1_000_000_000),
    ("y", 0..=1_000_000_000),
];

/// Reads `n m x y` as the target (n,m), up to [`MAX_PAWN_TARGET`], and the horse (x,y), up to 10⁹.
///
/// ```
/// use knight_oj::{io::{read_pawn, Input}, solver::Square};
///
/// let (target, horse) = read_pawn(Input::new("(8, 6) (0, 4)".as_bytes())).unwrap();
/// assert_eq!((target, horse), (Square::new(8, 6), Square::new(0, 4)));
/// ```
pub fn read_pawn(input: Input) -> Result<(Square, Square), Error> {
    let [n, m, x, y] = input.numbers(PAWN_FORM, PAWN_FIELDS)?;
    Ok((Square::new(n, m), Square::new(x, y)))
}

impl Input<'_> {
    /// A source for `input!` of the pawn's `n m x y`, checked as by [`read_pawn`].
    pub fn pawn(self) -> Result<Numbers, Error> {
        self.source(PAWN_FORM, PAWN_FIELDS)
    }
}

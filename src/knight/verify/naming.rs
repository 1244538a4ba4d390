//! The ways to name a square.

use knight_oj::solver::Square;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    /// `(row,col)`, from 0.
    FromZero,
    /// `(row,col)`, from 1.
    FromOne,
    /// `(x=col,y=row)`, from 1.
    ColumnFirst,
    /// Such as `a1`.
    Chess,
}

impl Naming {
    /// A square before the first row or column has wrapped around, and is named as negative.
    pub fn name(self, square: Square) -> String {
        let first = usize::from(self != Naming::FromZero);
        let row = square.row.wrapping_add(first) as isize;
        let col = square.col.wrapping_add(first) as isize;
        match (self, ('a'..='z').nth(square.col)) {
            (Naming::Chess, Some(letter)) => format!("{letter}{row}"),
            (Naming::ColumnFirst, _) => format!("(x={col},y={row})"),
            _ => format!("({row},{col})"),
        }
    }
}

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
    /// By its own number, which counts from `first` along rows of `cols`.
    Numbered { cols: i32, first: i32 },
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
            (Naming::Numbered { cols, first }, _) => {
                let place = (row as i64 - 1) * i64::from(cols) + col as i64 - 1;
                format!("square {}", place + i64::from(first))
            }
            _ => format!("({row},{col})"),
        }
    }
}

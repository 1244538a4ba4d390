//! Boards: rows of steps that are laid out alike, with or without row labels between them.

mod border;
mod each_step;
mod layout;
mod sizes;
mod table;
mod windows;

use knight_oj::solver::Board;

pub use self::border::bordered;
pub use self::sizes::guesses;
pub use self::windows::likely_tables;

/// A label on each side of a row.
pub const MAX_LABELS: usize = 2;

/// How the numbers of a board are laid out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    pub board: Board,
    /// The numbers from one row to the next, labels or border included.
    pub width: usize,
    pub has_border: bool,
}

impl Shape {
    /// With each number of labels.
    pub fn all_of(board: Board) -> impl Iterator<Item = Shape> {
        let widths = board.cols()..=board.cols() + MAX_LABELS;
        widths.map(move |width| Shape { board, width, has_border: false })
    }

    /// With fewer than four rows or columns, lines such as `step 9: (2,1)` may pass for a table.
    fn has_long_sides(self) -> bool {
        self.board.rows().min(self.board.cols()) >= 4
    }

    /// The numbers from the first square to the last.
    fn span(self) -> usize {
        (self.board.rows() - 1) * self.width + self.board.cols()
    }
}

//! What `solve` says when a search reaches its limit.

use knight_oj::io::report;
use knight_oj::solver::{Board, Search};
use std::fmt;

/// The longest side of a board that is shown.
const MAX_SHOWN_SIDE: usize = 20;

/// A search reached its limit undecided.
#[derive(Debug)]
pub struct Stopped {
    pub limit: u64,
    pub pruned: bool,
    /// The tours so far, if more than the first was wanted.
    pub counted: Option<u64>,
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "stopped at the limit of {} nodes ", self.limit)?;
        match self.counted {
            Some(tours) => write!(f, "with {tours} tours so far: try a smaller board, ")?,
            None => write!(f, "with no verdict: try --method tiles, which always answers, ")?,
        }
        let pruning = if self.pruned { "" } else { "dropping --no-prune, " };
        write!(f, "{pruning}or a higher --limit (0 for none)")
    }
}

/// Shows on stderr where the search stands, if the board is small enough to read.
pub fn show_position(search: &Search, board: Board) {
    if board.rows().max(board.cols()) > MAX_SHOWN_SIDE {
        return;
    }
    let mut steps = vec![vec![0; board.cols()]; board.rows()];
    for (step, square) in (1..).zip(search.path()) {
        steps[square.row][square.col] = step;
    }
    let depth = search.path().count();
    report(format!("the search stands at step {depth} of {}, with 0 for unvisited:", board.area()));
    for row in steps {
        report(row.iter().map(|step| format!("{step:4}")).collect::<String>());
    }
}

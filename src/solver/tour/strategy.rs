//! The choices that tell one depth-first search from another.

use crate::solver::square::KNIGHT_MOVES;

/// Which unvisited neighbour a search tries first. Ties keep the move order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The first in the move order.
    Backtrack,
    /// The one with the fewest moves on the empty board.
    Greedy,
    /// The one with the fewest unvisited neighbours.
    Warnsdorff,
}

/// The knight's eight moves as (rows down, columns right), in the order to try them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOrder(pub(crate) [(i8, i8); 8]);

impl MoveOrder {
    /// The four moves of two rows, then the four of two columns.
    pub const VERTICAL: MoveOrder = MoveOrder(KNIGHT_MOVES);

    /// Clockwise, from one up and two left.
    pub const CLOCKWISE: MoveOrder =
        MoveOrder([(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)]);

    /// `None` unless `moves` holds each of the knight's moves once.
    pub fn new(moves: [(i8, i8); 8]) -> Option<MoveOrder> {
        if !KNIGHT_MOVES.iter().all(|known| moves.contains(known)) {
            return None;
        }
        Some(MoveOrder(moves))
    }

    /// A Fisher-Yates shuffle, driven by a linear congruential generator with state `seed`.
    pub(super) fn shuffle(&mut self, seed: &mut u32) {
        for last in 1..8 {
            *seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            self.0.swap(last, (*seed >> 16) as usize % (last + 1));
        }
    }
}

/// How a search runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// Which neighbour to try first.
    pub method: Method,
    /// How to break ties.
    pub order: MoveOrder,
    /// Whether to leave hopeless positions early. This never changes which tours are found.
    pub prune: bool,
}

impl Default for Strategy {
    /// Warnsdorff's method in the vertical order, pruned.
    fn default() -> Strategy {
        Strategy { method: Method::Warnsdorff, order: MoveOrder::VERTICAL, prune: true }
    }
}

//! A small rectangle with a path over all its squares, ready to be spliced to its neighbours.
//!
//! The parent's path makes the move a-b, and the child's path runs from c to d. As a-c and d-b
//! are knight's moves too, a-b can become a-c...d-b:
//!
//! ```text
//!  parent   child
//!  . . . | c . .
//!  . a . | . . .
//!  . . . | . d .
//!  . . b | . . .
//! ```

use crate::solver::{Board, Effort, Kind, Method, MoveOrder, Outcome, Search, Square, Strategy};

/// A square near the seam between a parent and a child to its right: the row, and the column
/// counted from the seam, so negative in the parent.
type Spot = (usize, isize);

/// The squares a, b and c, d of one splice.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Joint {
    pub port: [Spot; 2],
    ends: [Spot; 2],
}

/// How to cut a board and join the pieces.
pub(super) struct Pattern {
    pub band: usize,
    pub min_root: usize,
    /// A child's path is cut into equal strands, one for each joint.
    pub joints: &'static [Joint],
}

impl Pattern {
    pub fn of(board: Board) -> Pattern {
        match board.rows.min(board.cols) {
            3 => Pattern {
                band: 4,
                min_root: 9,
                joints: &[Joint { port: [(0, -1), (2, -2)], ends: [(2, 0), (1, 0)] }],
            },
            // A tour of four rows covers one half of the squares and then the other.
            4 => Pattern {
                band: 3,
                min_root: 5,
                joints: &[
                    Joint { port: [(0, -1), (2, -2)], ends: [(1, 1), (3, 0)] },
                    Joint { port: [(3, -1), (1, -2)], ends: [(2, 1), (0, 0)] },
                ],
            },
            _ => Pattern {
                band: 6,
                min_root: 6,
                joints: &[Joint { port: [(1, -2), (3, -1)], ends: [(0, 0), (2, 1)] }],
            },
        }
    }
}

/// The side of a parent on which a child lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Right,
    Below,
    Left,
    Above,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::Right, Side::Below, Side::Left, Side::Above];

    pub fn is_horizontal(self) -> bool {
        self == Side::Right || self == Side::Left
    }

    pub fn is_after(self) -> bool {
        self == Side::Right || self == Side::Below
    }

    /// Turns two spots to this side of a tile. Mirroring would make two ports share a square.
    pub fn place(self, spots: [Spot; 2], Board { rows, cols }: Board) -> [Square; 2] {
        spots.map(|(along, across)| {
            let across = |side: usize| across.rem_euclid(side as isize) as usize;
            match self {
                Side::Right => Square::new(along, across(cols)),
                Side::Below => Square::new(across(rows), cols - 1 - along),
                Side::Left => Square::new(rows - 1 - along, cols - 1 - across(cols)),
                Side::Above => Square::new(rows - 1 - across(rows), along),
            }
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Root(Square, Kind),
    Child(Side),
}

/// Everything that a tile's path depends on. Only finitely many occur, and a test solves them all.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tile {
    pub shape: Board,
    pub role: Role,
    pub ports: Vec<Side>,
    pub joints: &'static [Joint],
}

/// Enough for the first attempt to finish on every N×N up to 10, so that these boards get
/// the tour of Warnsdorff's method in the vertical order.
const FIRST_BUDGET: u64 = 1_000;

impl Tile {
    /// Runs Warnsdorff's method. It is either quick or lost, so when a slowly growing budget of
    /// nodes runs out, it starts again with other tie-breaks.
    pub fn solve(&self, effort: &mut Effort) -> Vec<Square> {
        let mut order = MoveOrder::VERTICAL;
        let mut seed = 0;
        let mut budget = FIRST_BUDGET;
        loop {
            let mut search = self.search(order);
            let outcome = search.run(budget);
            effort.nodes += search.effort().nodes;
            effort.backtracks += search.effort().backtracks;
            match outcome {
                Outcome::Found => return search.path().collect(),
                Outcome::Exhausted => unreachable!("every tile has a path: {:?}", self),
                Outcome::Paused => order.shuffle(&mut seed),
            }
            budget += budget / 8;
        }
    }

    fn search(&self, order: MoveOrder) -> Search {
        let shape = self.shape;
        let strategy = |prune| Strategy { method: Method::Warnsdorff, order, prune };
        let mut search = match self.role {
            Role::Root(start, kind) => Search::towards(
                shape,
                start,
                |end| kind.allows_end(shape, start, end),
                strategy(true),
            ),
            Role::Child(side) => {
                // The strands are found as one path, which jumps from each to the next.
                let ends: Vec<_> =
                    self.joints.iter().map(|joint| side.place(joint.ends, shape)).collect();
                let (first, last) = (ends[0][0], ends[ends.len() - 1][1]);
                let mut search =
                    Search::towards(shape, first, |end| end == last, strategy(ends.len() == 1));
                ends.windows(2).for_each(|pair| search.tie(pair[0][1], pair[1][0]));
                search
            }
        };
        for side in &self.ports {
            for joint in self.joints {
                let [a, b] = side.place(joint.port, shape);
                search.tie(a, b);
            }
        }
        search
    }
}

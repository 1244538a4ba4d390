//! A tour of any board from the paths of a few small tiles.
//!
//! The root tile holds the start. A spine of tiles is spliced in above and below it, and a chain
//! to the left and right of each tile on the spine:
//!
//! ```text
//! o - o - o - o - o
//!         |
//! o - o - R - o - o
//!         |
//! o - o - o - o - o
//! ```
//!
//! We follow the knight only through the tiles near the root. Whatever hangs beyond them is a
//! rectangle, so the step counter can jump over it.

mod bands;
mod tile;

use self::bands::Bands;
use self::tile::{Joint, Pattern, Role, Side, Tile};
use crate::solver::{tour_exists, Board, Kind, NoTour, Square, Tour};
use std::collections::HashMap;
use std::ops::Range;

/// Finds a tour of `board` from `start`, or says why there is none.
///
/// The same arguments always give the same tour. For an open tour of N×N up to 10 it is the
/// first of Warnsdorff's method in the vertical order. Time and memory are O(1): at most seven
/// small searches, and 59×59 stored steps.
///
/// ```
/// use knight_oj::solver::{find_tour, Board, Kind, Square};
///
/// let start = Square::new(12_345, 67_890);
/// let tour = find_tour(Board::new(100_000, 100_000)?, start, Kind::Open)?;
/// assert_eq!(tour.step(start), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn find_tour(board: Board, start: Square, kind: Kind) -> Result<Tour, NoTour> {
    tour_exists(board, start, kind)?;
    Ok(Walk::through(board, start, kind, &mut HashMap::new()))
}

/// The tiles solved so far.
type Paths = HashMap<Tile, Vec<Square>>;

/// Where a tile lies on the board.
struct Place {
    rows: Range<usize>,
    cols: Range<usize>,
}

struct Walk<'a> {
    rows: Bands,
    cols: Bands,
    joints: &'static [Joint],
    paths: &'a mut Paths,
    tour: Tour,
    step: u64,
}

impl Walk<'_> {
    fn through(board: Board, start: Square, kind: Kind, paths: &mut Paths) -> Tour {
        let Pattern { band, min_root, joints } = Pattern::of(board);
        let rows = Bands::new(board.rows, start.row, band, min_root);
        let cols = Bands::new(board.cols, start.col, band, min_root);
        let root = Place { rows: rows.root.clone(), cols: cols.root.clone() };
        let start = Square::new(start.row - root.rows.start, start.col - root.cols.start);
        let tour = Tour::blank(board, rows.window.clone(), cols.window.clone());
        let mut walk = Walk { rows, cols, joints, paths, tour, step: 0 };
        walk.follow(&root, Role::Root(start, kind), 0, false);
        walk.tour
    }

    /// Numbers one strand of the tile at `place`, and all that is spliced into it.
    fn follow(&mut self, place: &Place, role: Role, strand: usize, backwards: bool) {
        let tile = self.tile(place, role);
        let effort = &mut self.tour.effort;
        let whole = self.paths.entry(tile.clone()).or_insert_with(|| tile.solve(effort));
        let length = match role {
            Role::Root(..) => whole.len(),
            Role::Child(_) => whole.len() / self.joints.len(),
        };
        let mut path = whole[strand * length..][..length].to_vec();
        if backwards {
            path.reverse();
        }
        let (top, left) = (place.rows.start, place.cols.start);
        let mut ports = Vec::new();
        for &side in &tile.ports {
            let moves = tile.joints.iter().map(|joint| side.place(joint.port, tile.shape));
            ports.extend(moves.enumerate().map(|(strand, [a, b])| (side, strand, a, b)));
        }
        for (index, square) in path.iter().enumerate() {
            self.step += 1;
            self.tour.set(Square::new(top + square.row, left + square.col), self.step);
            for &(side, strand, a, b) in &ports {
                if path[index..].starts_with(&[a, b]) || path[index..].starts_with(&[b, a]) {
                    self.splice(place, side, strand, *square == b);
                }
            }
        }
    }

    /// Follows the child on `side` of `parent`, or jumps over the squares that hang there.
    fn splice(&mut self, parent: &Place, side: Side, strand: usize, backwards: bool) {
        let rows = parent.rows.clone();
        let cols = parent.cols.clone();
        let child = if side.is_horizontal() {
            self.cols.next(&cols, side.is_after()).map(|cols| Place { rows, cols })
        } else {
            self.rows.next(&rows, side.is_after()).map(|rows| Place { rows, cols })
        };
        match child {
            Some(child) => self.follow(&child, Role::Child(side), strand, backwards),
            None => self.step += self.hanging(parent, side) / self.joints.len() as u64,
        }
    }

    /// The number of squares that hang off `side` of the tile at `place`.
    fn hanging(&self, place: &Place, side: Side) -> u64 {
        if side.is_horizontal() {
            self.cols.beyond(&place.cols, side.is_after()) as u64 * place.rows.len() as u64
        } else {
            self.rows.beyond(&place.rows, side.is_after()) as u64 * self.tour.board().cols as u64
        }
    }

    fn tile(&self, place: &Place, role: Role) -> Tile {
        // Even the last tile of a line has the onward port, so that the whole line is alike.
        let has_port = |&side: &Side| match role {
            Role::Child(onward) if side == onward => true,
            Role::Child(onward) if onward.is_horizontal() || !side.is_horizontal() => false,
            _ => self.hanging(place, side) > 0,
        };
        Tile {
            shape: Board { rows: place.rows.len(), cols: place.cols.len() },
            role,
            ports: Side::ALL.iter().copied().filter(has_port).collect(),
            joints: self.joints,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::{iproduct, Itertools};

    fn add_tiles(tiles: &mut Paths, board: Board, start: Square) {
        for kind in [Kind::Open, Kind::Closed] {
            if tour_exists(board, start, kind).is_ok() {
                Walk::through(board, start, kind, tiles);
            }
        }
    }

    /// A tile depends only on the root's shape, the start within it, and which sides of the root
    /// have bands beyond them. The widest root with a band on both sides is 11 + 2 × 6 = 23, so
    /// boards up to that size show every tile, and with them every board has its tour.
    #[test]
    fn the_tiles_that_can_occur_have_their_paths() {
        // An unoptimised run has time for only the narrow boards.
        let most_rows = if cfg!(debug_assertions) { 4 } else { Board::MAX_SIDE };
        let mut tiles = Paths::new();
        for (rows, cols) in iproduct!(1..=most_rows.min(23), 1..=23) {
            let board = Board { rows, cols };
            board.squares().for_each(|start| add_tiles(&mut tiles, board, start));
        }
        for (tile, path) in &tiles {
            assert_eq!(path.len() as u64, tile.shape.area(), "{tile:?}");
            assert!(path.iter().all_unique() && path.iter().all(|&s| tile.shape.contains(s)));
            let strands = if let Role::Root(..) = tile.role { 1 } else { tile.joints.len() };
            let moves = path.chunks(path.len() / strands).flat_map(|strand| strand.windows(2));
            let moves = moves.collect_vec();
            assert!(moves.iter().all(|pair| pair[0].attacks(pair[1])), "{tile:?}");
            for (side, joint) in iproduct!(&tile.ports, tile.joints) {
                let [a, b] = side.place(joint.port, tile.shape);
                assert!(moves.iter().any(|pair| *pair == [a, b] || *pair == [b, a]), "{tile:?}");
            }
        }

        // Far larger boards, with starts near their edges and middles, need no other tile.
        let sides = || (3..=5).chain(99_989..=100_000);
        let lines = |side: usize| [0, 1, side / 3, side / 2, side - 2, side - 1];
        let known = tiles.len();
        for (rows, cols) in iproduct!(sides().filter(|&rows| rows <= most_rows), sides()) {
            for (row, col) in iproduct!(lines(rows), lines(cols)) {
                add_tiles(&mut tiles, Board { rows, cols }, Square { row, col });
                assert_eq!(tiles.len(), known, "{rows}x{cols} from ({row},{col})");
            }
        }
    }
}

//! The one depth-first search, for the textbook methods and for the tiles alike.
//!
//! A square's links are its unvisited neighbours, plus the knight if adjacent. Passing through
//! a square takes two links, so a square with only one must be the tour's last. Pruning turns
//! back when a square has no link, when two have one, or when the one may not be last.
//!
//! Tested against a naive recursive search and against published counts of tours.

use super::{Board, Effort, Kind, Method, OutOfRange, Square, Strategy, Tour};

/// A frame of visited cells around the board saves testing for its edges.
const BORDER: usize = 2;

#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    free: bool,
    may_end: bool,
    links: u8,
    empty_board_links: u8,
    /// The cell that must come just before or after this one, or 0, which is in the border.
    partner: u32,
}

impl Cell {
    /// 1 if the cell has to be last, 2 if it cannot be visited at all. A total of 2 is hopeless.
    fn trouble(&self) -> u32 {
        let lacking = 2 - u32::from(self.links.min(2));
        u32::from(self.free) * (lacking << u32::from(!self.may_end))
    }
}

/// A cell on the knight's path, and where to go from it.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    cell: u32,
    options: [u32; 8],
    count: u8,
    tried: u8,
}

/// Why [`Search::run`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It met a tour. Run again for the next one.
    Found,
    /// There are no more tours.
    Exhausted,
    /// It reached the node limit. Run again with a higher one to go on.
    Paused,
}

/// A search that can be paused and resumed. It meets every tour from its start once.
///
/// Each node costs O(1) and allocates nothing, but their number can be exponential in the area.
/// Memory is about 50 bytes a square.
///
/// ```
/// use knight_oj::solver::*;
///
/// let strategy = Strategy { method: Method::Backtrack, order: MoveOrder::VERTICAL, prune: true };
/// let mut search = Search::new(Board::new(5, 5)?, Square::new(2, 2), Kind::Open, strategy)?;
/// let mut tours = 0;
/// while search.run(1_000_000) == Outcome::Found {
///     tours += 1;
/// }
/// assert_eq!(tours, 64);
/// # Ok::<(), OutOfRange>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    board: Board,
    strategy: Strategy,
    offsets: [i32; 8],
    cells: Vec<Cell>,
    /// The first entry stands before the start, and has the start as its only option.
    path: Vec<Visit>,
    trouble: u32,
    /// The free cells that may be last.
    ends: u32,
    effort: Effort,
}

impl Search {
    /// The most squares that a search takes on.
    pub const MAX_AREA: usize = 1_000_000;

    /// Fails if `start` is off the board or the board is larger than [`Search::MAX_AREA`].
    pub fn new(
        board: Board,
        start: Square,
        kind: Kind,
        strategy: Strategy,
    ) -> Result<Search, OutOfRange> {
        OutOfRange::check("the number of squares", board.area(), 1..=Search::MAX_AREA)?;
        OutOfRange::check("the start's row", start.row as u64, 0..=board.rows - 1)?;
        OutOfRange::check("the start's column", start.col as u64, 0..=board.cols - 1)?;
        Ok(Search::towards(board, start, |end| kind.may_end(board, start, end), strategy))
    }

    /// A search for paths whose last square passes `may_end`.
    pub(crate) fn towards(
        board: Board,
        start: Square,
        may_end: impl Fn(Square) -> bool,
        strategy: Strategy,
    ) -> Search {
        let width = board.cols + 2 * BORDER;
        let offset = |(down, right)| i32::from(down) * width as i32 + i32::from(right);
        let mut search = Search {
            board,
            strategy,
            offsets: strategy.order.0.map(offset),
            cells: vec![Cell::default(); (board.rows + 2 * BORDER) * width],
            path: Vec::with_capacity(board.area() as usize + 1),
            trouble: 0,
            ends: 0,
            effort: Effort::default(),
        };
        for square in board.squares() {
            search.shift_links(search.index(square), 1);
        }
        for square in board.squares() {
            let index = search.index(square);
            let cell = &mut search.cells[index as usize];
            (cell.may_end, cell.empty_board_links) = (may_end(square), cell.links);
            search.release(index);
        }
        search.path.push(Visit { options: [search.index(start); 8], count: 1, ..Visit::default() });
        search
    }

    /// Makes `a` and `b` consecutive, either way round. A square can be tied only once, and
    /// pruning must be off unless the two are a knight's move apart.
    pub(crate) fn tie(&mut self, a: Square, b: Square) {
        let (a, b) = (self.index(a), self.index(b));
        self.cells[a as usize].partner = b;
        self.cells[b as usize].partner = a;
    }

    /// Searches on until the next tour, or until it has spent `limit` nodes since it was made.
    pub fn run(&mut self, limit: u64) -> Outcome {
        loop {
            let depth = self.path.len() - 1;
            let visit = &mut self.path[depth];
            if visit.tried < visit.count {
                if self.effort.nodes >= limit {
                    return Outcome::Paused;
                }
                let next = visit.options[visit.tried as usize];
                visit.tried += 1;
                self.advance(next);
                if self.is_complete() {
                    return Outcome::Found;
                }
            } else if depth > 0 {
                self.retreat();
            } else {
                return Outcome::Exhausted;
            }
        }
    }

    /// The tour, if the last run found one.
    pub fn tour(&self) -> Option<Tour> {
        self.is_complete().then(|| Tour::from_path(self.board, self.squares(), self.effort))
    }

    /// The work done so far.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// The knight's path so far.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let width = self.board.cols + 2 * BORDER;
        let cells = self.path[1..].iter().map(|visit| visit.cell as usize);
        cells.map(move |cell| Square::new(cell / width - BORDER, cell % width - BORDER))
    }

    fn index(&self, square: Square) -> u32 {
        ((square.row + BORDER) * (self.board.cols + 2 * BORDER) + square.col + BORDER) as u32
    }

    fn is_complete(&self) -> bool {
        let depth = self.path.len() - 1;
        depth as u64 == self.board.area() && self.cells[self.path[depth].cell as usize].may_end
    }

    fn advance(&mut self, index: u32) {
        self.effort.nodes += 1;
        let cell = &mut self.cells[index as usize];
        self.trouble -= cell.trouble();
        self.ends -= u32::from(cell.may_end);
        cell.free = false;

        let mut visit = Visit { cell: index, ..Visit::default() };
        if !self.strategy.prune || (self.trouble < 2 && self.ends > 0) {
            self.list_options(&mut visit);
        }
        // Whichever option the knight takes, its neighbours here lose their link to it.
        if visit.count > 0 && self.strategy.needs_links() {
            self.shift_links(index, -1);
        }
        self.path.push(visit);
    }

    fn retreat(&mut self) {
        if let Some(visit) = self.path.pop() {
            self.effort.backtracks += 1;
            if visit.count > 0 && self.strategy.needs_links() {
                self.shift_links(visit.cell, 1);
            }
            self.release(visit.cell);
        }
    }

    fn release(&mut self, index: u32) {
        let cell = &mut self.cells[index as usize];
        cell.free = true;
        self.trouble += cell.trouble();
        self.ends += u32::from(cell.may_end);
    }

    fn shift_links(&mut self, index: u32, change: i8) {
        for offset in self.offsets {
            let cell = &mut self.cells[index.wrapping_add_signed(offset) as usize];
            self.trouble -= cell.trouble();
            cell.links = cell.links.wrapping_add_signed(change);
            self.trouble += cell.trouble();
        }
    }

    fn list_options(&self, visit: &mut Visit) {
        let cell = |index: u32| &self.cells[index as usize];
        let partner = cell(visit.cell).partner;
        if cell(partner).free {
            (visit.options[0], visit.count) = (partner, 1);
            return;
        }
        for offset in self.offsets {
            let next = visit.cell.wrapping_add_signed(offset);
            visit.options[visit.count as usize] = next;
            visit.count += u8::from(cell(next).free);
        }
        // These sorts are stable, and on so few items they work in place.
        let options = &mut visit.options[..visit.count as usize];
        match self.strategy.method {
            Method::Backtrack => {}
            Method::Greedy => options.sort_by_key(|&next| cell(next).empty_board_links),
            Method::Warnsdorff => options.sort_by_key(|&next| cell(next).links),
        }
    }
}

//! A depth-first search that keeps its own stack, so that it can be paused and resumed.
//!
//! A square's links are its unvisited neighbours, plus the knight if adjacent. Passing through
//! a square takes two links, so a square with only one must be the tour's last. Pruning turns
//! back when a square has no link, when two have one, or when the one may not be last.

use crate::solver::{Board, Kind, Method, OutOfRange, Square, Strategy, Tour};

/// A frame of visited cells around the board saves testing for its edges.
const BORDER: usize = 2;
/// The total trouble at which no tour is left, as when two cells both have to be the last.
const HOPELESS: i32 = 2;

#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    free: bool,
    can_be_last: bool,
    links: u8,
    empty_board_links: u8,
    /// The cell that must come just before or after this one, or 0, which is in the border.
    partner: u32,
}

impl Cell {
    /// How close this cell brings the position to being hopeless. It is 0 for a cell that is no
    /// trouble, 1 for one that has to be the last, and `HOPELESS` for one that no tour can visit.
    fn trouble(&self) -> i32 {
        match (self.free, self.links) {
            (false, _) | (true, 2..) => 0,
            (true, 1) if self.can_be_last => 1,
            (true, _) => HOPELESS,
        }
    }
}

/// A cell on the knight's path, and where to go from it.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    cell: u32,
    /// The first `count` of these are the cells to try, and the first `tried` have been.
    options: [u32; 8],
    count: u8,
    tried: u8,
}

/// The work that a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Squares stepped on, the start included.
    pub nodes: u64,
    /// Steps taken back.
    pub backtracks: u64,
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
/// Memory is about 50 bytes a square. Tested against a naive search and against published counts.
///
/// ```
/// use knight_oj::solver::*;
///
/// let (board, centre) = (Board::new(5, 5)?, Square::new(2, 2));
/// let mut search = Search::new(board, centre, Kind::Open, Strategy::default())?;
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
    /// The trouble of all cells together. It is kept up to date only when pruning.
    trouble: i32,
    /// The number of free cells that can be last.
    possible_ends: u32,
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
        Ok(Search::towards(board, start, |end| kind.allows_end(board, start, end), strategy))
    }

    /// A search for paths whose last square passes `allows_end`.
    pub(super) fn towards(
        board: Board,
        start: Square,
        allows_end: impl Fn(Square) -> bool,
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
            possible_ends: 0,
            effort: Effort::default(),
        };
        for square in board.squares() {
            search.shift_links(search.index(square), 1);
        }
        for square in board.squares() {
            let index = search.index(square);
            let cell = &mut search.cells[index as usize];
            cell.can_be_last = allows_end(square);
            cell.empty_board_links = cell.links;
            search.release(index);
        }
        search.path.push(Visit { options: [search.index(start); 8], count: 1, ..Visit::default() });
        search
    }

    /// Makes `a` and `b` consecutive, either way round. A square can be tied only once, and
    /// pruning must be off unless the two are a knight's move apart.
    pub(super) fn tie(&mut self, a: Square, b: Square) {
        let a = self.index(a);
        let b = self.index(b);
        self.cells[a as usize].partner = b;
        self.cells[b as usize].partner = a;
    }

    /// Searches on until the next tour, or until it has spent `limit` nodes since it was made.
    pub fn run(&mut self, limit: u64) -> Outcome {
        self.run_watched(limit, |_| {})
    }

    /// Like [`Search::run`], and calls `watch` after every step, forward or back.
    pub fn run_watched(&mut self, limit: u64, mut watch: impl FnMut(&Search)) -> Outcome {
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
                watch(self);
                if self.is_complete() {
                    return Outcome::Found;
                }
            } else if depth > 0 {
                self.retreat();
                watch(self);
            } else {
                return Outcome::Exhausted;
            }
        }
    }

    /// The tour, if the last run found one.
    pub fn tour(&self) -> Option<Tour> {
        if !self.is_complete() {
            return None;
        }
        Some(Tour::from_path(self.board, self.path(), self.effort))
    }

    /// The work done so far.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// The knight's path so far, from its start.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = Square> + '_ {
        let width = self.board.cols + 2 * BORDER;
        let cells = self.path[1..].iter().map(|visit| visit.cell as usize);
        cells.map(move |cell| Square::new(cell / width - BORDER, cell % width - BORDER))
    }

    fn index(&self, square: Square) -> u32 {
        let width = self.board.cols + 2 * BORDER;
        ((square.row + BORDER) * width + square.col + BORDER) as u32
    }

    fn needs_links(&self) -> bool {
        self.strategy.prune || self.strategy.method == Method::Warnsdorff
    }

    fn is_complete(&self) -> bool {
        let depth = self.path.len() - 1;
        depth as u64 == self.board.area() && self.cells[self.path[depth].cell as usize].can_be_last
    }

    fn advance(&mut self, index: u32) {
        self.effort.nodes += 1;
        let cell = &mut self.cells[index as usize];
        self.trouble -= cell.trouble();
        self.possible_ends -= u32::from(cell.can_be_last);
        cell.free = false;

        self.path.push(Visit { cell: index, ..Visit::default() });
        let is_hopeless = self.trouble >= HOPELESS || self.possible_ends == 0;
        if self.strategy.prune && is_hopeless {
            return;
        }
        // Whichever option the knight takes, its neighbours here lose their link to it.
        if self.list_options() > 0 && self.needs_links() {
            self.shift_links(index, -1);
        }
    }

    fn retreat(&mut self) {
        if let Some(visit) = self.path.pop() {
            self.effort.backtracks += 1;
            if visit.count > 0 && self.needs_links() {
                self.shift_links(visit.cell, 1);
            }
            self.release(visit.cell);
        }
    }

    /// Marks a cell as unvisited.
    fn release(&mut self, index: u32) {
        let cell = &mut self.cells[index as usize];
        cell.free = true;
        self.trouble += cell.trouble();
        self.possible_ends += u32::from(cell.can_be_last);
    }

    /// Adds `change` to the links of each neighbour of a cell.
    fn shift_links(&mut self, index: u32, change: i8) {
        let cells = &mut self.cells[..];
        let mut trouble = self.trouble;
        for offset in self.offsets {
            let cell = &mut cells[index.wrapping_add_signed(offset) as usize];
            let before = cell.trouble();
            cell.links = cell.links.wrapping_add_signed(change);
            if self.strategy.prune {
                trouble += cell.trouble() - before;
            }
        }
        self.trouble = trouble;
    }

    /// Lists where to go from the end of the path, and says how many options that is.
    fn list_options(&mut self) -> usize {
        let cells = &self.cells[..];
        let cell = |index: u32| &cells[index as usize];
        let depth = self.path.len() - 1;
        let visit = &mut self.path[depth];
        let partner = cell(visit.cell).partner;
        if cell(partner).free {
            visit.options[0] = partner;
            visit.count = 1;
            return 1;
        }
        // A visited neighbour is written too, and then overwritten. That is quicker than an `if`.
        let mut count = 0;
        for next in self.offsets.map(|offset| visit.cell.wrapping_add_signed(offset)) {
            visit.options[count] = next;
            count += usize::from(cell(next).free);
        }
        // These sorts are stable, and on so few items they work in place.
        let options = &mut visit.options[..count];
        match self.strategy.method {
            Method::Backtrack => {}
            Method::Greedy => options.sort_by_key(|&next| cell(next).empty_board_links),
            Method::Warnsdorff => options.sort_by_key(|&next| cell(next).links),
        }
        visit.count = count as u8;
        count
    }
}

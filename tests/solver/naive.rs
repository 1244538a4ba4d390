//! The tour search as a textbook writes it: recursive, unpruned, and plainly right.

use crate::common::validator::{is_leap, Grid, Pair};
use knight_oj::solver::{Kind, Method};

pub type Moves = [(i8, i8); 8];
pub const VERTICAL: Moves =
    [(2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)];
pub const CLOCKWISE: Moves =
    [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)];

pub fn first_tour(
    size: Pair,
    start: Pair,
    kind: Kind,
    method: Method,
    moves: Moves,
) -> Option<Grid> {
    let mut naive = Naive { grid: vec![vec![0; size.1]; size.0], start, kind, method, moves };
    naive.visit(start, 1).then_some(naive.grid)
}

struct Naive {
    grid: Grid,
    start: Pair,
    kind: Kind,
    method: Method,
    moves: Moves,
}

impl Naive {
    fn neighbours(&self, (row, col): Pair) -> impl Iterator<Item = Pair> + '_ {
        let target = move |&(down, right): &(i8, i8)| {
            (row.wrapping_add_signed(down.into()), col.wrapping_add_signed(right.into()))
        };
        let on_board = |&(row, col): &Pair| row < self.grid.len() && col < self.grid[0].len();
        self.moves.iter().map(target).filter(on_board)
    }

    fn unvisited(&self, from: Pair) -> impl Iterator<Item = Pair> + '_ {
        self.neighbours(from).filter(|&(row, col)| self.grid[row][col] == 0)
    }

    fn visit(&mut self, at: Pair, step: usize) -> bool {
        self.grid[at.0][at.1] = step as u64;
        let full = step == self.grid.len() * self.grid[0].len();
        let mut options: Vec<Pair> = self.unvisited(at).collect();
        options.sort_by_key(|&next| match self.method {
            Method::Greedy => self.neighbours(next).count(),
            Method::Warnsdorff => self.unvisited(next).count(),
            _ => 0,
        });
        let found = (full && (self.kind == Kind::Open || is_leap(at, self.start)))
            || options.into_iter().any(|next| self.visit(next, step + 1));
        if !found {
            self.grid[at.0][at.1] = 0;
        }
        found
    }
}

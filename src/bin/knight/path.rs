//! Turns a board of step numbers into the knight's path, or names the first fault.
//! It knows the rules of the game, and nothing of how tours are built.

use crate::scanner::Fault;
use itertools::Itertools;
use knight_oj::solver::{Board, Kind, Square};

/// The path takes 4 bytes a square.
pub const MAX_AREA: u64 = 50_000_000;
const NOWHERE: u32 = u32::MAX;

/// What a tour has to satisfy.
#[derive(Clone, Copy)]
pub struct Rules {
    pub board: Board,
    /// `None` if any start will do.
    pub start: Option<Square>,
    pub kind: Kind,
    /// Names a square as the problem does.
    pub name: fn(Square) -> String,
}

pub struct Path {
    rules: Rules,
    /// For each step, its square's place in reading order. Entry 0 is for a step 0.
    places: Vec<u32>,
}

impl Rules {
    /// An open tour from anywhere, with squares named (row,col) from 0.
    pub fn new(board: Board) -> Rules {
        Rules { board, start: None, kind: Kind::Open, name: |square| square.to_string() }
    }
}

impl Path {
    /// Reads steps row by row until `next` gives `None`. The board is at most `MAX_AREA`.
    pub fn read(
        rules: Rules,
        mut next: impl FnMut() -> Result<Option<i64>, Fault>,
    ) -> Result<Path, Fault> {
        let (board, area) = (rules.board, rules.board.area() as usize);
        let mut path = Path { rules, places: vec![NOWHERE; area + 1] };
        for (place, square) in board.squares().enumerate() {
            let missing = || format!("only {place} steps, but {board} has {area} squares");
            let step = next()?.ok_or_else(|| Fault::Wrong(missing()))?;
            let slot = usize::try_from(step).ok().and_then(|step| path.places.get_mut(step));
            match slot {
                Some(slot) if *slot == NOWHERE => *slot = place as u32,
                Some(_) if step > 0 => {
                    let (first, second) = (path.name(step as usize), (rules.name)(square));
                    return Err(Fault::Wrong(format!(
                        "step {step} is at both {first} and {second}"
                    )));
                }
                Some(_) => return Err(path.out_of_range(0, path.square(0))),
                None => return Err(path.out_of_range(step, square)),
            }
        }
        if next()?.is_some() {
            return Err(Fault::Wrong(format!("more steps than the {area} squares of {board}")));
        }
        path.verify().map(|()| path)
    }

    pub fn board(&self) -> Board {
        self.rules.board
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        (1..self.places.len()).map(|step| self.square(step))
    }

    fn verify(&self) -> Result<(), Fault> {
        let (Rules { start, kind, name, .. }, last) = (self.rules, self.places.len() - 1);
        if self.places[0] != NOWHERE {
            // A lone 0 may also be a square that the knight never reached.
            let zero = self.square(0);
            let leads_on = last == 1 || zero.attacks(self.square(1));
            if self.places[last] == NOWHERE && start.map_or(leads_on, |start| start == zero) {
                return Err(Fault::Wrong(
                    "the steps count from 0, but must count from 1".to_string(),
                ));
            }
            return Err(self.out_of_range(0, zero));
        }
        if let Some(start) = start.filter(|&start| start != self.square(1)) {
            let (first, start) = (self.name(1), name(start));
            return Err(Fault::Wrong(format!("step 1 is at {first}, but the start is {start}")));
        }
        let bad_move = self.squares().tuple_windows().position(|(from, to)| !from.attacks(to));
        let (from, to, note) = match bad_move {
            Some(index) => (index + 1, index + 2, ""),
            None if kind == Kind::Open || self.square(last).attacks(self.square(1)) => {
                return Ok(())
            }
            None => (last, 1, ", so the tour is not closed"),
        };
        let (a, b) = (self.name(from), self.name(to));
        Err(Fault::Wrong(format!(
            "step {from} at {a} to step {to} at {b} is not a knight's move{note}"
        )))
    }

    fn out_of_range(&self, step: i64, square: Square) -> Fault {
        let (square, area) = ((self.rules.name)(square), self.board().area());
        let hint = if step <= 0 { ": it looks unvisited" } else { "" };
        Fault::Wrong(format!("{square} has step {step}, but steps run from 1 to {area}{hint}"))
    }

    fn square(&self, step: usize) -> Square {
        let (place, cols) = (self.places[step] as usize, self.board().cols());
        Square::new(place / cols, place % cols)
    }

    fn name(&self, step: usize) -> String {
        (self.rules.name)(self.square(step))
    }
}

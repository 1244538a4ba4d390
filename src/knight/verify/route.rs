//! Names the first fault of a tour, given as a board of steps or as a list of squares.
//! It knows the rules of the game, and nothing of how tours are built.

use super::fault::{reserve, Fault};
use super::naming::Naming;
use itertools::Itertools;
use knight_oj::solver::{Board, Kind, Square};

/// A route takes 4 bytes a square.
pub const MAX_AREA: u64 = 50_000_000;
const NOWHERE: u32 = u32::MAX;

/// What a tour has to satisfy.
#[derive(Clone, Copy)]
pub struct Rules {
    pub board: Board,
    /// `None` if any start will do.
    pub start: Option<Square>,
    pub kind: Kind,
    /// The number of the start's step: 0 or 1.
    pub first: i64,
    pub naming: Naming,
}

impl Rules {
    /// An open tour from anywhere, with steps from 1 and squares named (row,col) from 0.
    pub fn new(board: Board) -> Rules {
        Rules { board, start: None, kind: Kind::Open, first: 1, naming: Naming::FromZero }
    }
}

/// A fault, and the squares that show it.
pub struct Flaw {
    pub fault: Fault,
    pub squares: Vec<Square>,
}

impl From<Fault> for Flaw {
    fn from(fault: Fault) -> Flaw {
        Flaw { fault, squares: Vec::new() }
    }
}

impl From<Flaw> for Fault {
    fn from(flaw: Flaw) -> Fault {
        flaw.fault
    }
}

fn wrong(squares: &[Square], fault: String) -> Result<(), Flaw> {
    Err(Flaw { fault: Fault::Wrong(fault), squares: squares.to_vec() })
}

/// Reads steps row by row until `next` gives `None`. The board is at most `MAX_AREA`.
pub fn verify_board(
    rules: Rules,
    mut next: impl FnMut() -> Result<Option<i64>, Fault>,
) -> Result<(), Flaw> {
    let board = rules.board;
    let area = board.area() as usize;
    let mut route = Route { rules, places: reserve(area + 1)? };
    route.places.resize(area + 1, NOWHERE);
    for (place, square) in board.squares().enumerate() {
        let Some(step) = next()? else {
            return wrong(&[], format!("only {place} steps, but {board} has {area} squares"));
        };
        let index = usize::try_from(step.saturating_add(1 - rules.first)).unwrap_or(usize::MAX);
        match route.places.get_mut(index) {
            Some(slot) if *slot == NOWHERE => *slot = place as u32,
            Some(_) if index == 0 => return route.out_of_range(step, route.square(0)),
            Some(_) => {
                let here = rules.naming.name(square);
                let fault = format!("step {step} is at both {} and {here}", route.name(index));
                return wrong(&[route.square(index), square], fault);
            }
            None => return route.out_of_range(step, square),
        }
    }
    if next()?.is_some() {
        return wrong(&[], format!("more steps than the {area} squares of {board}"));
    }
    route.verify_numbering()?;
    route.verify_start()?;
    route.verify_moves()
}

/// Reads squares in order until `next` gives `None`.
pub fn verify_list(
    rules: Rules,
    mut next: impl FnMut() -> Result<Option<Square>, Fault>,
) -> Result<(), Flaw> {
    let Rules { board, naming, .. } = rules;
    let mut steps = reserve(board.area() as usize)?;
    steps.resize(board.area() as usize, 0);
    let mut step = 0;
    let mut previous: Option<Square> = None;
    while let Some(square) = next()? {
        step += 1;
        if !board.contains(square) {
            let fault = format!("step {step} at {} is off the board", naming.name(square));
            return wrong(&[square], fault);
        }
        let slot = &mut steps[square.row * board.cols() + square.col];
        let is_way_home = *slot == 1 && step as u64 == board.area() + 1;
        if let Some(from) = previous.filter(|it| is_way_home && !it.attacks(square)) {
            let (last, start) = (naming.name(from), naming.name(square));
            let fault =
                format!("the last jump, from {last} back to {start}, is not a knight's move");
            return wrong(&[from, square], fault);
        }
        if *slot != 0 {
            let fault = format!("steps {slot} and {step} are both at {}", naming.name(square));
            return wrong(&[square], fault);
        }
        *slot = step;
        previous = Some(square);
    }
    if let Some((square, _)) = board.squares().zip(&steps).find(|(_, &step)| step == 0) {
        let fault = format!("the path ends at step {step} and misses {}", naming.name(square));
        return wrong(&[], fault);
    }
    let mut steps = steps.into_iter();
    verify_board(rules, || Ok(steps.next()))
}

struct Route {
    rules: Rules,
    /// The place in reading order of each square of the tour, counted from 1. Entry 0 is for the
    /// number before the first step.
    places: Vec<u32>,
}

impl Route {
    fn last(&self) -> usize {
        self.places.len() - 1
    }

    /// A lone 0 is either the start of a tour counted from 0, or a square that was never reached.
    fn verify_numbering(&self) -> Result<(), Flaw> {
        if self.places[0] == NOWHERE {
            return Ok(());
        }
        let zero = self.square(0);
        let is_start = match self.rules.start {
            Some(start) => start == zero,
            None => self.last() == 1 || zero.attacks(self.square(1)),
        };
        if self.rules.first == 1 && self.places[self.last()] == NOWHERE && is_start {
            return wrong(&[zero], "the steps count from 0, but must count from 1".to_string());
        }
        self.out_of_range(self.rules.first - 1, zero)
    }

    fn verify_start(&self) -> Result<(), Flaw> {
        match self.rules.start {
            Some(start) if start != self.square(1) => {
                let start = self.rules.naming.name(start);
                let step = self.rules.first;
                let fault = format!("step {step} is at {}, but the start is {start}", self.name(1));
                wrong(&[self.square(1)], fault)
            }
            _ => Ok(()),
        }
    }

    fn verify_moves(&self) -> Result<(), Flaw> {
        let last = self.last();
        let mut moves = (1..=last).map(|index| self.square(index)).tuple_windows();
        if let Some(good_moves) = moves.position(|(from, to)| !from.attacks(to)) {
            return self.bad_move(good_moves + 1, good_moves + 2, "");
        }
        if self.rules.kind == Kind::Closed && !self.square(last).attacks(self.square(1)) {
            return self.bad_move(last, 1, ", so the tour is not closed");
        }
        Ok(())
    }

    fn bad_move(&self, from: usize, to: usize, effect: &str) -> Result<(), Flaw> {
        let step =
            |index| format!("step {} at {}", index as i64 - 1 + self.rules.first, self.name(index));
        let fault = format!("{} to {} is not a knight's move{effect}", step(from), step(to));
        wrong(&[self.square(from), self.square(to)], fault)
    }

    fn out_of_range(&self, step: i64, square: Square) -> Result<(), Flaw> {
        let Rules { board, first, naming, .. } = self.rules;
        let name = naming.name(square);
        let last = board.area() as i64 - 1 + first;
        let hint = if step < first { ": it looks unvisited" } else { "" };
        let fault = format!("{name} has step {step}, but steps run from {first} to {last}{hint}");
        wrong(&[square], fault)
    }

    fn square(&self, index: usize) -> Square {
        let place = self.places[index] as usize;
        Square::new(place / self.rules.board.cols(), place % self.rules.board.cols())
    }

    fn name(&self, index: usize) -> String {
        self.rules.naming.name(self.square(index))
    }
}

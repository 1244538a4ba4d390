//! Names the first fault of a tour, given as a board of steps or as a list of squares.
//! It knows the rules of the game, and nothing of how tours are built.

use super::fault::{reserve, Fault};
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
    /// Names a square as the problem does.
    pub name: fn(Square) -> String,
}

impl Rules {
    /// An open tour from anywhere, with steps from 1 and squares named (row,col) from 0.
    pub fn new(board: Board) -> Rules {
        Rules { board, start: None, kind: Kind::Open, first: 1, name: name_from::<0> }
    }
}

/// A square before the first row or column has wrapped around, and is named as negative.
pub fn name_from<const FIRST: usize>(square: Square) -> String {
    let [row, col] = [square.row, square.col].map(|line| line.wrapping_add(FIRST) as isize);
    format!("({row},{col})")
}

pub fn chess_name(square: Square) -> String {
    format!("{}{}", char::from(b'a' + square.col as u8), square.row.wrapping_add(1))
}

/// Reads steps row by row until `next` gives `None`. The board is at most `MAX_AREA`.
pub fn verify_board(
    rules: Rules,
    mut next: impl FnMut() -> Result<Option<i64>, Fault>,
) -> Result<(), Fault> {
    let (board, area) = (rules.board, rules.board.area() as usize);
    let mut route = Route { rules, places: reserve(area + 1)? };
    route.places.resize(area + 1, NOWHERE);
    for (place, square) in board.squares().enumerate() {
        let missing = || format!("only {place} steps, but {board} has {area} squares");
        let step = next()?.ok_or_else(|| Fault::Wrong(missing()))?;
        let index = usize::try_from(step.saturating_add(1 - rules.first)).unwrap_or(usize::MAX);
        match route.places.get_mut(index) {
            Some(slot) if *slot == NOWHERE => *slot = place as u32,
            Some(_) if index > 0 => {
                let (first, second) = (route.name(index), (rules.name)(square));
                return Err(Fault::Wrong(format!("step {step} is at both {first} and {second}")));
            }
            Some(_) => return Err(route.out_of_range(step, route.square(0))),
            None => return Err(route.out_of_range(step, square)),
        }
    }
    if next()?.is_some() {
        return Err(Fault::Wrong(format!("more steps than the {area} squares of {board}")));
    }
    route.verify()
}

/// Reads squares in order until `next` gives `None`.
pub fn verify_list(
    rules: Rules,
    mut next: impl FnMut() -> Result<Option<Square>, Fault>,
) -> Result<(), Fault> {
    let (Rules { board, name, .. }, mut step) = (rules, 0);
    let mut steps = reserve(board.area() as usize)?;
    steps.resize(board.area() as usize, 0);
    while let Some(square) = next()? {
        step += 1;
        if !board.contains(square) {
            return Err(Fault::Wrong(format!("step {step} at {} is off the board", name(square))));
        }
        match &mut steps[square.row * board.cols() + square.col] {
            slot @ 0 => *slot = step,
            earlier => {
                return Err(Fault::Wrong(format!(
                    "steps {earlier} and {step} are both at {}",
                    name(square)
                )))
            }
        }
    }
    if let Some((square, _)) = board.squares().zip(&steps).find(|(_, &step)| step == 0) {
        return Err(Fault::Wrong(format!(
            "the path ends at step {step} and misses {}",
            name(square)
        )));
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
    fn verify(&self) -> Result<(), Fault> {
        let (Rules { start, kind, name, first, .. }, last) = (self.rules, self.places.len() - 1);
        if self.places[0] != NOWHERE {
            // A lone 0 may also be a square that the knight never reached.
            let zero = self.square(0);
            let leads_on = last == 1 || zero.attacks(self.square(1));
            if first == 1
                && self.places[last] == NOWHERE
                && start.map_or(leads_on, |start| start == zero)
            {
                return Err(Fault::Wrong(
                    "the steps count from 0, but must count from 1".to_string(),
                ));
            }
            return Err(self.out_of_range(first - 1, zero));
        }
        if let Some(start) = start.filter(|&start| start != self.square(1)) {
            let (actual, start) = (self.name(1), name(start));
            return Err(Fault::Wrong(format!(
                "step {first} is at {actual}, but the start is {start}"
            )));
        }
        let mut moves = (1..=last).map(|index| self.square(index)).tuple_windows();
        let (from, to, note) = match moves.position(|(from, to)| !from.attacks(to)) {
            Some(index) => (index + 1, index + 2, ""),
            None if kind == Kind::Open || self.square(last).attacks(self.square(1)) => {
                return Ok(())
            }
            None => (last, 1, ", so the tour is not closed"),
        };
        let [from, to] =
            [from, to].map(|it| format!("step {} at {}", it as i64 - 1 + first, self.name(it)));
        Err(Fault::Wrong(format!("{from} to {to} is not a knight's move{note}")))
    }

    fn out_of_range(&self, step: i64, square: Square) -> Fault {
        let Rules { board, first, name, .. } = self.rules;
        let (square, last) = (name(square), board.area() as i64 - 1 + first);
        let hint = if step < first { ": it looks unvisited" } else { "" };
        Fault::Wrong(format!(
            "{square} has step {step}, but steps run from {first} to {last}{hint}"
        ))
    }

    fn square(&self, index: usize) -> Square {
        let (place, cols) = (self.places[index] as usize, self.rules.board.cols());
        Square::new(place / cols, place % cols)
    }

    fn name(&self, index: usize) -> String {
        (self.rules.name)(self.square(index))
    }
}

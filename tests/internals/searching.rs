//! What a right program prints while it searches: a trace of its steps, or frames of its board.

use crate::common::validator::{is_leap, Pair};
use crate::internals::printing::pick;
use fastrand::Rng;
use itertools::{iproduct, Itertools};

const MAX_EVENTS: usize = 200;

/// A search on a square board, by Warnsdorff's rule with ties in a random order.
pub struct Search {
    pub side: usize,
    /// The path after each step, and after each step taken back. The last is a tour.
    pub paths: Vec<Vec<Pair>>,
}

impl Search {
    /// One that has to take steps back.
    pub fn random(rng: &mut Rng) -> Search {
        loop {
            let side = rng.usize(5..=6);
            let mut squares = iproduct!(0..side, 0..side).collect_vec();
            rng.shuffle(&mut squares);
            // A careless step, and then the rule, is soon stuck and soon free again.
            let careless = rng.usize(side * side / 2..side * side);
            let mut search = Search { side, paths: Vec::new() };
            let is_found = search.visit(vec![squares[0]], &squares, careless);
            if is_found && search.paths.len() > squares.len() {
                return search;
            }
        }
    }

    fn visit(&mut self, path: Vec<Pair>, squares: &[Pair], careless: usize) -> bool {
        self.paths.push(path.clone());
        let onward = |from| {
            let path = &path;
            squares.iter().filter(move |&&to| is_leap(from, to) && !path.contains(&to))
        };
        let mut options = onward(path[path.len() - 1]).collect_vec();
        options.sort_by_key(|&&next| if path.len() == careless { 0 } else { onward(next).count() });
        for &next in options {
            if self.paths.len() > MAX_EVENTS {
                return false;
            }
            if self.visit([&path[..], &[next]].concat(), squares, careless) {
                return true;
            }
            self.paths.push(path.clone());
        }
        path.len() == squares.len()
    }

    pub fn trace(&self, rng: &mut Rng) -> String {
        let step =
            pick(rng, &["SQUARE\n", "SQUARE ", "step DEPTH: SQUARE\n", "to SQUARE, DEPTH\n"]);
        let undo = pick(rng, &["", "backtrack\n", "\u{2}\n", "back to SQUARE\n", step]);
        let mut depth = 0;
        let mut text = String::new();
        for path in &self.paths {
            let line = if path.len() > depth { step } else { undo };
            depth = path.len();
            let square = format!("{:?}", path[depth - 1]);
            text += &line.replace("DEPTH", &depth.to_string()).replace("SQUARE", &square);
        }
        text
    }

    pub fn frames(&self, rng: &mut Rng) -> String {
        let hole = pick(rng, &["0", ".", "", "None"]);
        let knight = pick(rng, &[None, Some("K")]);
        let heading = pick(rng, &["", "\n", "Step DEPTH:\n"]);
        let has_labels = rng.bool();
        let mut text = String::new();
        for path in &self.paths {
            text += &heading.replace("DEPTH", &path.len().to_string());
            for row in 0..self.side {
                let cells = (0..self.side).map(|col| {
                    match (path.iter().position(|&square| square == (row, col)), knight) {
                        (None, _) => hole.to_string(),
                        (Some(index), Some(knight)) if index + 1 == path.len() => knight.into(),
                        (Some(index), _) => (index + 1).to_string(),
                    }
                });
                let label = if has_labels { format!("{row} |") } else { String::new() };
                text += &format!("{label}{:>5}\n", cells.format(""));
            }
        }
        text
    }
}

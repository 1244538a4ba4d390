//! A tour: its path from blue to red, its two ends, its step numbers if they fit, and its faults.

use super::canvas::{canvas, centre, fill, label, zoom, INK, RED};
use crate::printout::{Found, Printout};
use crate::verify::Fault;
use anyhow::{anyhow, bail, ensure, Error, Result};
use itertools::Itertools;
use knight_oj::io::stop_printing;
use knight_oj::solver::{Kind, Square};
use std::io::{self, Write};
use svg::node::element::{Circle, Group, Line, Rectangle};
use svg::{Document, Node};

const MAX_SIDE: usize = 200;
const LEGIBLE_PIXELS: f64 = 9.0;
/// The size of the step numbers, for a last step of one to five digits.
const FONT_BY_DIGITS: [usize; 5] = [20, 20, 17, 13, 10];
const WHITE: &str = "#ffffff";

pub fn run() -> Result<()> {
    let found = read()?;
    let fault = match found.verify(Kind::Open).map_err(Fault::from) {
        Err(fault @ Fault::Io(_)) => return Err(refusal(fault)),
        verdict => verdict.err().map(|fault| fault.to_string()),
    };
    let printed = writeln!(io::stdout(), "{}", draw(&found, fault));
    // The verdict decides the exit code, even if nobody could read the picture.
    found.judge(Kind::Open).map_err(refusal)?;
    printed.unwrap_or_else(|cause| stop_printing(cause));
    Ok(())
}

fn read() -> Result<Found> {
    let too_large = format!("too large to draw: the limit is {MAX_SIDE}x{MAX_SIDE}");
    let printout = Printout::read(io::stdin()).map_err(refusal)?;
    ensure!(!printout.is_blank(), "no board on stdin: try `echo 8 | tour | knight draw tour`");
    let found = match printout.attempts(Kind::Open) {
        Ok(findings) => findings.found,
        Err(Fault::Unreadable(why)) if printout.is_cut => bail!("{too_large}; {why}"),
        Err(fault) => return Err(refusal(fault)),
    };
    ensure!(found.rules.board.rows().max(found.rules.board.cols()) <= MAX_SIDE, too_large);
    Ok(found)
}

fn refusal(fault: Fault) -> Error {
    match fault {
        Fault::Wrong(_) => anyhow!("not a tour: {fault}"),
        Fault::Unreadable(_) | Fault::Doubtful(_) => anyhow!("unreadable output: {fault}"),
        Fault::Io(_) => anyhow!("cannot read the board: {fault}"),
    }
}

/// The steps of a tour that are on its board, and how large to draw them.
struct Picture {
    visits: Vec<(i64, Square)>,
    /// The size of the step numbers, or `None` if they would be too small to read.
    font: Option<usize>,
    /// That of the marks at the two ends, which stay a few pixels wide however the board shrinks.
    radius: i64,
}

fn draw(found: &Found, fault: Option<String>) -> Document {
    let board = found.rules.board;
    let font = FONT_BY_DIGITS[board.area().ilog10() as usize];
    let picture = Picture {
        visits: found.visits().into_iter().filter(|&(_, square)| board.contains(square)).collect(),
        font: Some(font).filter(|&font| font as f64 * zoom(board) >= LEGIBLE_PIXELS),
        radius: (7.0 / zoom(board)).max(21.0) as i64,
    };
    let is_faulty = fault.is_some();
    let mut caption = vec![format!("{board}, from the blue disc to the red square")];
    if let Some(fault) = fault {
        caption.push("Pink squares and dashed moves are faulty. The first fault:".to_string());
        caption.push(fault);
    }
    let mut document = canvas(board, &caption);
    if is_faulty {
        let pink = fill(faulty_squares(found, &picture.visits), "#ff0000");
        document.append(pink.set("fill-opacity", 0.3));
    }
    let (good_moves, bad_moves) = picture.moves();
    document.append(good_moves);
    if is_faulty {
        document.append(bad_moves);
    }
    picture.mark_steps(&mut document);
    document
}

impl Picture {
    fn last(&self) -> usize {
        self.visits.len().saturating_sub(1)
    }

    fn colour(&self, index: usize) -> String {
        gradient(index as f64 / self.last().max(1) as f64)
    }

    /// The lines between consecutive steps: those that are knight's moves, and those that are not.
    fn moves(&self) -> (Group, Group) {
        let width = if self.font.is_some() { 3 } else { 6 };
        let mut good = Group::new().set("stroke-width", width).set("stroke-linecap", "round");
        let mut bad = Group::new()
            .set("stroke-width", self.radius / 3)
            .set("stroke-dasharray", self.radius / 2);
        for (index, (&(step, from), &(next, to))) in self.visits.iter().tuple_windows().enumerate()
        {
            let (x1, y1) = centre(from);
            let (x2, y2) = centre(to);
            let line = Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2);
            match (next - step, from.attacks(to)) {
                (1, true) => good.append(line.set("stroke", self.colour(index))),
                (1, false) => bad.append(line.set("stroke", RED)),
                _ => {}
            }
        }
        (good, bad)
    }

    fn mark_steps(&self, document: &mut Document) {
        let radius = self.radius;
        for (index, &(step, square)) in self.visits.iter().enumerate() {
            let (x, y) = centre(square);
            let disc = || Circle::new().set("cx", x).set("cy", y);
            let mut ink = WHITE;
            if index == 0 {
                let start = disc().set("r", radius);
                document.append(start.set("fill", self.colour(index)).set("stroke", INK));
            } else if index == self.last() {
                let end = Rectangle::new().set("x", x as i64 - radius).set("y", y as i64 - radius);
                let end = end.set("width", 2 * radius).set("height", 2 * radius);
                document.append(end.set("fill", self.colour(index)).set("stroke", INK));
            } else if self.font.is_some() {
                let ring = disc().set("r", 18).set("fill", WHITE);
                document.append(ring.set("stroke", self.colour(index)));
                ink = INK;
            }
            if let Some(font) = self.font {
                document.append(label(&step.to_string(), (x, y), font, ink));
            }
        }
    }
}

/// The squares that are not visited exactly once, or whose step does not follow from the last.
fn faulty_squares(found: &Found, visits: &[(i64, Square)]) -> impl Iterator<Item = Square> {
    let times = visits.iter().map(|&(_, square)| square).counts();
    let breaks = visits
        .iter()
        .tuple_windows()
        .filter(|(from, to)| to.0 != from.0 + 1 || !from.1.attacks(to.1));
    let at_breaks = breaks.flat_map(|(from, to)| [from.1, to.1]).collect_vec();
    found
        .rules
        .board
        .squares()
        .filter(move |square| times.get(square) != Some(&1))
        .chain(at_breaks)
        .unique()
}

/// From blue at 0, through green and amber, to red at 1.
fn gradient(fraction: f64) -> String {
    const STOPS: [[f64; 3]; 4] =
        [[29., 78., 216.], [5., 150., 105.], [217., 140., 6.], [200., 30., 45.]];
    let stop = ((fraction * 3.0) as usize).min(2);
    let (from, to) = (STOPS[stop], STOPS[stop + 1]);
    let mix = fraction * 3.0 - stop as f64;
    let [red, green, blue] =
        [0, 1, 2].map(|part| (from[part] + (to[part] - from[part]) * mix) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

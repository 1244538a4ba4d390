//! A tour: its path from blue to red, its two ends, and its step numbers if they fit.

use super::canvas::{canvas, centre, label, zoom, INK};
use crate::path::{Path, Rules};
use crate::scanner::{Fault, Scanner};
use anyhow::{anyhow, bail, ensure, Result};
use itertools::Itertools;
use knight_oj::solver::Board;
use std::io;
use svg::node::element::{Circle, Group, Line, Rectangle};
use svg::{Document, Node};

const MAX_SIDE: usize = 200;
const LEGIBLE_PIXELS: f64 = 9.0;

/// Reads a board whose rows are lines or, if it is all on one line, lists in brackets.
pub fn read() -> Result<Path> {
    let invalid = |fault| match fault {
        Fault::Wrong(fault) | Fault::Unreadable(fault) => anyhow!("not a tour: {fault}"),
        Fault::Io(cause) => anyhow!("cannot read the board: {cause}"),
    };
    let too_large = format!("too large to draw: the limit is {MAX_SIDE}x{MAX_SIDE}");
    let mut scanner = Scanner::new(Box::new(io::stdin())).map_err(invalid)?;
    let (mut steps, mut lines, mut lists) = (Vec::new(), Vec::new(), Vec::new());
    while let (gap, Some(step)) = (scanner.gap(), scanner.number().map_err(invalid)?) {
        ensure!(steps.len() < MAX_SIDE * MAX_SIDE, too_large);
        if !steps.is_empty() {
            lines.extend(gap.new_line.then_some(steps.len()));
            lists.extend(gap.closing_bracket.then_some(steps.len()));
        }
        steps.push(step);
    }
    ensure!(!steps.is_empty(), "no board on stdin: try `echo 8 | tour | knight draw tour`");

    let breaks =
        [&[0][..], if lines.is_empty() { &lists } else { &lines }, &[steps.len()]].concat();
    let widths = breaks.iter().tuple_windows().map(|(start, end)| end - start).collect_vec();
    if let Some((row, width)) = widths.iter().find_position(|&&width| width != widths[0]) {
        bail!("not a tour: row 0 has {} steps, but row {row} has {width}", widths[0]);
    }
    ensure!(widths.len().max(widths[0]) <= MAX_SIDE, too_large);
    let mut steps = steps.into_iter();
    Path::read(Rules::new(Board::new(widths.len(), widths[0])?), || Ok(steps.next()))
        .map_err(invalid)
}

pub fn draw(path: &Path) -> Document {
    let (board, points) = (path.board(), path.squares().map(centre).collect_vec());
    let last = points.len() - 1;
    let colour = |index: usize| gradient(index as f64 / last.max(1) as f64);
    let mut document = canvas(board, &[format!("{board}, from the blue disc to the red square")]);

    let font = [20, 20, 17, 13, 10][points.len().ilog10() as usize];
    let numbered = font as f64 * zoom(board) >= LEGIBLE_PIXELS;
    let mut moves = Group::new()
        .set("stroke-width", if numbered { 3 } else { 6 })
        .set("stroke-linecap", "round");
    for (index, (from, to)) in points.iter().tuple_windows().enumerate() {
        let line = Line::new().set("x1", from.0).set("y1", from.1).set("x2", to.0).set("y2", to.1);
        moves.append(line.set("stroke", colour(index)));
    }
    document.append(moves);

    // The ends stay a few pixels wide however far the board shrinks.
    let radius = (7.0 / zoom(board)).max(21.0) as i64;
    for (index, &(x, y)) in points.iter().enumerate() {
        let disc = Circle::new().set("cx", x).set("cy", y);
        if index == 0 {
            document.append(disc.set("r", radius).set("fill", colour(0)).set("stroke", INK));
        } else if index == last {
            let end = Rectangle::new().set("x", x as i64 - radius).set("y", y as i64 - radius);
            let end = end.set("width", 2 * radius).set("height", 2 * radius);
            document.append(end.set("fill", colour(last)).set("stroke", INK));
        } else if numbered {
            document.append(disc.set("r", 18).set("fill", "#ffffff").set("stroke", colour(index)));
        }
        if numbered {
            let ink = if index == 0 || index == last { "#ffffff" } else { INK };
            document.append(label(&(index + 1).to_string(), (x, y), font, ink));
        }
    }
    document
}

/// From blue at 0, through green and amber, to red at 1.
fn gradient(fraction: f64) -> String {
    const STOPS: [[f64; 3]; 4] =
        [[29., 78., 216.], [5., 150., 105.], [217., 140., 6.], [200., 30., 45.]];
    let stop = ((fraction * 3.0) as usize).min(2);
    let (from, to, mix) = (STOPS[stop], STOPS[stop + 1], fraction * 3.0 - stop as f64);
    let [red, green, blue] =
        [0, 1, 2].map(|part| (from[part] + (to[part] - from[part]) * mix) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

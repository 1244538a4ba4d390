//! A tour: its path from blue to red, its two ends, its step numbers if they fit, and its faults.

use super::canvas::{canvas, centre, fill, label, zoom, INK, RED};
use crate::printout::{decoded, Fault, Found, Printout, MAX_BYTES};
use anyhow::{anyhow, bail, ensure, Result};
use itertools::Itertools;
use knight_oj::io::print_line;
use knight_oj::solver::{Kind, Square};
use std::io;
use svg::node::element::{Circle, Group, Line, Rectangle};
use svg::{Document, Node};

const MAX_SIDE: usize = 200;
const LEGIBLE_PIXELS: f64 = 9.0;

pub fn run() -> Result<()> {
    let found = read()?;
    let fault = found.verify(Kind::Open).err().map(worded);
    let printed = print_line(draw(&found, fault.as_ref().map(ToString::to_string)));
    match fault {
        Some(fault) => Err(fault.context("not a tour")),
        None => Ok(printed?),
    }
}

fn worded(fault: Fault) -> anyhow::Error {
    match fault {
        Fault::Wrong(fault) | Fault::Unreadable(fault) => anyhow!(fault),
        Fault::Io(cause) => anyhow!("cannot read the board: {cause}"),
    }
}

fn read() -> Result<Found> {
    let too_large = format!("too large to draw: the limit is {MAX_SIDE}x{MAX_SIDE}");
    let head = decoded(io::stdin()).and_then(|mut it| Printout::head(&mut it)).map_err(worded)?;
    let printout = Printout::new(&head).map_err(worded)?;
    if let Some(found) = printout.find_any().map_err(worded)? {
        ensure!(found.rules.board.rows().max(found.rules.board.cols()) <= MAX_SIDE, too_large);
        return Ok(found);
    }
    ensure!(head.len() < MAX_BYTES, too_large);
    let (text, first) = (String::from_utf8_lossy(&head), printout.widths().next().unwrap_or(0));
    ensure!(!text.trim().is_empty(), "no board on stdin: try `echo 8 | tour | knight draw tour`");
    let uneven = printout.widths().find_position(|&width| width != first);
    match uneven {
        Some((row, width)) => {
            bail!("not a tour: row 0 has {first} steps, but row {row} has {width}")
        }
        None => bail!(
            "not a tour: found no board or list of squares in {:?}",
            format!("{:.40}", text.trim())
        ),
    }
}

fn draw(found: &Found, fault: Option<String>) -> Document {
    let (board, visits) = (found.rules.board, found.visits());
    let visits = visits.into_iter().filter(|&(_, square)| board.contains(square)).collect_vec();
    let last = visits.len().saturating_sub(1);
    let colour = |index: usize| gradient(index as f64 / last.max(1) as f64);
    let mut caption = vec![format!("{board}, from the blue disc to the red square")];
    caption.extend(fault.iter().flat_map(|fault| {
        ["Pink squares and dashed moves are faulty. The first fault:".to_string(), fault.clone()]
    }));
    let mut document = canvas(board, &caption);
    if fault.is_some() {
        document.append(fill(faulty_squares(found, &visits), "#ff0000").set("fill-opacity", 0.3));
    }

    let font = [20, 20, 17, 13, 10][board.area().ilog10() as usize];
    let numbered = font as f64 * zoom(board) >= LEGIBLE_PIXELS;
    let mut moves = Group::new()
        .set("stroke-width", if numbered { 3 } else { 6 })
        .set("stroke-linecap", "round");
    // The marks stay a few pixels wide however far the board shrinks.
    let radius = (7.0 / zoom(board)).max(21.0) as i64;
    let mut bad_moves =
        Group::new().set("stroke-width", radius / 3).set("stroke-dasharray", radius / 2);
    for (index, (&(step, from), &(next, to))) in visits.iter().tuple_windows().enumerate() {
        let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
        let line = Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2);
        match (next - step, from.attacks(to)) {
            (1, true) => moves.append(line.set("stroke", colour(index))),
            (1, false) => bad_moves.append(line.set("stroke", RED)),
            _ => {}
        }
    }
    document.append(moves);
    if fault.is_some() {
        document.append(bad_moves);
    }

    for (index, &(step, square)) in visits.iter().enumerate() {
        let (x, y) = centre(square);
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
            document.append(label(&step.to_string(), (x, y), font, ink));
        }
    }
    document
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
    let (from, to, mix) = (STOPS[stop], STOPS[stop + 1], fraction * 3.0 - stop as f64);
    let [red, green, blue] =
        [0, 1, 2].map(|part| (from[part] + (to[part] - from[part]) * mix) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

//! The pawn's board: the horse, the squares that it attacks, and the paths to every square.

use super::canvas::{canvas, centre, fill, label, CELL, INK, RED};
use crate::problems::HORSE_LINES;
use anyhow::{ensure, Result};
use itertools::Itertools;
use knight_oj::io::Reader;
use knight_oj::solver::{pawn_paths, Board, Square};
use proconio::input;
use svg::node::element::Path as Shape;
use svg::{Document, Node};

/// Past this, a count no longer fits its square.
const MAX_TARGET: usize = 30;
/// A horse's head, since not every font has one.
const HORSE: &str = "M16 52h31c1-20-1-36-16-39l-3-6-3 7-6 3-9 15 4 5 5-3 9-4c0 8-10 11-12 22z";

pub fn draw() -> Result<Document> {
    let mut reader = Reader::expecting("n m x y", "four whole numbers such as `6 6 3 3`");
    input! { from &mut reader, n: usize, m: usize, x: usize, y: usize }
    reader.finish();
    reader.require("x", x, HORSE_LINES);
    reader.require("y", y, HORSE_LINES);
    let target = Square::new(n, m);
    let horse = Square::new(x, y);
    ensure!(
        target.row.max(target.col) <= MAX_TARGET,
        "too large to draw: n and m go up to {MAX_TARGET}"
    );
    let board = Board::new(target.row + 1, target.col + 1)?;
    let place = if board.contains(horse) { "" } else { ", off the board," };
    let caption = [
        format!("Paths from (0,0) to {target}: {}", pawn_paths(target, horse)),
        format!("Red: the horse at {horse}{place} and its moves"),
    ];
    let blocked = |square| square == horse || horse.attacks(square);
    let mut document = canvas(board, &caption)
        .add(fill([target].into_iter(), "#b7e4c7"))
        .add(fill(board.squares().filter(|&square| blocked(square)), "#f5b8b3"));

    for square in board.squares() {
        if square == horse {
            let shift = format!("translate({} {})", horse.col * CELL, horse.row * CELL);
            document.append(Shape::new().set("d", HORSE).set("transform", shift).set("fill", RED));
            continue;
        }
        let lines = wrapped(&pawn_paths(square, horse).to_string());
        let font = if lines[0].len() <= 3 && lines.len() == 1 { 22 } else { 12 };
        let (x, y) = centre(square);
        for (index, line) in lines.iter().enumerate() {
            let y = y + 14 * index - 7 * (lines.len() - 1);
            document.append(label(line, (x, y), font, if blocked(square) { RED } else { INK }));
        }
    }
    Ok(document)
}

/// The digits in groups of three, two groups to a line. A trailing comma shows that more follow.
fn wrapped(digits: &str) -> Vec<String> {
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect_vec();
    let lines = groups.rchunks(2).rev().map(|pair| pair.join(",")).join(",\n");
    lines.lines().map(String::from).collect()
}

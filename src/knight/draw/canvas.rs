//! A chequered board with a caption. It paints its own background, to suit light and dark pages.

use knight_oj::solver::{Board, Square};
use svg::node::element::{Path as Shape, Rectangle, Text};
use svg::{Document, Node};

/// The side of a square in the picture's own units.
pub const CELL: usize = 60;
pub const INK: &str = "#1f2328";
pub const RED: &str = "#a4161a";
const MAX_PIXELS: usize = 1_200;

pub fn centre(square: Square) -> (usize, usize) {
    (square.col * CELL + CELL / 2, square.row * CELL + CELL / 2)
}

/// Pixels per unit: a large board shrinks to fit a screen.
pub fn zoom(board: Board) -> f64 {
    (MAX_PIXELS as f64 / (board.rows().max(board.cols()) * CELL) as f64).min(0.8)
}

pub fn canvas(board: Board, caption: &[String]) -> Document {
    let pixels = |count: usize| (count as f64 / zoom(board)).round() as usize;
    let margin = pixels(10);
    let font = pixels(13);
    let line = pixels(18);
    let (board_width, board_height) = (board.cols() * CELL, board.rows() * CELL);
    let longest = caption.iter().map(|text| text.chars().count()).max().unwrap_or(0);
    let width = board_width.max(longest * font * 3 / 5) + 2 * margin;
    let height = board_height + caption.len() * line + 2 * margin;
    let corner = -(margin as i64);

    let dark = board.squares().filter(|square| (square.row + square.col) % 2 == 1);
    let paper = Rectangle::new()
        .set("x", corner)
        .set("y", corner)
        .set("width", width)
        .set("height", height);
    let light = Rectangle::new().set("width", board_width).set("height", board_height);
    let mut document = Document::new()
        .set("viewBox", (corner, corner, width, height))
        .set("width", (width as f64 * zoom(board)).round())
        .set("height", (height as f64 * zoom(board)).round())
        .set("font-family", "sans-serif")
        .add(paper.set("rx", margin).set("fill", "#ffffff"))
        .add(light.set("fill", "#f7f3ea"))
        .add(fill(dark, "#e2d9c6"));
    for (index, text) in caption.iter().enumerate() {
        let y = board_height + (index + 1) * line;
        document.append(Text::new(text).set("y", y).set("font-size", font).set("fill", INK));
    }
    document
}

pub fn fill(squares: impl Iterator<Item = Square>, colour: &str) -> Shape {
    let outline =
        |Square { row, col }| format!("M{} {}h{CELL}v{CELL}h-{CELL}z", col * CELL, row * CELL);
    Shape::new().set("d", squares.map(outline).collect::<String>()).set("fill", colour)
}

/// Text centred on a point.
pub fn label(text: &str, (x, y): (usize, usize), font: usize, colour: &str) -> Text {
    let text = Text::new(text).set("x", x).set("y", y + font * 35 / 100);
    text.set("font-size", font).set("text-anchor", "middle").set("fill", colour)
}

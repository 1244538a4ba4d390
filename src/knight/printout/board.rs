//! Boards: rows of steps that are laid out alike, with or without row labels between them.

use super::fault::{reserve, Fault};
use super::route::Rules;
use super::{Form, Found, Number};
use itertools::Itertools;
use knight_oj::solver::{Board, Square};
use std::cmp::Reverse;

/// A label on each side of a row.
const MAX_LABELS: usize = 2;
/// The squares of the likeliest stretches that get a closer look.
const BUDGET: usize = 2_000_000;

/// Every likely reading as `board`.
pub fn find(numbers: &[Number], board: Board) -> Result<impl Iterator<Item = Found> + '_, Fault> {
    let (rows, cols, area) = (board.rows(), board.cols(), board.area() as usize);
    let mut stretches = Vec::new();
    for width in cols..=cols + MAX_LABELS {
        // How many numbers so far have their successor a knight's move away, in rows this wide.
        let mut linked = reserve(numbers.len() + 1)?;
        linked.push(0u32);
        for (index, number) in numbers.iter().enumerate() {
            let leaps = [width + 2, width.saturating_sub(2), 2 * width + 1, 2 * width - 1];
            let mut around =
                leaps.iter().flat_map(|leap| [index + leap, index.wrapping_sub(*leap)]);
            let next = number.value.checked_add(1);
            let is_linked =
                around.any(|at| numbers.get(at).is_some_and(|it| Some(it.value) == next));
            linked.push(linked[index] + u32::from(is_linked));
        }
        let span = (rows - 1) * width + cols;
        let starts = 0..(numbers.len() + 1).saturating_sub(span);
        let starts = starts.filter(|&start| are_alike(&numbers[start..], cols, width, rows.min(3)));
        let links = |start: usize| (linked[start + span] - linked[start]).min(area as u32 - 1);
        let ranked = starts.map(|start| (Reverse(links(start)), start, width));
        stretches.extend(ranked.k_smallest((BUDGET / area).clamp(4, 4_000)));
    }
    Ok(stretches
        .into_iter()
        .filter_map(move |(_, start, width)| read(&numbers[start..], board, width)))
}

/// Whether the first `rows` rows break lines in step, with labels that count up or down.
fn are_alike(numbers: &[Number], cols: usize, width: usize, rows: usize) -> bool {
    let breaks = |row: usize| numbers[row * width + cols - 1].line - numbers[row * width].line;
    let starts_line = |row: usize| numbers[row * width].line > numbers[row * width - 1].line;
    let label = |row: usize| numbers[(row - 1) * width + cols].value;
    (1..rows).all(|row| breaks(row) == breaks(0) && (breaks(0) == 0 || starts_line(row)))
        && (width == cols || (2..rows).all(|row| label(row).abs_diff(label(row - 1)) == 1))
}

fn read(numbers: &[Number], board: Board, width: usize) -> Option<Found> {
    let (cols, area) = (board.cols(), board.area() as i64);
    let at = |square: Square| &numbers[square.row * width + square.col];
    // A word within one row but not the others means that the board ended before it.
    let is_worded_alike =
        |it: Square| it.col == 0 || at(it).after_word == numbers[it.col].after_word;
    if !are_alike(numbers, cols, width, board.rows()) || !board.squares().all(is_worded_alike) {
        return None;
    }
    let steps = board.squares().map(|square| (i64::from(at(square).value), square)).collect_vec();
    let count = |wanted: &dyn Fn(i64) -> bool| steps.iter().filter(|it| wanted(it.0)).count();
    let place = |step: i64| steps.iter().find(|it| it.0 == step).map(|it| it.1);
    // A lone 0 is the start, unless it is just a square that the knight never reached.
    let leads_on = place(0).zip(place(1)).is_none_or(|(zero, one)| zero.attacks(one));
    let from_zero =
        count(&|it| it == 0) == 1 && place(area).is_none() && (leads_on || place(-1).is_some());

    let is_plausible = 4 * count(&|it| (-1..=area).contains(&it)) >= 3 * steps.len();
    let has_steps = count(&|it| it >= 0) >= 1 && (area == 1 || count(&|it| it > 0) >= 2);
    let has_lines = area == 1
        || (numbers[0].line == numbers[cols - 1].line
            && numbers.get(width).is_some_and(|it| it.line > numbers[0].line));
    let rules = Rules { first: i64::from(!from_zero), ..Rules::new(board) };
    let found = Found { rules, form: Form::Board, steps, line: numbers[0].line };
    (is_plausible && has_steps && (has_lines || found.merit() >= 3)).then_some(found)
}

/// The sizes that the largest tables suggest, a row being a line or a list in brackets.
pub fn sizes(numbers: &[Number]) -> Vec<(usize, usize)> {
    let in_one_row: [fn(&Number, &Number) -> bool; 2] =
        [|a, b| a.line == b.line, |_, b| !b.after_bracket];
    let mut sizes = Vec::new();
    for in_one_row in in_one_row {
        let rows = numbers
            .chunk_by(in_one_row)
            .map(|row| (1, row.len(), row.iter().map(|it| it.value).max()));
        let tables =
            rows.coalesce(
                |a, b| if a.1 == b.1 { Ok((a.0 + 1, a.1, a.2.max(b.2))) } else { Err((a, b)) },
            );
        let tables = tables.unique_by(|table| (table.0, table.1));
        for (rows, width, top) in tables.k_largest_by_key(3, |table| table.0 * table.1) {
            // A prompt may lengthen the first row; a heading or more tours may add rows.
            for cols in (width.saturating_sub(MAX_LABELS).max(1)..=width).rev() {
                let filled = (top.unwrap_or(0).max(0) as usize).div_ceil(cols);
                sizes.extend([rows, rows + 1, cols, filled].map(|rows| (rows, cols)));
            }
            sizes.push(((rows * width).isqrt(), (rows * width).isqrt()));
        }
    }
    sizes
}

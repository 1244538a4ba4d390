//! Why a table that holds each step once may still be no finished attempt.

use super::Found;
use itertools::{iproduct, Itertools};
use knight_oj::solver::Square;

/// Up to this many steps, a frame may by chance have as many dots in every row.
const MAX_FRAME_STEPS: usize = 150;
/// The dots of the row `5 7 12` may stand in several places. This many choices are followed.
const MAX_WAYS: usize = 100;

impl Found {
    /// `holes` is how many unvisited squares a row may have that show no number. If any may,
    /// a table that is picked out of a stack of rows may be parts of two frames.
    pub(super) fn has_excuse(&self, holes: usize) -> bool {
        self.is_numbering()
            || self.is_list_of_square_numbers()
            || self.may_be_frame(holes)
            || (holes > 0 && self.is_picked_out)
    }

    /// Whether it only numbers the squares: along its rows and columns, or in one winding line.
    fn is_numbering(&self) -> bool {
        let cols = self.rules.board.cols();
        let rises = |&(one, other): &(&(i64, Square), &(i64, Square))| one.0 < other.0;
        let across = self.steps.chunks(cols).flat_map(|row| row.iter().tuple_windows());
        let down = self.steps.iter().zip(&self.steps[cols..]);
        let mut line = self.steps.iter().sorted_by_key(|it| it.0).map(|it| it.1).tuple_windows();
        (across.map(|it| rises(&it)).all_equal() && down.map(|it| rises(&it)).all_equal())
            || line.all(|(a, b)| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1)
    }

    /// Whether its numbers are those of a tour's squares, on a board of any width.
    fn is_list_of_square_numbers(&self) -> bool {
        let area = self.steps.len();
        let first = self.steps.iter().map(|it| it.0).min().unwrap_or(0);
        let places = self.steps.iter().map(|&(number, _)| (number - first) as usize);
        (3..area).filter(|&cols| area.is_multiple_of(cols)).any(|cols| {
            let squares = places.clone().map(|place| Square::new(place / cols, place % cols));
            squares.tuple_windows().all(|(from, to)| from.attacks(to))
        })
    }

    /// Whether it shows a legal search that has squares left. They may be a 0, or holes that let
    /// the numbers slide together. It may be the last rows of one frame and the first of the next.
    fn may_be_frame(&self, holes: usize) -> bool {
        let holes = if self.steps.len() > MAX_FRAME_STEPS { 0 } else { holes };
        let rows = self.rules.board.rows();
        let visits = self.steps.iter().filter(|it| it.0 > 0).sorted_by_key(|it| it.0).collect_vec();
        let is_path = |turn: usize| {
            let path = visits.iter().map(|(_, at)| Square::new((at.row + turn) % rows, at.col));
            match holes {
                0 => path.tuple_windows().all(|(from, to)| from.attacks(to)),
                _ => is_path_with_holes(&path.collect_vec(), holes),
            }
        };
        (holes > 0 || visits.len() < self.steps.len()) && (0..rows).any(is_path)
    }
}

/// Whether so many `holes` in each row can make every step of `path` a knight's move.
fn is_path_with_holes(path: &[Square], holes: usize) -> bool {
    // Each way gives, for every step so far, the number of holes to its left.
    let mut ways = vec![Vec::new()];
    for _ in path {
        let longer = iproduct!(ways, 0..=holes).map(|(way, shift)| [way, vec![shift]].concat());
        ways = longer.filter(|way| ends_well(path, way)).collect();
        if ways.len() > MAX_WAYS {
            return true;
        }
    }
    !ways.is_empty()
}

/// Whether the last step that has a shift is a knight's move, and keeps its place in its row.
fn ends_well(path: &[Square], shifts: &[usize]) -> bool {
    let last = shifts.len() - 1;
    let shifted = |step: usize| Square::new(path[step].row, path[step].col + shifts[step]);
    let is_in_order = |step: usize| {
        let (left, right) =
            if path[step].col < path[last].col { (step, last) } else { (last, step) };
        path[step].row != path[last].row || shifts[left] <= shifts[right]
    };
    (last == 0 || shifted(last - 1).attacks(shifted(last))) && (0..last).all(is_in_order)
}

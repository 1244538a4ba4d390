//! The tour of 1×1 has no move to know it by, and its `1` or `(0,0)` could be part of any sentence.

use super::numbers::{lines, on_line, Number};
use super::{Findings, Form, Found, Wanted};
use crate::verify::Rules;
use knight_oj::solver::Square;

const DENIALS: [&str; 7] = ["no", "not", "none", "cannot", "impossible", "failed", "-1"];
const CHINESE_DENIALS: [char; 3] = ['无', '没', '不'];

/// A line of 0s and 1s is the tour. One that has words too, or repeats the input, is the tour only
/// if it gives no size and nothing in the text says "no".
pub fn find(text: &[u8], numbers: &[Number], wanted: Wanted) -> Option<Findings> {
    let text = String::from_utf8_lossy(text).to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let is_denied = words.any(|word| DENIALS.contains(&word)) || text.contains(CHINESE_DENIALS);
    let text_lines: Vec<&str> = text.lines().collect();
    let gives_size = |line: u32| {
        let text = text_lines.get(line as usize - 1).unwrap_or(&"").replace(' ', "");
        ["1x1", "1×1", "1*1"].iter().any(|size| text.contains(size))
    };
    let is_tour = |line: &&[Number]| {
        let is_doubtful = line[0].among_words || (line.len() > 2 && wanted.is_echo(line));
        matches!(line[line.len() - 1].value, 0 | 1)
            && line.len() <= 4
            && (line[0].among_words || line.iter().all(|number| matches!(number.value, 0 | 1)))
            && !(is_doubtful && (is_denied || gives_size(line[0].line)))
    };
    let line =
        lines(numbers).filter(is_tour).min_by_key(|line| (line[0].among_words, line.len()))?;
    let Number { value, line: line_number, .. } = line[line.len() - 1];
    let (form, first) = match line.len() {
        1 if line[0].letter > 0 => (Form::Chess, 1),
        1 => (Form::Board { is_bottom_up: false }, i64::from(value)),
        _ => (Form::List(value), 1),
    };
    let rules = Rules { first, ..Rules::new(wanted.board) };
    let steps = vec![(first, Square::new(0, 0))];
    let found =
        Found { rules, form, steps, line: line_number, covers_board: true, has_each_step: true };
    let span = on_line(numbers, line_number);
    Some(Findings {
        found,
        tours: 1,
        unfinished: None,
        is_finished: true,
        span,
        faulty: Vec::new(),
    })
}

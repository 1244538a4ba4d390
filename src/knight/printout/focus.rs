//! The part of an output that a verdict is about.

use super::numbers::{on_line, Number};
use super::Findings;
use std::ops::RangeInclusive;

/// Lines count from 1.
pub struct Focus {
    pub lines: RangeInclusive<usize>,
    /// Where among them the fault shows.
    pub spots: Vec<Spot>,
}

pub struct Spot {
    pub line: usize,
    pub numbers_before: usize,
}

impl Focus {
    /// One line of a text that is all of interest.
    pub fn at(line: usize) -> Focus {
        Focus { lines: 1..=usize::MAX, spots: vec![Spot { line, numbers_before: 0 }] }
    }

    pub(super) fn on(findings: &Findings, numbers: &[Number]) -> Focus {
        let line = |index: usize| numbers[index].line as usize;
        let spot = |&index: &usize| {
            let line_start = on_line(numbers, numbers[index].line).start;
            Spot { line: line(index), numbers_before: index - line_start }
        };
        let lines = line(findings.span.start)..=line(findings.span.end - 1);
        Focus { lines, spots: findings.faulty.iter().map(spot).collect() }
    }
}

//! Cuts one side of a board into equal bands, but for a wider root band that holds the start.
//!
//! ```text
//! side 28, start 13:   | 6 | 6 |   10   | 6 |
//!                                ^ root
//! ```

use crate::solver::tour::Window;
use std::ops::Range;

/// Steps repeat every two bands, and it takes two such periods to see by how much they change.
const STORED_BANDS: usize = 4;

pub(super) struct Bands {
    side: usize,
    width: usize,
    pub root: Range<usize>,
    pub window: Window,
}

impl Bands {
    /// A side too short for a root of `min_root` and one more band is all root.
    pub fn new(side: usize, start: usize, width: usize, min_root: usize) -> Bands {
        let others = side.saturating_sub(min_root) / width;
        let before = others.min(start / width);
        let root = before * width..side - (others - before) * width;
        let reach = STORED_BANDS * width;
        let lines = root.start.saturating_sub(reach)..side.min(root.end + reach);
        Bands { side, width, root, window: Window { lines, period: 2 * width } }
    }

    /// The number of lines after or before `band`.
    pub fn beyond(&self, band: &Range<usize>, after: bool) -> usize {
        if after {
            self.side - band.end
        } else {
            band.start
        }
    }

    /// The band just after or before `band`, if the window holds it.
    pub fn next(&self, band: &Range<usize>, after: bool) -> Option<Range<usize>> {
        let start = if after { band.end } else { band.start.checked_sub(self.width)? };
        self.window.lines.contains(&start).then_some(start..start + self.width)
    }
}

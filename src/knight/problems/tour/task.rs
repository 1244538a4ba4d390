//! The tour that one input asks for.

use crate::printout::{Found, Wanted};
use crate::verify::{Naming, Rules};
use knight_oj::solver::{tour_exists, NoTour, Square};

pub struct TourTask {
    pub rules: Rules,
    /// Whether the input gives the start in `rules`, which may instead be only the default.
    pub is_start_given: bool,
    /// What comes before a tour.
    pub yes: &'static str,
    /// What stands for "there is none", unless every input has a tour.
    pub no: Option<&'static str>,
    /// Whether the answer is squares such as `a1`, not a board of steps.
    pub is_listed: bool,
    pub is_loose: bool,
}

impl TourTask {
    pub fn new(rules: Rules) -> TourTask {
        TourTask {
            rules,
            is_start_given: true,
            yes: "",
            no: Some("IMPOSSIBLE"),
            is_listed: false,
            is_loose: false,
        }
    }

    /// If any square of N×N starts a tour, then a corner does.
    pub fn exists(&self) -> Result<(), NoTour> {
        let Rules { board, start, kind, naming, .. } = self.rules;
        let exists = tour_exists(board, start.unwrap_or(Square::new(0, 0)), kind);
        exists.map_err(|reason| if naming == Naming::FromOne { reason.one_based() } else { reason })
    }

    pub(super) fn wanted(&self) -> Wanted {
        Wanted {
            board: self.rules.board,
            start: self.rules.start.filter(|_| self.is_start_given),
            first_row: i32::from(self.rules.naming != Naming::FromZero),
        }
    }

    pub(super) fn has_board_of(&self, found: &Found) -> bool {
        let (ours, theirs) = (self.rules.board, found.rules.board);
        let is_turned = (ours.rows(), ours.cols()) == (theirs.cols(), theirs.rows());
        ours == theirs || (is_turned && !found.is_board())
    }

    /// Whether it begins on the start, be that given or the default.
    pub(super) fn has_start_of(&self, found: &Found) -> bool {
        Wanted { start: self.rules.start, ..self.wanted() }.is_start_of(found)
    }

    /// Whether it takes a start that counts from 1 for one that counts from 0.
    pub(super) fn has_start_from_zero(&self, found: &Found) -> bool {
        let start = self.rules.start.map(|it| Square::new(it.row + 1, it.col + 1));
        self.rules.naming == Naming::FromOne && Wanted { start, ..self.wanted() }.is_start_of(found)
    }

    pub(super) fn wrong_start(&self, found: &Found) -> Option<String> {
        let start = self.rules.start?;
        if self.has_start_of(found) {
            return None;
        }
        // A list is quoted in its own notation, and a board has none.
        let naming = if found.is_board() { self.rules.naming } else { found.rules.naming };
        let actual = naming.name(found.start()?);
        Some(format!("the tour starts at {actual}, but the start is {}", naming.name(start)))
    }
}

//! Chooses among the readings of a text, and sums up the attempts that it holds.
//!
//! Readings compete for the numbers. The one with the most merit claims its stretch of them, and
//! every other reading that needs any of those is dropped. Then the best of the rest has its turn.
//! A candidate is read only when its turn comes, so most of the false ones never are.

use super::found::MIN_MOVES;
use super::{Found, Wanted, SMALLEST_TOUR};
use knight_oj::solver::Kind;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Range;

/// So that a valid tour is not lost to a longer reading that has a move or two more by chance.
const TOUR_BONUS: i64 = MIN_MOVES as i64;
/// The last rows of one table and the first of the next may hold each step once. So of such tables
/// the valid ones claim their numbers first, then those with an excuse, and then the rest.
const EXCUSED_BONUS: i64 = TOUR_BONUS - 1;
/// A reading that scores this much is plainly an attempt.
const PLAIN_MOVES: i64 = 2 * MIN_MOVES as i64;
/// An attempt that is far from finished matters only where there is nothing better. To save time,
/// it has to begin within this many numbers of the start.
pub const PARTIAL_REACH: usize = 100_000;

/// A stretch of numbers that may be a tour, before the work of reading it is done.
pub trait Candidate {
    /// The indices of its numbers.
    fn span(&self) -> Range<usize>;
    /// It has at most this many knight's moves.
    fn most_moves(&self) -> usize;
    /// The squares of its board.
    fn area(&self) -> usize;
    fn read(&self) -> Option<Found>;
    /// The index of the number that gives the reading's step at this place in `Found::steps`.
    fn number_of(&self, place: usize) -> usize;

    /// Whether it is a table that holds each step once.
    fn has_each_step(&self) -> bool {
        false
    }

    fn may_be_finished(&self) -> bool {
        self.has_each_step() || is_mostly_moves(self.most_moves() as i64, self.area() as i64 - 1)
    }

    fn is_worth_reading(&self) -> bool {
        self.may_be_finished() || self.span().start < PARTIAL_REACH
    }
}

pub type Boxed<'a> = Box<dyn Candidate + 'a>;

/// What a verdict rests on.
pub struct Findings {
    /// The first finished attempt that is illegal, or else a valid tour, or else the best attempt.
    pub found: Found,
    /// How many valid tours there are.
    pub tours: usize,
    /// The line of the best unfinished attempt, unless that may be there by chance.
    pub unfinished: Option<u32>,
    /// Whether `found` holds each step once, or covers every square mostly by knight's moves.
    pub is_finished: bool,
    pub is_cut: bool,
    /// Whether the input gives the start, which tells a first step of 0 from an unvisited square.
    pub is_start_known: bool,
    /// The indices of its numbers.
    pub span: Range<usize>,
    /// Those of the numbers that show its fault, if it has one.
    pub faulty: Vec<usize>,
}

/// What to hold the attempts to.
#[derive(Clone, Copy)]
pub struct Survey {
    /// `None` if any board will do.
    pub wanted: Option<Wanted>,
    pub kind: Kind,
    /// Whether the text goes on past what is searched.
    pub is_cut: bool,
    /// Whether some board has shown that a 0 is an unvisited square, and not the first step.
    pub counts_from_one: bool,
}

/// The readings that a verdict would rather be about come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Illegal,
    Tour { is_in_doubt: bool, is_from_elsewhere: bool, moves: Reverse<i64> },
    Unfinished { merit: Reverse<i64>, is_plain: bool },
}

/// A candidate that waits for its turn. The greatest is next.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    /// Until it has been read, the most that this can be.
    score: i64,
    /// `None` until it has been read.
    standing: Reverse<Option<Standing>>,
    start: Reverse<usize>,
    index: usize,
}

impl Survey {
    pub fn of(self, candidates: &[Boxed]) -> Option<Findings> {
        let mut queue: BinaryHeap<Turn> = candidates.iter().enumerate().map(first_turn).collect();
        // The end of each claimed span, by its start.
        let mut claims = BTreeMap::new();
        let mut tours = 0;
        // The most columns of the valid tours so far. Larger boards have the earlier turns.
        let mut widest = 0;
        let mut unfinished = None;
        let mut chosen: Option<(Standing, usize, usize)> = None;
        while let Some(turn) = queue.pop() {
            let candidate = &candidates[turn.index];
            let Range { start, end } = candidate.span();
            let is_taken = claims.range(..end).next_back().is_some_and(|(_, &until)| until > start);
            // Of the partial attempts, only the best can matter.
            let has_best = unfinished.is_some() || (chosen.is_some() && turn.score < PLAIN_MOVES);
            if is_taken || (has_best && !candidate.may_be_finished()) {
                continue;
            }
            if let Reverse(Some(standing)) = turn.standing {
                claims.insert(start, end);
                tours += usize::from(matches!(standing, Standing::Tour { is_in_doubt: false, .. }));
                if matches!(standing, Standing::Unfinished { is_plain: true, .. }) {
                    unfinished.get_or_insert(turn.index);
                }
                let claimant = (standing, start, turn.index);
                if chosen.is_none_or(|best| claimant < best) {
                    chosen = Some(claimant);
                }
            } else if let Some(found) = self.read(candidate) {
                // A search of 3×7 may print a frame whose last four columns have just one 0. They
                // look like a board of 3×4 that is one square short, so they must not decide how
                // the steps count.
                let may_be_corner = found.is_size_in_doubt && found.rules.board.cols() < widest;
                if !self.counts_from_one && !may_be_corner && found.is_one_short() {
                    return Survey { counts_from_one: true, ..self }.of(candidates);
                }
                let (score, standing) = self.grade(&found, widest);
                if let Standing::Tour { .. } = standing {
                    let board = found.rules.board;
                    // A list may give its columns first.
                    let rows = if found.is_board() { 0 } else { board.rows() };
                    widest = widest.max(rows).max(board.cols());
                }
                queue.push(Turn { score, standing: Reverse(Some(standing)), ..turn });
            }
        }
        let (standing, _, index) = chosen?;
        let is_finished = !matches!(standing, Standing::Unfinished { .. });
        let candidate = &candidates[index];
        let found = self.read(candidate)?;
        let is_tour = matches!(standing, Standing::Tour { .. });
        let steps = if is_tour { Vec::new() } else { found.faulty_steps(self.kind) };
        let faulty = steps.into_iter().map(|place| candidate.number_of(place)).collect();
        let unfinished = unfinished.and_then(|index| Some(candidates[index].read()?.line));
        let (span, is_cut) = (candidate.span(), self.is_cut);
        let is_start_known = self.wanted.is_some_and(|wanted| wanted.start.is_some());
        Some(Findings {
            found,
            tours,
            unfinished,
            is_finished,
            is_cut,
            is_start_known,
            span,
            faulty,
        })
    }

    fn read(self, candidate: &Boxed) -> Option<Found> {
        let mut found = candidate.read()?;
        if self.counts_from_one
            && found.rules.first == 0
            && (found.has_each_step || found.is_tour())
        {
            found.rules.first = 1;
            found.covers_board = false;
        }
        Some(found)
    }

    /// The score and the standing of a reading.
    fn grade(self, found: &Found, widest: usize) -> (i64, Standing) {
        let board = found.rules.board;
        let moves = board.area() as i64 - 1;
        if found.is_tour() {
            let is_from_elsewhere = self.wanted.is_some_and(|wanted| !wanted.is_start_of(found));
            let is_in_doubt = found.is_size_in_doubt || found.is_end_in_doubt;
            let is_unclosed = self.kind == Kind::Closed && found.verify(Kind::Closed).is_err();
            let tour = Standing::Tour { is_in_doubt, is_from_elsewhere, moves: Reverse(moves) };
            let standing = if is_unclosed && !is_in_doubt { Standing::Illegal } else { tour };
            // 5×5 inside a border of 0s has to beat the same numbers read as a stuck 7×7.
            return (moves + TOUR_BONUS + i64::from(found.is_size_in_doubt), standing);
        }
        if !found.has_each_step {
            return self.grade_by_moves(found);
        }
        // A frame of 6×6 with a dot in each row looks like a table of 6×5, so allow for such holes.
        let holes = match self.wanted {
            Some(_) => 0,
            None if self.is_cut => board.cols(),
            None => widest.saturating_sub(board.cols()),
        };
        if found.has_excuse(holes) {
            return (moves + EXCUSED_BONUS, self.grade_by_moves(found).1);
        }
        (moves, Standing::Illegal)
    }

    fn grade_by_moves(self, found: &Found) -> (i64, Standing) {
        let moves = found.rules.board.area() as i64 - 1;
        let merit = found.merit();
        // Among many numbers, a short list is mostly moves on some small board by chance.
        let is_short = match self.wanted {
            Some(wanted) => wanted.board.area() < SMALLEST_TOUR && found.repeats() > 0,
            None => merit < SMALLEST_TOUR as i64,
        };
        let may_be_chance = is_short && !found.is_board();
        if found.covers_board && !may_be_chance && is_mostly_moves(merit, moves) {
            return (merit, Standing::Illegal);
        }
        // A list may run on into a line of timings, so a bad move costs more than a good one earns.
        let score = merit - 2 * found.bad_moves() as i64;
        // Of two boards with one 0 each, name the one whose 0 cannot be its start.
        let merit = Reverse(merit + i64::from(self.counts_from_one && found.is_one_short()));
        (score, Standing::Unfinished { merit, is_plain: score >= PLAIN_MOVES })
    }
}

fn first_turn((index, candidate): (usize, &Boxed)) -> Turn {
    let (moves, needed) = (candidate.most_moves() as i64, candidate.area() as i64 - 1);
    let score = if moves >= needed {
        moves + TOUR_BONUS
    } else if candidate.has_each_step() {
        needed + EXCUSED_BONUS
    } else {
        moves
    };
    Turn { score, standing: Reverse(None), start: Reverse(candidate.span().start), index }
}

fn is_mostly_moves(moves: i64, needed: i64) -> bool {
    moves >= MIN_MOVES as i64 && 2 * moves >= needed
}

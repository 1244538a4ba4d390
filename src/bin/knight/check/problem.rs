//! What each solution's input asks for, and whether an output answers it.

use crate::path::{Path, Rules, MAX_AREA};
use crate::scanner::{Fault, Scanner};
use anyhow::{ensure, Result};
use knight_oj::io::{read_pawn, read_tour, Input};
use knight_oj::solver::{count_paths, tour_exists, Board, Kind, NoTour, Square};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Solution {
    Pawn,
    Tour,
    Cses1689,
    Timus1298,
    Sgu468,
}

pub enum Problem {
    Pawn { paths: String },
    Tour { solution: Solution, rules: Rules, exists: Result<(), NoTour> },
}

impl Problem {
    pub fn read(solution: Solution, input: Input, kind: Kind) -> Result<Problem> {
        let square_board = |input: Input, largest| -> Result<Rules> {
            let [n] = input.numbers("`N`", [("N", 1..=largest)])?;
            Ok(Rules::new(Board::new(n, n)?))
        };
        let rules = match solution {
            Solution::Pawn => {
                ensure!(kind == Kind::Open, "--closed is for tours, not for pawn");
                let (target, horse) = read_pawn(input)?;
                return Ok(Problem::Pawn { paths: count_paths(target, horse)?.to_string() });
            }
            Solution::Tour => {
                let (board, start) = read_tour(input)?;
                Rules { start: Some(start), ..Rules::new(board) }
            }
            Solution::Cses1689 => {
                let [x, y] =
                    input.numbers("`x y`; squares count from 1", [("x", 1..=8), ("y", 1..=8)])?;
                let name = |square: Square| format!("(x={},y={})", square.col + 1, square.row + 1);
                Rules {
                    start: Some(Square::new(y - 1, x - 1)),
                    name,
                    ..Rules::new(Board::new(8, 8)?)
                }
            }
            Solution::Timus1298 => Rules { name: chess_name, ..square_board(input, 8)? },
            Solution::Sgu468 => square_board(input, 250)?,
        };
        // If any square of N×N starts a tour, then a corner does.
        let (board, start) = (rules.board, rules.start.unwrap_or(Square::new(0, 0)));
        let exists = tour_exists(board, start, kind);
        let fits = board.area() <= MAX_AREA;
        ensure!(
            fits || exists.is_err(),
            "{board} is too large to check: the limit is {MAX_AREA} squares"
        );
        Ok(Problem::Tour { solution, rules: Rules { kind, ..rules }, exists })
    }

    /// Says what was accepted.
    pub fn judge(&self, output: &mut Scanner) -> Result<String, Fault> {
        match self {
            Problem::Pawn { paths } => judge_count(paths, output),
            Problem::Tour { solution, rules, exists } => {
                judge_tour(*solution, *rules, exists, output)
            }
        }
    }
}

fn judge_count(paths: &str, output: &mut Scanner) -> Result<String, Fault> {
    let is_integer = |word: &&[u8]| {
        let digits = word.strip_prefix(b"-").unwrap_or(word);
        !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
    };
    let found = output.word().filter(is_integer).ok_or_else(|| output.unexpected("a number"))?;
    let found = String::from_utf8_lossy(found).into_owned();
    output.advance().and_then(|()| output.end())?;
    if found != paths {
        return Err(Fault::Wrong(format!("the number of paths is {paths}, not {found}")));
    }
    Ok(format!("the number of paths is {paths}"))
}

fn judge_tour(
    solution: Solution,
    rules: Rules,
    exists: &Result<(), NoTour>,
    output: &mut Scanner,
) -> Result<String, Fault> {
    let (yes, no) = match solution {
        Solution::Sgu468 => ("There is solution:", "No solution."),
        _ => ("", "IMPOSSIBLE"),
    };
    let board = rules.board;
    let first = output.word().ok_or_else(|| output.unexpected(&format!("a tour or `{no}`")))?;
    if no.split(' ').next().map(str::as_bytes) == Some(first) {
        output.phrase(no).and_then(|()| output.end())?;
        return match exists {
            Ok(()) => {
                Err(Fault::Wrong(format!("the output is `{no}`, but {board} has such a tour")))
            }
            Err(reason) => Ok(reason.to_string()),
        };
    }
    output.phrase(yes)?;
    match exists {
        Err(reason) if board.area() > MAX_AREA => {
            output.number()?;
            return Err(Fault::Wrong(format!("expected `{no}`: {reason}")));
        }
        _ if solution == Solution::Timus1298 => {
            let mut steps = read_chess_squares(board, output)?.into_iter();
            Path::read(rules, || Ok(steps.next()))
        }
        _ => Path::read(rules, || output.number()),
    }
    .map(|_| format!("a tour of {board}"))
    .map_err(|fault| match (fault, exists) {
        (Fault::Wrong(fault), Err(reason)) => {
            Fault::Wrong(format!("{fault}; expected `{no}`: {reason}"))
        }
        (fault, _) => fault,
    })
}

fn chess_name(square: Square) -> String {
    format!("{}{}", char::from(b'a' + square.col as u8), square.row + 1)
}

/// Reads squares such as `a1`, and gives each square's step, row by row.
fn read_chess_squares(board: Board, output: &mut Scanner) -> Result<Vec<i64>, Fault> {
    let (mut steps, mut step) = (vec![0; board.area() as usize], 0);
    while let Some(word) = output.word() {
        let &[file @ b'a'..=b'z', rank @ b'1'..=b'9'] = word else {
            return Err(output.unexpected("a square such as a1"));
        };
        let square = Square::new(usize::from(rank - b'1'), usize::from(file - b'a'));
        let name = chess_name(square);
        step += 1;
        if !board.contains(square) {
            return Err(Fault::Wrong(format!("step {step} at {name} is off the board")));
        }
        match &mut steps[square.row * board.cols() + square.col] {
            slot @ 0 => *slot = step,
            earlier => {
                return Err(Fault::Wrong(format!("steps {earlier} and {step} are both at {name}")))
            }
        }
        output.advance()?;
    }
    match board.squares().zip(&steps).find(|(_, &step)| step == 0) {
        Some((square, _)) => Err(Fault::Wrong(format!(
            "the path ends at step {step} and misses {}",
            chess_name(square)
        ))),
        None => Ok(steps),
    }
}

//! A judge's input is always clean.

use crate::solver::{Board, NoTour, Square, Tour};
use std::io::Write;

pub type Error = Box<dyn std::error::Error>;

pub fn run(solution: impl FnOnce() -> Result<(), Error>) -> std::process::ExitCode {
    let Err(error) = solution() else { return std::process::ExitCode::SUCCESS };
    eprintln!("{error}");
    std::process::ExitCode::from(2)
}

pub fn print_line(line: impl std::fmt::Display) -> Result<(), Error> {
    Ok(writeln!(std::io::stdout(), "{line}")?)
}

pub struct Input<'a>(Box<dyn std::io::BufRead + 'a>);

impl<'a> Input<'a> {
    pub fn stdin() -> Input<'a> {
        Input(Box::new(std::io::stdin().lock()))
    }

    pub fn numbers<const N: usize>(
        self,
        form: &str,
        _: [(&str, std::ops::RangeInclusive<usize>); N],
    ) -> Result<[usize; N], Error> {
        let numbers = self.all_numbers()?;
        Ok(std::convert::TryFrom::try_from(numbers).map_err(|_| format!("expected {form}"))?)
    }

    fn all_numbers(self) -> Result<Vec<usize>, Error> {
        let text = std::io::read_to_string(self.0)?;
        text.split_whitespace().map(|word| Ok(word.parse()?)).collect()
    }
}

pub fn read_pawn(input: Input) -> Result<(Square, Square), Error> {
    match input.all_numbers()?[..] {
        [n, m, x, y] => Ok((Square::new(n, m), Square::new(x, y))),
        _ => Err("expected `n m x y`".into()),
    }
}

pub fn read_tour(input: Input) -> Result<(Board, Square), Error> {
    let (rows, cols, row, col) = match input.all_numbers()?[..] {
        [n] => (n, n, 0, 0),
        [rows, cols] => (rows, cols, 0, 0),
        [n, row, col] => (n, n, row, col),
        [rows, cols, row, col] => (rows, cols, row, col),
        _ => return Err("expected one to four numbers".into()),
    };
    Ok((Board::new(rows, cols)?, Square::new(row, col)))
}

pub fn print_tour(tour: &Tour) -> Result<(), Error> {
    for row in 0..tour.board().rows {
        let steps = (0..tour.board().cols).filter_map(|col| tour.step(Square::new(row, col)));
        let words: Vec<String> = steps.map(|step| step.to_string()).collect();
        print_line(words.join(" "))?;
    }
    Ok(())
}

pub fn print_no_tour(word: &str, reason: &NoTour) -> Result<(), Error> {
    eprintln!("{reason}");
    print_line(word)
}

pub fn print_rows(mut rows: impl Iterator<Item = String>) -> Result<(), Error> {
    rows.try_for_each(print_line)
}

pub fn print_grid<const COLS: usize>(rows: &[[usize; COLS]]) -> Result<(), Error> {
    for row in rows {
        writeln!(std::io::stdout(), "{}", row.map(|step| step.to_string()).join(" "))?;
    }
    Ok(())
}

pub fn report(line: impl std::fmt::Display) {
    eprintln!("{line}");
}

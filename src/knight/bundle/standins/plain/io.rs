//! A judge's input is always clean.

use crate::solver::Square;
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
        let numbers = self.at_least(N)?;
        Ok(std::convert::TryFrom::try_from(numbers).map_err(|_| format!("expected {form}"))?)
    }

    /// Reads lines until they hold `wanted` numbers, or the input ends.
    fn at_least(mut self, wanted: usize) -> Result<Vec<usize>, Error> {
        let mut numbers = Vec::new();
        let mut line = String::new();
        while numbers.len() < wanted && self.0.read_line(&mut line)? > 0 {
            for word in line.split_whitespace() {
                numbers.push(word.parse()?);
            }
            line.clear();
        }
        Ok(numbers)
    }
}

pub fn read_pawn(input: Input) -> Result<(Square, Square), Error> {
    match input.at_least(4)?[..] {
        [n, m, x, y] => Ok((Square::new(n, m), Square::new(x, y))),
        _ => Err("expected `n m x y`".into()),
    }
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

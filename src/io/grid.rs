//! Prints a small board of step numbers.

use super::{print_line, Error};
use std::io::IsTerminal;

/// Prints each row, whose steps have a space between them. They are right-aligned at a terminal.
pub fn print_rows(mut rows: impl Iterator<Item = String>) -> Result<(), Error> {
    if !std::io::stdout().is_terminal() {
        return rows.try_for_each(print_line);
    }
    let rows: Vec<String> = rows.collect();
    let width = rows.iter().flat_map(|row| row.split(' ')).map(str::len).max().unwrap_or(0);
    for row in rows {
        let steps: Vec<String> = row.split(' ').map(|step| format!("{step:>width$}")).collect();
        print_line(steps.join(" "))?;
    }
    Ok(())
}

/// Prints a line of steps for each row, right-aligned if stdout is a terminal.
pub fn print_grid<const COLS: usize>(rows: &[[usize; COLS]]) -> Result<(), Error> {
    print_rows(rows.iter().map(|row| row.map(|step| step.to_string()).join(" ")))
}

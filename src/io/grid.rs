//! Prints a small board of step numbers.

use super::{print_line, Error};
use std::io::IsTerminal;

/// Prints a line of steps for each row, right-aligned if stdout is a terminal.
pub fn print_grid<const COLS: usize>(rows: &[[usize; COLS]]) -> Result<(), Error> {
    let last_step = rows.len() * COLS;
    let width = if std::io::stdout().is_terminal() { last_step.to_string().len() } else { 0 };
    for row in rows {
        print_line(row.map(|step| format!("{step:width$}")).join(" "))?;
    }
    Ok(())
}

//! Prints without ever panicking.

use std::io::{stdout, IsTerminal, Write};

/// Prints a line for each row. At a terminal, the columns line up.
pub fn print_board(steps: &[Vec<usize>]) {
    let last_step = steps.iter().flatten().max().unwrap_or(&0);
    let width = if stdout().is_terminal() { last_step.to_string().len() } else { 0 };
    for row in steps {
        let cells: Vec<String> = row.iter().map(|step| format!("{step:width$}")).collect();
        print_line(cells.join(" "));
    }
}

/// Prints a line on stdout. A failed write ends the program, without a panic.
pub fn print_line(line: impl std::fmt::Display) {
    writeln!(stdout(), "{line}").unwrap_or_else(|cause| stop_printing(cause));
}

/// Ends the program after a failed write. A closed pipe only means that no more is wanted.
///
/// The exit code is 0 for a closed pipe, and 1 for any other `cause`.
pub fn stop_printing(cause: std::io::Error) -> ! {
    if cause.kind() == std::io::ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    report(format!("cannot write the output: {cause}"));
    std::process::exit(1)
}

/// Prints a line on stderr. A failed write is ignored, since there is nowhere left to report it.
pub fn report(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

//! Text for the person at the terminal.

use std::fmt::Display;
use std::io::Write;
use std::time::Duration;

/// `eprintln!` without its panic.
pub fn report(line: impl Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64() * 1e3)
}

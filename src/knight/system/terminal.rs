//! Text for the person at the terminal.

use std::time::Duration;

pub fn milliseconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64() * 1e3)
}

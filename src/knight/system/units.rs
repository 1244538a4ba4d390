//! Times and sizes, in the units that people read.

use std::time::Duration;

pub fn milliseconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64() * 1e3)
}

pub const MIB: u64 = 1 << 20;

/// Such as `125 MiB` or `1.9 MiB`.
pub fn mebibytes(bytes: u64) -> String {
    let tenths = (bytes as f64 / MIB as f64 * 10.0).round();
    format!("{} MiB", tenths / 10.0)
}

/// Such as `1 tour` or `1,728 tours`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(count as u64), if count == 1 { "" } else { "s" })
}

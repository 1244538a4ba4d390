//! The check behind every documented limit.

use std::ops::RangeInclusive;

/// A value past its limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfRange(String);

impl OutOfRange {
    /// Fails unless the `value` called `name` is in `range`.
    #[doc(hidden)]
    pub fn check(name: &str, value: u64, range: RangeInclusive<usize>) -> Result<(), OutOfRange> {
        let (min, max) = range.into_inner();
        if value < min as u64 || value > max as u64 {
            return Err(OutOfRange(format!("{name} is {value}, but must be from {min} to {max}")));
        }
        Ok(())
    }
}

impl std::fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for OutOfRange {}

//! The check behind every documented limit.

use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;

/// A value past its limit. It displays the value and the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfRange(String);

impl OutOfRange {
    pub(crate) fn check(name: &str, value: u64, range: RangeInclusive<usize>) -> Result<(), Self> {
        let (min, max) = range.into_inner();
        if (min as u64..=max as u64).contains(&value) {
            return Ok(());
        }
        Err(OutOfRange(format!("{name} is {value}, but must be from {min} to {max}")))
    }
}

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for OutOfRange {}

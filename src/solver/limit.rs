//! The check behind every documented limit.

use std::fmt;

/// A value past its limit. It displays the value and the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfRange(String);

impl OutOfRange {
    pub(crate) fn check(name: &str, value: u64, min: usize, max: usize) -> Result<(), Self> {
        let fault = || OutOfRange(format!("{name} is {value}, but must be from {min} to {max}"));
        (min as u64..=max as u64).contains(&value).then_some(()).ok_or_else(fault)
    }
}

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for OutOfRange {}

//! The check behind every documented limit.

/// A value past its limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfRange(String);

impl OutOfRange {
    pub(crate) fn check(name: &str, value: u64, min: usize, max: usize) -> Result<(), Self> {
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

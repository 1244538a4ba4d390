//! What can be wrong with an answer.

use std::{fmt, io};

/// What is wrong with an answer.
#[derive(Debug)]
pub enum Fault {
    Wrong(String),
    Unreadable(String),
    /// Not the answer's fault: it could not be read, or there is no memory to judge it.
    Io(io::Error),
}

impl Fault {
    /// The same kind of fault in other words.
    pub fn reworded(self, reword: impl FnOnce(String) -> String) -> Fault {
        match self {
            Fault::Wrong(fault) => Fault::Wrong(reword(fault)),
            Fault::Unreadable(fault) => Fault::Unreadable(reword(fault)),
            Fault::Io(_) => self,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::Wrong(fault) | Fault::Unreadable(fault) => f.write_str(fault),
            Fault::Io(cause) => cause.fmt(f),
        }
    }
}

impl std::error::Error for Fault {}

/// An empty vector that will hold `len` items, or an error where `Vec` would abort.
pub fn reserve<T>(len: usize) -> Result<Vec<T>, Fault> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Fault::Io(io::ErrorKind::OutOfMemory.into()))?;
    Ok(items)
}

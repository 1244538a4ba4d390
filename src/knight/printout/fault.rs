//! What can be wrong with an answer.

use std::io;

/// What is wrong with an answer.
#[derive(Debug)]
pub enum Fault {
    Wrong(String),
    Unreadable(String),
    /// Not the answer's fault: it could not be read, or there is no memory to judge it.
    Io(io::Error),
}

/// An empty vector that will hold `len` items, or an error where `Vec` would abort.
pub fn reserve<T>(len: usize) -> Result<Vec<T>, Fault> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Fault::Io(io::ErrorKind::OutOfMemory.into()))?;
    Ok(items)
}

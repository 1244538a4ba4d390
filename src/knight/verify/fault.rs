//! What can be wrong with an answer.

use std::{fmt, io};

pub const MAY_HAVE_MISREAD: &str = "the checker may have misread the output: it knows a board of \
    steps, and a list of squares as pairs such as (2,1), as names such as b3, or as square numbers";

/// What is wrong with an answer.
#[derive(Debug)]
pub enum Fault {
    Wrong(String),
    Unreadable(String),
    /// No attempt was plainly found, so it is either wrong or in a form that is not known.
    Doubtful(String),
    /// Not the answer's fault: it could not be read, or there is no memory to judge it.
    Io(io::Error),
}

impl Fault {
    /// The same kind of fault in other words.
    pub fn reworded(self, reword: impl FnOnce(String) -> String) -> Fault {
        match self {
            Fault::Wrong(fault) => Fault::Wrong(reword(fault)),
            Fault::Unreadable(fault) => Fault::Unreadable(reword(fault)),
            Fault::Doubtful(fault) => Fault::Doubtful(reword(fault)),
            Fault::Io(_) => self,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::Wrong(fault) | Fault::Unreadable(fault) => f.write_str(fault),
            Fault::Doubtful(fault) => write!(f, "{fault}; {MAY_HAVE_MISREAD}"),
            Fault::Io(cause) => cause.fmt(f),
        }
    }
}

impl std::error::Error for Fault {}

impl From<io::Error> for Fault {
    fn from(cause: io::Error) -> Fault {
        Fault::Io(cause)
    }
}

/// An empty vector that will hold `len` items, or an error where `Vec` would abort.
pub fn reserve<T>(len: usize) -> Result<Vec<T>, Fault> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Fault::Io(io::ErrorKind::OutOfMemory.into()))?;
    Ok(items)
}

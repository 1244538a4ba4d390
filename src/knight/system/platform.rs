//! The names and exit codes that differ between Windows and Unix. The system is a value, so that a
//! test on either can ask about both.

use std::path::PathBuf;

/// The exit code of a Windows program whose stack has overflowed.
pub const STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum System {
    Unix,
    Windows,
}

/// Whether the system ended a process that left this exit code. Unix does so with a signal, which
/// leaves none, and Windows with a code whose top bit is set.
pub fn is_killed(code: Option<i32>) -> bool {
    code.is_none_or(i32::is_negative)
}

impl System {
    pub const HERE: System = if cfg!(windows) { System::Windows } else { System::Unix };

    /// A warning, if a program that passed was not held to its memory limit.
    pub fn unenforced(self, memory_limit: Option<u64>) -> Option<&'static str> {
        match (self, memory_limit) {
            (System::Windows, Some(_)) => Some("the memory limit is not enforced on Windows"),
            _ => None,
        }
    }

    /// The command that runs Python. On Windows, `python3` often only opens the Store.
    pub const fn python(self) -> &'static str {
        match self {
            System::Unix => "python3",
            System::Windows => "python",
        }
    }

    /// The paths that a program of this bare name may have in the current folder.
    pub fn local_paths(self, name: &str) -> Vec<PathBuf> {
        match self {
            System::Unix => vec![format!("./{name}").into()],
            System::Windows => vec![format!(r".\{name}.exe").into(), format!(r".\{name}").into()],
        }
    }

    /// `word` as its shells take it for one word.
    pub fn quoted(self, word: &str) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || r"\/.:_+-".contains(c);
        match self {
            System::Unix => shlex::try_quote(word).unwrap_or_default().into_owned(),
            System::Windows if word.chars().all(is_plain) => word.to_string(),
            // No file there has a quotation mark in its name.
            System::Windows => format!("\"{word}\""),
        }
    }
}

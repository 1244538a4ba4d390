//! Input, output and exit codes, mostly through the real binaries.

mod common;
mod io {
    pub mod input;
    pub mod output;
    #[cfg(unix)]
    pub mod terminal;
}

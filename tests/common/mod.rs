//! What the test programs share. Each of them uses only a part.
#![allow(dead_code)]

pub mod answers;
pub mod fixture;
pub mod judges;
pub mod naive;
pub mod process;
pub mod rustc;
#[cfg(unix)]
pub mod terminal;
pub mod validator;

/// The sources of `knight` that the tests use too.
#[path = "../../src/knight"]
pub mod knight {
    pub mod fixtures;
    pub mod solutions;
    pub mod text;
    pub mod system {
        pub mod platform;
        pub mod process;
    }
}

use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// The project's solutions. Any other in `src/bin` is the user's own.
pub const OURS: [&str; 7] =
    ["pawn", "warnsdorff", "tour", "cses1689", "timus1298", "sgu468", "acwing1116"];

/// Whether the tests are optimised, as by `cargo test --profile thorough`.
pub const THOROUGH: bool = !cfg!(debug_assertions);

/// A `small` part of a long sweep, or the `whole` of it in a thorough run.
pub fn sweep<T>(small: T, whole: T) -> T {
    if THOROUGH {
        whole
    } else {
        small
    }
}

/// Random numbers that are the same on every run.
pub fn seeded() -> fastrand::Rng {
    fastrand::Rng::with_seed(1002)
}

/// `text` as UTF-16 with a byte-order mark.
pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// `text` with each byte-order mark that Windows may give it.
pub fn marked(text: &str) -> [Vec<u8>; 3] {
    [format!("\u{feff}{text}").into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]
}

pub fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        write(folder.path(), name, bytes);
    }
    folder
}

/// Makes the file's folders too.
pub fn write(root: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    let file = root.join(name);
    fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, bytes)).unwrap();
}

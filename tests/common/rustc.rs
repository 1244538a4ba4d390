//! Compiles one file as a judge does: with bare rustc, or the compiler named by `JUDGE_RUSTC`.

use super::process::{capture, PATIENCE};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};
use tempfile::TempDir;

/// Spares an unoptimised build the work that no test needs.
const QUICK: [&str; 3] = ["-Ccodegen-units=1", "-Cdebug-assertions=off", "-Coverflow-checks=on"];

static VERSION: LazyLock<String> =
    LazyLock::new(|| capture(rustc().arg("-vV"), b"", PATIENCE).unwrap().stdout);

fn rustc() -> Command {
    Command::new(env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()))
}

pub fn knows_edition(edition: &str) -> bool {
    rustc().args(["--edition", edition, "--print", "sysroot"]).output().unwrap().status.success()
}

/// Gives the program and the warnings, or else the errors. As cargo does, it keeps what it builds
/// in `target`, and builds again only for another source, other flags or another compiler.
pub fn build(source: &str, flags: &[&str]) -> Result<(PathBuf, String), String> {
    let quick: &[&str] = if flags.contains(&"-O") { &[] } else { &QUICK };
    let flags = [quick, flags, &["-Cstrip=symbols", "main.rs"]].concat();
    let mut hasher = DefaultHasher::new();
    (source, &flags, &*VERSION).hash(&mut hasher);
    let shelf = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let kept = shelf.join(format!("built-{:016x}", hasher.finish()));
    if !kept.exists() {
        // It is built aside and then renamed, since another test may be building the same.
        let folder = TempDir::new_in(shelf).unwrap();
        fs::write(folder.path().join("main.rs"), source).unwrap();
        let run = capture(rustc().current_dir(&folder).args(flags), b"", PATIENCE * 5)?;
        if run.code != Some(0) {
            return Err(run.stderr);
        }
        fs::write(folder.path().join("warnings"), run.stderr).unwrap();
        assert!(fs::rename(&folder, &kept).is_ok() || kept.exists());
    }
    let program = kept.join(format!("main{}", env::consts::EXE_SUFFIX));
    Ok((program, fs::read_to_string(kept.join("warnings")).unwrap()))
}

pub fn compile(source: &str, flags: &[&str]) -> (PathBuf, String) {
    build(source, flags).unwrap_or_else(|errors| panic!("{errors}"))
}

pub fn compile_cleanly(source: &str, flags: &[&str]) -> PathBuf {
    let (program, warnings) = compile(source, flags);
    assert!(warnings.is_empty(), "{warnings}");
    program
}

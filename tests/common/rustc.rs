//! Compiles one file as a judge does: with bare rustc, or the compiler named by `JUDGE_RUSTC`.

use super::process::{capture, PATIENCE};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Spares an unoptimised build the work that no test needs.
const QUICK: [&str; 4] =
    ["-Cstrip=symbols", "-Ccodegen-units=1", "-Cdebug-assertions=off", "-Coverflow-checks=on"];

fn rustc() -> Command {
    Command::new(env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()))
}

pub fn knows_edition(edition: &str) -> bool {
    rustc().args(["--edition", edition, "--print", "sysroot"]).output().unwrap().status.success()
}

/// Builds `source` in `folder`. Gives the program and the warnings, or else the errors.
pub fn build(source: &str, flags: &[&str], folder: &Path) -> Result<(PathBuf, String), String> {
    fs::write(folder.join("main.rs"), source).unwrap();
    let quick: &[&str] = if flags.contains(&"-O") { &[] } else { &QUICK };
    let mut rustc = rustc();
    let run = capture(
        rustc.current_dir(folder).args(flags).args(quick).arg("main.rs"),
        b"",
        PATIENCE * 5,
    )?;
    if run.code != Some(0) {
        return Err(run.stderr);
    }
    Ok((folder.join(format!("main{}", env::consts::EXE_SUFFIX)), run.stderr))
}

pub fn compile(source: &str, flags: &[&str], folder: &Path) -> (PathBuf, String) {
    build(source, flags, folder).unwrap_or_else(|errors| panic!("{errors}"))
}

pub fn compile_cleanly(source: &str, flags: &[&str], folder: &Path) -> PathBuf {
    let (program, warnings) = compile(source, flags, folder);
    assert!(warnings.is_empty(), "{warnings}");
    program
}

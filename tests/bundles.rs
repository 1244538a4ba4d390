//! Bundles each solution, compiles it under each edition, and replays its fixtures through it.

mod common;

use common::fixture::{cases, programs, root};
use common::process::{run, PATIENCE};
use common::rustc::{compile, knows_edition};
use itertools::iproduct;
use libtest_mimic::{Arguments, Failed, Trial};
use std::process::ExitCode;
use tempfile::TempDir;

fn main() -> ExitCode {
    let solutions = programs(root()).into_iter().filter(|program| program != "knight");
    let editions =
        ["2015", "2018", "2021", "2024"].map(|edition| (edition, knows_edition(edition)));
    let trials = iproduct!(solutions, editions).map(|(solution, (edition, known))| {
        let name = format!("bundle-{solution}-{edition}");
        Trial::test(name, move || replay(&solution, edition)).with_ignored_flag(!known)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn replay(solution: &str, edition: &str) -> Result<(), Failed> {
    let source = run(&format!("knight bundle {solution}"), "").answer();
    let limit = if solution == "pawn" { 16_000 } else { 40_000 };
    assert!(source.len() <= limit, "{} bytes, of at most {limit}", source.len());

    // Plain `rustc -O` means edition 2015. The others go unoptimised, which is quicker to build.
    let flags: &[&str] = if edition == "2015" { &["-O"] } else { &["--edition", edition] };
    let folder = TempDir::new()?;
    let program = compile(&source, flags, folder.path());
    for case in cases(root(), solution)? {
        case.replay(&program, PATIENCE).map_err(|fault| format!("{}: {fault}", case.name))?;
    }
    Ok(())
}

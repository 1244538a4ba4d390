//! Bundles each solution, compiles it as a judge would, and replays its fixtures through it.
//!
//! A solution with a judge is held to our size caps, to every edition and to no warnings.
//! Any other is the user's own, and only has to work.

mod common;

use common::fixture::{cases, programs, root};
use common::process::{capture, command, judges, PATIENCE};
use common::rustc::{compile, compile_cleanly, knows_edition};
use itertools::iproduct;
use libtest_mimic::{Arguments, Failed, Trial};
use std::path::Path;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};
use tempfile::TempDir;

fn main() -> ExitCode {
    let editions = ["2015", "2018", "2021", "2024"].map(|it| (it, knows_edition(it)));
    let (ours, mut trials) = (judges(), Vec::new());
    for (solution, plain) in iproduct!(ours.clone(), [false, true]) {
        let source = Arc::new(OnceLock::new());
        for (edition, known) in editions {
            let name = format!("bundle-{solution}{}-{edition}", if plain { "-plain" } else { "" });
            let (solution, source) = (solution.clone(), Arc::clone(&source));
            let test = move || {
                let source: &String = source.get_or_init(|| bundle(&solution, plain));
                check_ours(&solution, source, plain, edition)
            };
            // To keep the loop short, these two are left to the run with the judges' compiler.
            let is_deferred = plain && matches!(edition, "2018" | "2021") && !is_judges_rustc();
            trials.push(Trial::test(name, test).with_ignored_flag(!known || is_deferred));
        }
    }
    for solution in programs(root()).into_iter().filter(|it| it != "knight" && !ours.contains(it)) {
        let trial = Trial::test(format!("bundle-{solution}"), move || {
            let folder = TempDir::new()?;
            let flags = ["--edition", "2021", "-O"];
            replay(&solution, &compile(&bundle(&solution, false), &flags, folder.path()).0, false)
        });
        trials.push(trial.with_ignored_flag(is_judges_rustc()));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn is_judges_rustc() -> bool {
    std::env::var_os("JUDGE_RUSTC").is_some()
}

fn bundle(solution: &str, plain: bool) -> String {
    let mut knight =
        command(&format!("knight bundle {solution} {}", if plain { "--plain" } else { "" }));
    capture(knight.current_dir(root()), b"", PATIENCE).unwrap().answer()
}

fn check_ours(solution: &str, source: &str, plain: bool, edition: &str) -> Result<(), Failed> {
    let (bytes, lines) = match (solution, plain) {
        ("pawn", true) => (5_000, 150),
        ("tour" | "sgu468", true) => (30_000, usize::MAX),
        ("pawn", false) | (_, true) => (16_000, usize::MAX),
        (_, false) => (40_000, usize::MAX),
    };
    assert!(source.len() <= bytes, "{} bytes, of at most {bytes}", source.len());
    assert!(source.lines().count() <= lines, "{} lines", source.lines().count());
    assert!(source.lines().all(|line| line.split("//").next().unwrap().is_ascii()));

    // Only the run with the judges' own compiler optimises, since that takes far longer to build.
    let level = if is_judges_rustc() { "-O" } else { "-Copt-level=0" };
    let (flags, folder) = (["--edition", edition, level, "-Funsafe_code"], TempDir::new()?);
    replay(solution, &compile_cleanly(source, &flags, folder.path()), plain)
}

fn replay(solution: &str, program: &Path, only_clean: bool) -> Result<(), Failed> {
    for case in cases(root(), solution)? {
        let is_clean =
            case.read()?.0.iter().all(|it| it.is_ascii_digit() || it.is_ascii_whitespace());
        if is_clean || !only_clean {
            case.replay(program, PATIENCE).map_err(|fault| format!("{}: {fault}", case.name))?;
        }
    }
    Ok(())
}

//! Bundles each solution, compiles it as a judge would, and replays its fixtures through it.
//!
//! A solution of ours is held to the judges' source limit, to every edition and to no
//! warnings. Any other is the user's own, and only has to work.

mod common;

use common::fixture::{cases, programs, root};
use common::process::{capture, command, PATIENCE};
use common::rustc::{compile, compile_cleanly, knows_edition};
use common::{sweep, OURS, THOROUGH};
use itertools::iproduct;
use libtest_mimic::{Arguments, Failed, Trial};
use std::path::Path;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};
use tempfile::TempDir;

/// Luogu's limit, which is the smallest of any judge.
const MAX_BYTES: usize = 50_000;
/// What can be read in one sitting. Only `tour`, which is meant to be run, may be longer.
const MAX_PLAIN_LINES: usize = 150;

fn main() -> ExitCode {
    let editions = ["2015", "2018", "2021", "2024"].map(|it| (it, knows_edition(it)));
    let mut trials = Vec::new();
    for (solution, plain) in iproduct!(OURS, [false, true]) {
        let source = Arc::new(OnceLock::new());
        for (edition, is_known) in editions {
            let name = format!("bundle-{solution}{}-{edition}", if plain { "-plain" } else { "" });
            let source = Arc::clone(&source);
            let test = move || {
                let source: &String = source.get_or_init(|| bundle(solution, plain));
                check_ours(solution, source, plain, edition)
            };
            // The bundler itself checks 2021 and 2024, so a quick run takes the oldest edition.
            let is_chosen = solution == "pawn" || (plain && solution == "cses1689");
            let is_run = is_known && (THOROUGH || (is_chosen && edition == "2015"));
            trials.push(Trial::test(name, test).with_ignored_flag(!is_run));
        }
    }
    let is_users = |name: &String| name != "knight" && !OURS.contains(&name.as_str());
    for solution in programs(root()).into_iter().filter(is_users) {
        let trial = Trial::test(format!("bundle-{solution}"), move || {
            let folder = TempDir::new()?;
            let flags = ["--edition", "2021", "-O"];
            replay(&solution, &compile(&bundle(&solution, false), &flags, folder.path()).0, false)
        });
        trials.push(trial.with_ignored_flag(std::env::var_os("JUDGE_RUSTC").is_some()));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn bundle(solution: &str, plain: bool) -> String {
    let mut knight =
        command(&format!("knight bundle {solution} {}", if plain { "--plain" } else { "" }));
    capture(knight.current_dir(root()), b"", PATIENCE).unwrap().answer()
}

fn check_ours(solution: &str, source: &str, plain: bool, edition: &str) -> Result<(), Failed> {
    assert!(source.len() <= MAX_BYTES, "{} bytes", source.len());
    assert!(source.lines().all(|line| line.split("//").next().unwrap().is_ascii()));

    if plain {
        check_style(solution, source);
    }
    let level = sweep("-Copt-level=0", "-O");
    let (flags, folder) = (["--edition", edition, level, "-Funsafe_code"], TempDir::new()?);
    replay(solution, &compile_cleanly(source, &flags, folder.path()), plain)
}

/// A plain bundle reads like one person's file.
fn check_style(solution: &str, source: &str) {
    let (insight, algorithm) = match solution {
        "pawn" => ("from above or from the left", "count_paths"),
        "warnsdorff" | "cses1689" | "timus1298" => ("fewest onward moves", "warnsdorff"),
        "acwing1116" => ("one exit left", "count_tours"),
        "sgu468" => ("starts again with other tie-breaks", "walk"),
        _ => ("A spine of tiles is spliced", "find_tour"),
    };
    let functions = source.lines().filter_map(|line| line.strip_prefix("fn ")?.split_once('('));
    assert!(functions.map(|(name, _)| name).take(2).eq(["main", algorithm]));
    let (before, _) = source.split_once(&format!("\nfn {algorithm}")).unwrap();
    assert!(before.contains(insight) && before.lines().last().unwrap().starts_with("/// "));

    assert!(source.lines().all(|line| line.chars().count() <= 100));
    for word in ["mod ", "pub ", "utf16", "terminal", "10_000"] {
        assert!(!source.contains(word), "{word}");
    }
    // With no `allow`, a clean build shows that there is no dead code.
    if algorithm != "find_tour" {
        assert!(!source.contains("allow(") && !source.contains("Display for Square"));
        assert!(source.lines().count() <= MAX_PLAIN_LINES, "{} lines", source.lines().count());
    }
    let (comments, code): (Vec<&str>, Vec<&str>) = source
        .lines()
        .filter(|it| !it.starts_with("//!"))
        .partition(|it| it.trim().starts_with("//"));
    let quoted = comments.iter().flat_map(|line| line.split('`').skip(1).step_by(2));
    for name in quoted.flat_map(|path| path.split("::")) {
        assert!(code.iter().any(|line| line.contains(name)), "a comment names {name}");
    }
}

fn replay(solution: &str, program: &Path, only_clean: bool) -> Result<(), Failed> {
    for case in cases(root(), solution)? {
        let is_clean =
            case.input.read()?.iter().all(|it| it.is_ascii_digit() || it.is_ascii_whitespace());
        if is_clean || !only_clean {
            case.replay(program, PATIENCE).map_err(|fault| format!("{}: {fault}", case.name))?;
        }
    }
    Ok(())
}

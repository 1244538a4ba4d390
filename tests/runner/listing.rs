//! Makes a test of every case under `inputs/` and `expected/`, and of whatever else is there.

use super::replay::Program;
use crate::common::knight::fixtures::names::{is_archive, is_hidden, is_litter};
use crate::common::knight::fixtures::strays::{unpack_it, RULE};
use crate::common::knight::fixtures::{inventory, walk::SIDES, Fixture, Inventory};
use crate::common::knight::solutions::{self, Solutions};
use crate::common::process::{binary, PATIENCE};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const NO_PART: &str = "no part of a case";

pub enum Test {
    Replays(Program, Fixture),
    Fails(String),
    /// With the reason.
    Ignored(&'static str),
}

/// Each test with its name.
pub fn tests(root: &Path) -> Vec<(String, Test)> {
    let mut programs: BTreeSet<String> = solutions(root).into_keys().collect();
    // The companion command has fixtures too.
    if root.join("inputs/knight").exists() || root.join("expected/knight").exists() {
        programs.insert("knight".to_string());
    }
    let mut tests = programs.iter().flat_map(|program| of_program(root, program)).collect_vec();
    let entries = SIDES.iter().flat_map(|(_, top)| {
        names_in(&root.join(top)).into_iter().map(move |name| (root.join(top).join(&name), name))
    });
    for (path, name) in entries.unique_by(|(_, name)| name.clone()) {
        if !name.to_str().is_some_and(|name| programs.contains(name)) {
            tests.push((format!("{}::", name.display()), of_no_program(&path, &programs)));
        }
    }
    tests
}

/// A binary that is left in `target` is no solution. With none at all, a run would test nothing.
pub fn solutions(root: &Path) -> Solutions {
    let found = solutions::in_checkout(root);
    assert!(!found.is_empty(), "there is no solution in {}", root.join("src/bin").display());
    found
}

/// The visible names directly in `folder`. A missing folder has none.
fn names_in(folder: &Path) -> BTreeSet<PathBuf> {
    if !folder.exists() {
        return BTreeSet::new();
    }
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into());
    names.filter(|name: &PathBuf| !is_hidden(name)).collect()
}

fn of_program(root: &Path, program: &str) -> Vec<(String, Test)> {
    let Inventory { fixtures, strays } = inventory(root, program);
    let mut tests = Vec::new();
    if fixtures.is_empty() {
        let fault = format!("no cases: add a pair to inputs/{program} and expected/{program}");
        tests.push((String::new(), Test::Fails(format!("{fault}\n{RULE}"))));
    }
    for case in fixtures {
        let name = case.name.clone();
        if program == "knight" && !cfg!(feature = "knight") {
            tests.push((name, Test::Ignored("knight is not built")));
        } else {
            tests.push((name, Test::Replays(built_by_cargo(program), case)));
        }
    }
    for stray in strays {
        tests.push((stray.name, stray.fault.map_or(Test::Ignored(NO_PART), Test::Fails)));
    }
    tests.into_iter().map(|(name, test)| (format!("{program}::{name}"), test)).collect()
}

/// For what lies directly in `inputs/` or `expected/`, and has no program's name.
fn of_no_program(path: &Path, programs: &BTreeSet<String>) -> Test {
    if path.is_file() && is_archive(path) {
        return Test::Fails(unpack_it(path));
    }
    if path.is_file() && is_litter(path) {
        return Test::Ignored(NO_PART);
    }
    Test::Fails(format!(
        "{} is for no solution in src/bin: a case goes in the folder of one of {}",
        path.display(),
        programs.iter().join(", ")
    ))
}

pub fn built_by_cargo(name: &str) -> Program {
    let commands = vec![format!("cargo run -q --bin {name} --")];
    Program { solution: name.to_string(), file: binary(name), commands, patience: PATIENCE }
}

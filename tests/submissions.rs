//! Bundles each solution, compiles it as a judge would, and replays its fixtures through it.
//!
//! A solution of ours is held to the judges' source limit, to every edition and to no
//! warnings. Any other is the user's own, and only has to work.

mod common;
mod runner;
mod submissions {
    pub mod making;
    pub mod parity;
    pub mod style;
}

use common::fixture::{cases, root};
use common::process::PATIENCE;
use common::rustc::{build, knows_edition};
use common::{sweep, OURS, THOROUGH};
use itertools::{iproduct, Itertools};
use libtest_mimic::{Arguments, Completion, Failed, Trial};
use runner::{listing::solutions, replay::Program};
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};
use submissions::making::{self, NoBundle};
use submissions::{parity, style};

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];
/// Luogu's limit, which is the smallest of any judge.
const MAX_BUNDLE_BYTES: usize = 50_000;

/// One solution, bundled in one way.
struct Bundle {
    solution: String,
    /// Its own file, from the root.
    file: PathBuf,
    is_plain: bool,
    /// Made once, for all editions.
    source: OnceLock<Result<String, NoBundle>>,
}

fn main() -> ExitCode {
    let mut trials = Vec::new();
    let known = EDITIONS.into_iter().filter(|&it| it != "2024" || knows_edition(it)).collect_vec();
    for ((solution, file), is_plain) in iproduct!(solutions(root()), [true, false]) {
        // It is meant to be run, not read, and has no plain form.
        if solution == "tour" && is_plain {
            continue;
        }
        let bundle = Arc::new(Bundle { solution, file, is_plain, source: OnceLock::new() });
        for &edition in known.iter().filter(|edition| bundle.is_meant_for(edition)) {
            let style = if is_plain { "-plain" } else { "" };
            let name = format!("bundle-{}{style}-{edition}", bundle.solution);
            let is_ignored = !THOROUGH && !bundle.is_in_a_quick_run(edition);
            let bundle = Arc::clone(&bundle);
            let trial = Trial::ignorable_test(name, move || bundle.test(edition));
            trials.push(trial.with_ignored_flag(is_ignored));
        }
    }
    trials.push(Trial::test("only-a-users-file-may-be-refused", making::check_refusals));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

impl Bundle {
    fn is_ours(&self) -> bool {
        OURS.contains(&self.solution.as_str())
    }

    /// A user's solution need not suit another edition, or an old compiler.
    fn is_meant_for(&self, edition: &str) -> bool {
        self.is_ours() || (edition == "2021" && std::env::var_os("JUDGE_RUSTC").is_none())
    }

    /// The bundler itself checks 2021 and 2024, so a quick run takes the oldest edition.
    fn is_in_a_quick_run(&self, edition: &str) -> bool {
        !self.is_ours() || (self.is_handed_in() && edition == EDITIONS[0])
    }

    /// Whether this is the bundle that the solution's header tells its reader to submit.
    fn is_handed_in(&self) -> bool {
        self.written().contains(&format!("`{} -o main.rs`", self.command_line()))
    }

    /// The solution as its author wrote it.
    fn written(&self) -> String {
        fs::read_to_string(root().join(&self.file)).unwrap_or_default()
    }

    fn command_line(&self) -> String {
        format!("knight bundle {}{}", if self.is_plain { "--plain " } else { "" }, self.solution)
    }

    fn test(&self, edition: &str) -> Result<Completion, Failed> {
        match self.source.get_or_init(|| making::make(&self.command_line(), self.is_ours())) {
            Ok(source) => self.check(source, edition).map(|()| Completion::Completed),
            Err(NoBundle::Excused(reason)) => Ok(Completion::ignored_with(reason)),
            Err(NoBundle::Failed(fault)) => Err(fault.into()),
        }
    }

    fn check(&self, source: &str, edition: &str) -> Result<(), Failed> {
        let level = if self.is_ours() { sweep("-Copt-level=0", "-O") } else { "-O" };
        let mut flags = vec!["--edition", edition, level];
        if self.is_ours() {
            flags.extend(["-Funsafe_code", "-Dwarnings"]);
        }
        let (file, _) = build(source, &flags)?;
        let commands = vec![
            format!("cargo run -q --bin {} -o target/main.rs", self.command_line()),
            format!("rustc -O --edition {edition} target/main.rs --out-dir target"),
            "target/main".to_string(),
        ];
        self.replay(&Program {
            solution: self.solution.clone(),
            file: file.clone(),
            commands,
            patience: PATIENCE,
        })?;

        if self.is_ours() {
            assert_eq!(self.is_handed_in(), self.is_plain || self.solution == "tour");
            assert!(!source.contains("knight bundle"));
            assert!(source.len() <= MAX_BUNDLE_BYTES, "{} bytes", source.len());
            assert!(source.lines().all(|line| line.split("//").next().unwrap().is_ascii()));
        }
        if self.is_ours() && self.is_plain {
            style::check(&self.solution, source);
            parity::check(&self.solution, &file);
        } else if self.is_ours() {
            parity::check_encodings(&self.solution, &file);
        }
        Ok(())
    }

    fn replay(&self, program: &Program) -> Result<(), Failed> {
        let mut cases = cases(&self.solution);
        // The small reader may refuse the rarer spellings.
        if self.is_plain && self.written().contains("Reader::") {
            cases.retain(|case| case.numbers().is_some());
        }
        Ok(cases.iter().try_for_each(|case| program.replay(case))?)
    }
}

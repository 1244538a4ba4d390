//! Has `knight` make a bundle, and decides what it means if there is none.

use crate::common::fixture::root;
use crate::common::process::{capture, command, Run, PATIENCE};
use itertools::Itertools;
use libtest_mimic::Failed;

#[derive(Debug, PartialEq)]
pub enum NoBundle {
    /// With the bundler's reason. A user's solution may be for a judge that has the real crates.
    Excused(String),
    Failed(String),
}

pub fn make(line: &str, is_ours: bool) -> Result<String, NoBundle> {
    let run = capture(command(line).current_dir(root()), b"", PATIENCE);
    bundle_of(&run.map_err(NoBundle::Failed)?, is_ours)
}

fn bundle_of(run: &Run, is_ours: bool) -> Result<String, NoBundle> {
    match run.code {
        Some(0) if !is_ours || run.stderr.is_empty() => Ok(run.stdout.clone()),
        Some(2) if !is_ours => {
            let mut lines = run.stderr.lines();
            let reason = [lines.next(), lines.find(|line| line.starts_with("help: "))];
            Err(NoBundle::Excused(reason.iter().flatten().join("; ")))
        }
        _ => Err(NoBundle::Failed(format!("`knight bundle` says:\n{}", run.stderr))),
    }
}

pub fn check_refusals() -> Result<(), Failed> {
    let stderr =
        "line 3: no method\n\nhelp: write it with std\n\n3 | minmax\nhelp: rustc's own".into();
    let refusal = Run { code: Some(2), stdout: String::new(), stderr };
    let reason = "line 3: no method; help: write it with std".to_string();
    assert_eq!(bundle_of(&refusal, false), Err(NoBundle::Excused(reason)));
    assert!(matches!(bundle_of(&refusal, true), Err(NoBundle::Failed(_))));
    let panic = Run { code: Some(101), ..refusal };
    assert!(matches!(bundle_of(&panic, false), Err(NoBundle::Failed(_))));
    Ok(())
}

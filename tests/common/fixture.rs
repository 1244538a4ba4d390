//! Finds the pairs in `inputs/` and `expected/`, and replays one through a program.

use super::process::capture;
use itertools::Itertools;
use similar::TextDiff;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The names in a folder, without extensions or hidden files.
fn names(folder: PathBuf) -> BTreeSet<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let stems = paths.map(|path| path.file_stem().unwrap().to_string_lossy().into_owned());
    stems.filter(|stem| !stem.starts_with('.')).collect()
}

/// Every program that has a source or a fixture.
pub fn programs(root: &Path) -> BTreeSet<String> {
    ["src/bin", "inputs", "expected"].iter().flat_map(|folder| names(root.join(folder))).collect()
}

/// Every case of `program` of which any file exists. Having none is an error.
pub fn cases(root: &Path, program: &str) -> Result<Vec<Case>, String> {
    let [inputs, expected] = ["inputs", "expected"].map(|folder| root.join(folder).join(program));
    let case = |name: String| {
        let file = format!("{name}.txt");
        Case { name, input: inputs.join(&file), expected: expected.join(&file) }
    };
    let cases =
        (&names(inputs.clone()) | &names(expected.clone())).into_iter().map(case).collect_vec();
    if cases.is_empty() {
        return Err(format!("no cases: add a pair to inputs/{program} and expected/{program}"));
    }
    Ok(cases)
}

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: PathBuf,
}

impl Case {
    /// Runs `program`, with the arguments in `<case>.args` if that file is next to the input.
    pub fn replay(&self, program: &Path, patience: Duration) -> Result<(), String> {
        let read =
            |path: &Path| fs::read(path).map_err(|cause| format!("{}: {cause}", path.display()));
        let (input, expected) = (read(&self.input)?, read(&self.expected)?);
        let args = fs::read_to_string(self.input.with_extension("args")).unwrap_or_default();
        let run = capture(Command::new(program).args(args.split_whitespace()), &input, patience)?;
        if run.code != Some(0) {
            let ending =
                run.code.map_or("a signal".to_string(), |code| format!("exit code {code}"));
            return Err(format!("ended with {ending}\n{}", run.stderr));
        }
        let (expected, actual) =
            (as_judged(&String::from_utf8_lossy(&expected)), as_judged(&run.stdout));
        if expected == actual {
            return Ok(());
        }
        let diff = TextDiff::from_lines(&expected, &actual);
        let diff = diff.unified_diff().header("expected", "actual").to_string();
        Err(format!("wrong output\n{}", diff.lines().take(60).join("\n")))
    }
}

/// Drops what judges ignore: a BOM, the style of line ends, and blanks that end a line or the text.
fn as_judged(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end().replace("\r\n", "\n");
    text.split(['\n', '\r']).map(str::trim_end).join("\n") + "\n"
}

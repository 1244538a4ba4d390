//! Finds the pairs in `inputs/` and `expected/`, and diffs an output. The tests share this file.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const MAX_DIFFERENCES: usize = 10;
const MAX_COLUMNS: usize = 200;

pub struct Fixture {
    /// Such as `sample`, or `beyond/max` for one in that folder.
    pub name: String,
    pub input: PathBuf,
    pub expected: PathBuf,
}

/// The names in a folder, without extensions or hidden files.
pub fn names(folder: &Path, keep: fn(&Path) -> bool) -> BTreeSet<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let stems = paths
        .filter(|path| keep(path))
        .filter_map(|path| Some(path.file_stem()?.to_str()?.to_string()));
    stems.filter(|stem| !stem.starts_with('.')).collect()
}

/// Every case of `solution` of which any file exists, in the `folders` of its own: `""` for those
/// that its judge could give, and `"beyond/"` for the rest. Having none is an error.
pub fn fixtures(root: &Path, solution: &str, folders: &[&str]) -> Result<Vec<Fixture>, String> {
    let [inputs, expected] = ["inputs", "expected"].map(|top| root.join(top).join(solution));
    let mut fixtures = Vec::new();
    for folder in folders {
        let [given, wanted] = [&inputs, &expected].map(|it| names(&it.join(folder), Path::is_file));
        for name in given.union(&wanted).map(|name| format!("{folder}{name}")) {
            let file = format!("{name}.txt");
            fixtures.push(Fixture {
                name,
                input: inputs.join(&file),
                expected: expected.join(&file),
            });
        }
    }
    if fixtures.is_empty() {
        return Err(format!("no cases: add a pair to inputs/{solution} and expected/{solution}"));
    }
    Ok(fixtures)
}

impl Fixture {
    /// The input and the expected output.
    pub fn read(&self) -> Result<(Vec<u8>, Vec<u8>), String> {
        let read =
            |path: &Path| fs::read(path).map_err(|cause| format!("{}: {cause}", path.display()));
        Ok((read(&self.input)?, read(&self.expected)?))
    }

    /// The program's arguments, if there is a `<case>.args` next to the input.
    pub fn args(&self) -> Vec<String> {
        let args = fs::read_to_string(self.input.with_extension("args")).unwrap_or_default();
        args.split_whitespace().map(String::from).collect()
    }
}

/// Fails with the first lines that differ. It ignores a BOM, the style of line ends,
/// and blanks that end a line or the text.
pub fn diff(expected: &[u8], actual: &[u8]) -> Result<(), String> {
    let expected = lines(expected);
    let actual = lines(actual);
    let mut differences = String::new();
    let indices = 0..expected.len().max(actual.len());
    for index in indices.filter(|&it| expected.get(it) != actual.get(it)).take(MAX_DIFFERENCES) {
        differences += &format!("\nline {}:", index + 1);
        for (sign, lines) in [('-', &expected), ('+', &actual)] {
            if let Some(line) = lines.get(index) {
                differences += &format!("\n{sign}{line:.MAX_COLUMNS$}");
            }
        }
    }
    if differences.is_empty() {
        return Ok(());
    }
    Err(format!("the output (+) is not the expected one (-){differences}"))
}

fn lines(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}').trim_end().replace("\r\n", "\n");
    text.split(['\n', '\r']).map(|line| line.trim_end().to_string()).collect()
}

//! Finds the pairs in `inputs/` and `expected/`. The tests share this file.
//!
//! Every file that is not hidden belongs to a case, so each one is either run or reported.

use super::super::text::decoding::decode;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Our own ending, and those that judges give their files.
pub const INPUT_ENDINGS: &[&str] = &["txt", "in"];
const EXPECTED_ENDINGS: &[&str] = &["txt", "out", "ans"];

pub struct Fixture {
    /// Such as `sample`, or `luogu/1` for one in a subfolder.
    pub name: String,
    /// The program's arguments, if there is a `<case>.args` next to the input.
    pub args: Vec<String>,
    pub input: Side,
    pub expected: Side,
}

/// The input or the answer of a case. It should be one file, with one of the `endings`.
pub struct Side {
    without_ending: PathBuf,
    endings: &'static [&'static str],
    files: Vec<PathBuf>,
}

pub fn has_ending(file: &Path, endings: &[&str]) -> bool {
    endings.iter().any(|ending| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending)))
}

pub fn is_hidden(path: &Path) -> bool {
    path.iter().any(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether a case is in a folder of those that are past the judge's limits.
pub fn is_beyond(case: &Path) -> bool {
    case.parent().is_some_and(|folders| folders.iter().any(|name| name == "beyond"))
}

/// The visible files at any depth, by their paths from `folder`. A missing folder has none.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = match fs::read_dir(folder) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound && !folder.is_symlink() => {
            return Ok(Vec::new())
        }
        entries => entries.map_err(|cause| unreadable(folder, cause))?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let name = PathBuf::from(entry.map_err(|cause| unreadable(folder, cause))?.file_name());
        match folder.join(&name) {
            _ if is_hidden(&name) => {}
            path if path.is_file() => files.push(name),
            path => files.extend(files_in(&path)?.iter().map(|file| name.join(file))),
        }
    }
    Ok(files)
}

/// Every case of `solution` of which any file exists.
pub fn fixtures(root: &Path, solution: &str) -> Result<Vec<Fixture>, String> {
    let [inputs, expected] = ["inputs", "expected"].map(|top| root.join(top).join(solution));
    let mut cases = BTreeMap::new();
    for top in [&inputs, &expected] {
        for file in files_in(top)? {
            let case = cases.entry(file.with_extension("")).or_insert_with_key(|name| Fixture {
                name: name.iter().map(|part| part.display()).join("/"),
                args: Vec::new(),
                input: Side::new(inputs.join(name), INPUT_ENDINGS),
                expected: Side::new(expected.join(name), EXPECTED_ENDINGS),
            });
            let file = top.join(file);
            if *top == expected {
                case.expected.files.push(file);
            } else if has_ending(&file, &["args"]) {
                let line = String::from_utf8_lossy(&decode(&read(&file)?)).into_owned();
                case.args.extend(line.split_whitespace().map(String::from));
            } else {
                case.input.files.push(file);
            }
        }
    }
    Ok(cases.into_values().collect())
}

impl Side {
    fn new(without_ending: PathBuf, endings: &'static [&'static str]) -> Side {
        Side { without_ending, endings, files: Vec::new() }
    }

    pub fn path(&self) -> Result<&Path, String> {
        let wanted = format!("{}.{}", self.without_ending.display(), self.endings.join(" or ."));
        let found = self.files.iter().sorted().map(|file| file.display()).join(" and ");
        match &self.files[..] {
            [file] if has_ending(file, self.endings) => Ok(file),
            [] => Err(format!("a file is missing: {wanted}")),
            _ => Err(format!(
                "found {found}, but a case has one file there, {wanted}: move or rename any other"
            )),
        }
    }

    pub fn read(&self) -> Result<Vec<u8>, String> {
        read(self.path()?)
    }
}

fn read(file: &Path) -> Result<Vec<u8>, String> {
    fs::read(file).map_err(|cause| unreadable(file, cause))
}

fn unreadable(path: &Path, cause: io::Error) -> String {
    format!("cannot read {}: {cause}", path.display())
}

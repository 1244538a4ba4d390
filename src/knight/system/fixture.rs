//! Finds the pairs in `inputs/` and `expected/`. The tests share this file.

use super::text::decode;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// Our own ending, and those that judges give their files.
pub const INPUT_ENDINGS: &[&str] = &["txt", "in"];
const EXPECTED_ENDINGS: &[&str] = &["txt", "out", "ans"];

pub struct Fixture {
    /// Such as `sample`, or `beyond/max` for one in that folder.
    pub name: String,
    pub input: Side,
    pub expected: Side,
}

/// One of the two files of a case, which may have any of several endings.
pub struct Side {
    without_ending: PathBuf,
    endings: &'static [&'static str],
}

/// The names in a folder, without extensions or hidden files.
pub fn names(folder: &Path, keep: fn(&Path) -> bool) -> BTreeSet<OsString> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let stems = paths.filter(|path| keep(path)).filter_map(|path| Some(path.file_stem()?.into()));
    stems.filter(|stem: &OsString| !stem.as_encoded_bytes().starts_with(b".")).collect()
}

/// Every case of `solution` of which any file exists, in the `folders` of its own, such as `""`
/// and `"beyond/"`. Having none is an error.
pub fn fixtures(root: &Path, solution: &str, folders: &[&str]) -> Result<Vec<Fixture>, String> {
    let [inputs, expected] = ["inputs", "expected"].map(|top| root.join(top).join(solution));
    let mut fixtures = Vec::new();
    for folder in folders {
        let [given, wanted] = [&inputs, &expected].map(|it| names(&it.join(folder), Path::is_file));
        for name in given.union(&wanted) {
            let side =
                |top: &Path, endings| Side { without_ending: top.join(folder).join(name), endings };
            fixtures.push(Fixture {
                name: format!("{folder}{}", name.display()),
                input: side(&inputs, INPUT_ENDINGS),
                expected: side(&expected, EXPECTED_ENDINGS),
            });
        }
    }
    if fixtures.is_empty() {
        return Err(format!("no cases: add a pair to inputs/{solution} and expected/{solution}"));
    }
    Ok(fixtures)
}

impl Fixture {
    /// The program's arguments, if there is a `<case>.args` next to the input.
    pub fn args(&self) -> Vec<String> {
        let args = fs::read(self.input.ending_in("args")).unwrap_or_default();
        String::from_utf8_lossy(&decode(&args)).split_whitespace().map(String::from).collect()
    }
}

impl Side {
    /// Fails unless there is exactly one such file.
    pub fn path(&self) -> Result<PathBuf, String> {
        let candidates = self.endings.iter().map(|ending| self.ending_in(ending));
        let found = candidates.filter(|file| file.is_file()).collect_vec();
        match &found[..] {
            [file] => Ok(file.clone()),
            [] => Err(format!(
                "a file is missing: {}.{}",
                self.without_ending.display(),
                self.endings.join(" or .")
            )),
            _ => Err(format!(
                "{} are files for the same case: keep one, or rename the others",
                found.iter().map(|file| file.display()).join(" and ")
            )),
        }
    }

    pub fn read(&self) -> Result<Vec<u8>, String> {
        let path = self.path()?;
        fs::read(&path).map_err(|cause| format!("{}: {cause}", path.display()))
    }

    /// `Path::with_extension` would cut a name such as `case.1` at its dot.
    fn ending_in(&self, ending: &str) -> PathBuf {
        let mut path = self.without_ending.clone();
        path.as_mut_os_string().push(format!(".{ending}"));
        path
    }
}

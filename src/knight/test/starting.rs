//! Finds out whether a command can start and, if not, the likely reason; and which file it starts.

use crate::system::platform::System;
use crate::system::process::Group;
use anyhow::{bail, Result};
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const COMPILED: [&str; 10] = ["c", "cc", "cpp", "cxx", "cs", "go", "java", "kt", "pas", "rs"];
const INTERPRETERS: [(&str, &str); 6] = [
    ("py", System::HERE.python()),
    ("js", "node"),
    ("rb", "ruby"),
    ("pl", "perl"),
    ("sh", "sh"),
    ("jar", "java -jar"),
];

/// Starts the command, with an input that never comes, and kills it at once.
pub fn ensure_it_starts(words: &[OsString]) -> Result<()> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let Err(cause) = Group::start(&mut command) else { return Ok(()) };
    let help = advice(Path::new(&words[0]), &cause)
        .map_or(String::new(), |advice| format!("\nhelp: {advice}"));
    bail!("cannot start {}: {cause}{help}", words[0].display())
}

fn advice(program: &Path, cause: &io::Error) -> Option<String> {
    let local = in_this_folder(program);
    let file = match &local {
        // On Windows, `mine` may stand for `mine.exe`.
        Some(local) if !program.is_file() => local,
        _ => program,
    };
    if !file.is_file() {
        let text = file.to_string_lossy();
        let count = match text.split_whitespace().count() {
            0 | 1 => return None,
            2 => "two".to_string(),
            count => count.to_string(),
        };
        return Some(format!(
            "{text:?} is {count} words, and no shell splits it: leave out the quotes"
        ));
    }
    let name = quoted(file);
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    if COMPILED.iter().any(|known| extension == *known) {
        return Some(format!(
            "{name} is a source file: compile it, and give the program that results"
        ));
    }
    if let Some((_, interpreter)) = INTERPRETERS.iter().find(|(known, _)| extension == *known) {
        return Some(format!(
            "{name} has to be run by its interpreter: write `-- {interpreter} {name}`"
        ));
    }
    if let (Some(local), ErrorKind::NotFound) = (&local, cause.kind()) {
        let here = quoted(local);
        return Some(format!("a program in this folder needs its path: write `-- {here}`"));
    }
    Some(format!(
        "{name} is no program that this system can run: a source file has to be compiled or run \
         by its interpreter, and a program has to be executable"
    ))
}

/// A warning, if `program` is the name of a file in this folder and yet starts another.
pub fn namesake(program: &OsStr) -> Option<String> {
    let local = in_this_folder(Path::new(program))?;
    // Windows looks beside the program that asks before it looks along the PATH.
    let ours = env::current_exe().ok().filter(|_| cfg!(windows));
    let beside = ours.as_deref().and_then(Path::parent).map(Path::to_path_buf);
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::join_paths(beside.into_iter().chain(env::split_paths(&path))).ok()?;
    let started = which::which_in(program, Some(folders), ".").ok()?;
    if started.canonicalize().ok()? == local.canonicalize().ok()? {
        return None;
    }
    Some(format!(
        "this ran {}, and not the file in this folder; for that one, write `-- {}`",
        started.display(),
        quoted(&local)
    ))
}

/// The file that a bare name has in this folder.
fn in_this_folder(program: &Path) -> Option<PathBuf> {
    let name = program.to_str().filter(|_| program.parent() == Some(Path::new("")))?;
    System::HERE.local_paths(name).into_iter().find(|path| path.is_file())
}

fn quoted(path: &Path) -> String {
    System::HERE.quoted(&path.to_string_lossy())
}

//! Asks the local rustc whether a bundle is good, and words its complaint for the solution's author.

use crate::system::process::{self, Ending, Limits};
use anyhow::{anyhow, bail, Result};
use itertools::Itertools;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, io};

const EDITIONS: [&str; 4] = ["2021", "2024", "2018", "2015"];
/// For all the editions together.
const TIME: Duration = Duration::from_secs(10);
pub const TIMED_OUT: &str = "rustc did not finish checking it in 10 s";
const MAX_LINES: usize = 60;
const MAX_COLUMNS: usize = 200;

/// Words in rustc's complaint, and what to do about them.
const REMEDIES: [(&[&str], &str); 4] = [
    (&["SIGSEGV", "overflowed its stack"], "an expression is too long or nested too deeply"),
    (
        &["[E0583]", "file module", "non-inline module", "couldn't read", "non-file source"],
        OTHER_FILE,
    ),
    (
        &["unlinked crate", "undeclared crate", "missing crate", "can't find crate"],
        "a bundle has only std, knight_oj, proconio and itertools: paste in what you use of \
         another crate",
    ),
    (
        &[
            "no method named",
            "::proconio::",
            "::itertools::",
            "cannot find attribute",
            "cannot find macro",
            "cannot find function",
        ],
        "if that is part of proconio or itertools, the stand-in lacks it: write it with std, or \
         use --keep-crates for a judge that has the crate",
    ),
];
const OTHER_FILE: &str =
    "a bundle cannot read another file: paste it in, a module as `mod name { ... }`";

/// Type-checks `bundle`, which begins with the `lines` lines of the file `name`. Gives a note for
/// the user if there is something to know.
pub fn check(bundle: &str, name: &str, lines: usize) -> Result<Option<String>> {
    let (began, [first, others @ ..]) = (Instant::now(), EDITIONS);
    let try_on = |code, edition| complaint(code, edition, TIME.saturating_sub(began.elapsed()));
    let Some(complaint) = try_on(bundle, first)? else { return Ok(None) };
    if !complaint.contains("<anon>") && matches!(try_on("fn main() {}", first), Ok(Some(_))) {
        return Ok(Some("the bundle is unchecked: there is no working rustc on the PATH".into()));
    }
    match others.into_iter().find(|edition| matches!(try_on(bundle, edition), Ok(None))) {
        Some(edition) => {
            Ok(Some(format!("the bundle builds under edition {edition}, but not {first}")))
        }
        None => Err(anyhow!(explain(&complaint, name, lines))),
    }
}

/// `None` if `code` passes. It comes through stdin, so the folder is empty.
fn complaint(code: &str, edition: &str, time: Duration) -> Result<Option<String>> {
    let folder = tempfile::tempdir()?;
    let mut rustc = Command::new("rustc");
    rustc.args(["-", "--emit=metadata,dep-info=read.d", "--color=never", "-Awarnings"]);
    rustc.args(["--edition", edition]).current_dir(&folder);
    // `cargo run` sets these, and no judge does.
    for (key, _) in env::vars_os().filter(|(key, _)| key.to_string_lossy().starts_with("CARGO_PKG"))
    {
        rustc.env_remove(key).env_remove("CARGO_MANIFEST_DIR");
    }
    match process::run(&mut rustc, code.as_bytes(), Limits { time, output: 1 << 20 }) {
        Err(cause) if cause.kind() == io::ErrorKind::Interrupted => Err(cause.into()),
        Err(cause) => Ok(Some(format!("error: cannot run rustc: {cause}"))),
        Ok(run) if run.ending == Ending::TimeLimit => bail!(TIMED_OUT),
        Ok(run) if run.ending != Ending::Success => Ok(Some(format!(
            "{}error: aborting: {}",
            String::from_utf8_lossy(&run.stderr),
            run.ending
        ))),
        Ok(_) => {
            // An absolute path finds its file here, but not on the judge.
            let read = fs::read_to_string(folder.path().join("read.d")).unwrap_or_default();
            match read.lines().next().and_then(|rule| rule.split_once(": ")) {
                Some((_, files)) if !files.is_empty() => {
                    bail!("it reads {files}\nhelp: {OTHER_FILE}")
                }
                _ => Ok(None),
            }
        }
    }
}

fn explain(complaint: &str, name: &str, lines: usize) -> String {
    // An error inside `input!` points at the stand-in first, and at the call further down.
    let own_line = |text: &str| text.trim().parse().ok().filter(|&line: &usize| line <= lines);
    let location = |text: &str| text.split_once("<anon>:")?.1.split(':').next().and_then(own_line);
    let first = complaint.split("\nerror").next().unwrap_or(complaint);
    let line = first.lines().find_map(|text| location(text).or(own_line(text.split_once('|')?.0)));

    let shown = complaint.lines().take_while(|text| !text.starts_with("error: aborting"));
    let mut shown = shown.take(MAX_LINES).map(|text| {
        let text = text.replace("<anon>", if location(text).is_some() { name } else { "<bundle>" });
        text.chars().take(MAX_COLUMNS).collect::<String>()
    });
    let headline = line.map_or(String::new(), |line| format!("line {line}: "));
    let errors =
        complaint.lines().filter(|text| !text.contains(" | ") || text.contains('^')).join("\n");
    let remedy = REMEDIES.iter().find(|(words, _)| words.iter().any(|word| errors.contains(word)));
    let remedy = remedy.map_or(String::new(), |(_, remedy)| format!("\n\nhelp: {remedy}"));
    format!("{headline}{}{remedy}", shown.join("\n").trim_end())
}

//! `knight bundle`: a solution and what it uses of the library and the stand-ins, as one file.

mod bundler;
mod checker;
mod complaint;
mod diagnostic;
mod imports;
mod item;
mod lacking;
mod library;
mod output;
mod prune;
mod remedy;
mod render;
mod rustc;
mod solution;
mod source;

use crate::system::{checkout::Checkout, guard, supervisor::Supervisor};
use anyhow::{anyhow, bail, ensure, Context, Result};
use itertools::Itertools;
use knight_oj::io::{print_line, report, stop_printing};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The largest source that any of the judges takes.
const MAX_SOURCE_BYTES: usize = 128 * 1024;

/// Make a solution into one file that bare rustc compiles
///
/// It may use std, knight_oj, proconio and itertools. The local rustc checks the result.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knight bundle --plain pawn -o main.rs
  knight bundle my_solution.rs -o main.rs")]
pub struct Args {
    /// A solution's name, or the path of your own .rs file (at most 128 KiB)
    solution: PathBuf,
    /// Write to this file, which has to be new, empty or an unedited bundle; `-` is stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Make a short file to read, with a small reader and the explanations
    #[arg(long)]
    plain: bool,
    /// Inline only knight_oj, for a judge with proconio and itertools; not checked
    #[arg(long)]
    keep_crates: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let checkout = Checkout::around(&args.solution);
    let (file, text) = read(&args.solution, &checkout)?;
    let target = args.output.as_deref().filter(|&file| file != Path::new("-"));
    if let Some(file) = target {
        output::ensure_replaceable(file)?;
    }
    let supervisor = Supervisor::start()?;
    let bundle = bundler::bundle(args, &checkout, &file.to_string_lossy(), &text)
        .with_context(|| format!("cannot bundle {}", args.solution.display()))?;
    drop(supervisor);
    bundle.remarks.notes.iter().for_each(report);
    let text = output::marked(&bundle.text);
    match target {
        None => print_line(text.trim_end()),
        Some(file) => {
            output::ensure_replaceable(file)?;
            if let Err(cause) = guard::replace(file, text.as_bytes()) {
                stop_printing(io::Error::other(format!("{}: {cause}", file.display())));
            }
        }
    }
    Ok(())
}

/// The solution's file and its text.
fn read(solution: &Path, checkout: &Checkout) -> Result<(PathBuf, String)> {
    let name = solution.display();
    let known = checkout.solutions();
    let mut file = solution.to_path_buf();
    if let Some((_, relative)) = known.iter().find(|(known, _)| solution == Path::new(known)) {
        match &checkout.root {
            Some(root) => file = root.join(relative),
            None => return Ok((file, checkout.source(relative).unwrap_or_default())),
        }
    } else if solution.extension().is_none() && !solution.exists() {
        checkout.ensure_there()?;
        bail!(
            "unknown solution `{name}`: give one of {}, or the path of a .rs file",
            known.keys().join(", ")
        );
    }
    let mut bytes = Vec::new();
    File::open(&file)
        .and_then(|file| file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() <= MAX_SOURCE_BYTES, "{name} is larger than 128 KiB, which no judge takes");
    let text = String::from_utf8(bytes)
        .map_err(|_| anyhow!("{name} is not UTF-8, which rustc requires"))?;
    Ok((file, text))
}

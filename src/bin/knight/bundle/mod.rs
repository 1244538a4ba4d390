//! `knight bundle`: a solution and the library modules that it reaches, as one file.

mod library;
mod needs;
mod render;
mod source;

use anyhow::{anyhow, bail, ensure, Context, Result};
use include_dir::{include_dir, Dir};
use itertools::Itertools;
use knight_oj::io::print_line;
use library::Library;
use source::Source;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::thread;

/// The sources travel inside the binary, so it works away from the checkout.
static SRC: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// The largest source that any of the judges takes.
const MAX_BYTES: usize = 128 * 1024;
/// The parser recurses, with large frames. Only the part that it uses takes memory.
const STACK_BYTES: usize = 1 << 30;

/// Print a solution as one file that bare rustc compiles
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knight bundle pawn > main.rs
  knight bundle my_solution.rs > main.rs")]
pub struct Args {
    /// A solution's name, or the path of your own .rs file (at most 128 KiB)
    solution: PathBuf,
}

pub fn run(Args { solution }: &Args) -> Result<()> {
    let text = read(solution)?;
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || bundle(&text))?;
    let bundled = worker.join().map_err(|_| anyhow!("the parser failed"))?;
    Ok(print_line(bundled.with_context(|| format!("cannot bundle {}", solution.display()))?)?)
}

fn bundle(text: &str) -> Result<String> {
    let (solution, library) = (Source::parse(text)?, Library::load()?);
    needs::verify(&solution, &library)?;
    Ok(render::one_file(&solution, &library))
}

fn read(solution: &Path) -> Result<String> {
    let name = solution.display();
    let ours = SRC.get_dir("bin").into_iter().flat_map(Dir::files);
    let ours =
        ours.filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)));
    let ours = ours.filter(|(known, _)| !known.starts_with('.')).collect_vec();
    if let Some((_, text)) = ours.iter().find(|(known, _)| solution == Path::new(known)) {
        return Ok(text.to_string());
    }
    if solution.extension().is_none() && !solution.exists() {
        let known = ours.iter().map(|(known, _)| known).join(", ");
        bail!("unknown solution `{name}`: give one of {known}, or the path of a .rs file");
    }
    let mut bytes = Vec::new();
    File::open(solution)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() <= MAX_BYTES, "{name} is larger than 128 KiB, which no judge takes");
    String::from_utf8(bytes).map_err(|_| anyhow!("{name} is not UTF-8, which rustc requires"))
}

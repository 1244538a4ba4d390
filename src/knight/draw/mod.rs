//! `knight draw`: pictures as SVG.

mod canvas;
mod pawn;
mod tour;

use anyhow::Result;
use knight_oj::io::print_line;

/// Draw a tour or the pawn's counts as SVG
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo 8 | tour | knight draw tour > tour.svg
  echo 6 6 3 2 | knight draw pawn > pawn.svg")]
pub struct Args {
    /// What stdin holds
    picture: Picture,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Picture {
    /// A program's output with a tour in it, even a faulty one, up to 200×200
    Tour,
    /// `n m x y`, with n and m up to 30
    Pawn,
}

pub fn run(args: &Args) -> Result<()> {
    match args.picture {
        Picture::Tour => tour::run()?,
        Picture::Pawn => print_line(pawn::draw()?),
    }
    Ok(())
}

//! `knight compare`: every method on the same boards, as a table.

use crate::searching::{explore, milliseconds, parse_order, Algorithm};
use anyhow::{ensure, Context, Result};
use clap::ValueEnum;
use indicatif::HumanCount;
use knight_oj::io::{print_line, read_tour, Input};
use knight_oj::solver::{find_tour, Board, Kind, MoveOrder, Outcome, Search, Square, Strategy};
use std::time::Instant;

/// Tabulate the nodes and time of every method, with and without pruning
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knight compare
  knight compare 6 5x12 --start 4,4 --order clockwise")]
pub struct Args {
    /// Boards, each N or ROWSxCOLS, of up to 1,000,000 squares
    #[arg(value_parser = parse_size, default_values = ["5", "6", "7", "8"])]
    sizes: Vec<Board>,
    /// The first square, counted from 0
    #[arg(long, value_name = "ROW,COL", value_parser = parse_start, default_value = "0,0")]
    start: Square,
    /// vertical, clockwise, or the eight moves as "row,col row,col ..."
    #[arg(long, value_parser = parse_order, allow_hyphen_values = true, default_value = "vertical")]
    order: MoveOrder,
    /// Stop each search after this many nodes; 0 for never
    #[arg(long, value_name = "NODES", default_value_t = 20_000_000)]
    limit: u64,
}

fn parse_size(text: &str) -> Result<Board> {
    // `5,6` could as well be two boards, and a third number would be a start.
    let is_size = text.split(['x', 'X', '×']).all(|side| side.parse::<u64>().is_ok());
    let size = read_tour(Input::new(text.as_bytes())).ok().filter(|_| is_size);
    let (board, _) = size.context("expected N or ROWSxCOLS, with sides from 1 to 100000")?;
    ensure!(
        board.area() <= Search::MAX_AREA as u64,
        "a search takes at most {} squares",
        Search::MAX_AREA
    );
    Ok(board)
}

fn parse_start(text: &str) -> Result<Square> {
    // In brackets, 100,200 is a point and not a number with a thousands separator.
    let (point, line) = (format!("({text})"), 0..=Board::MAX_SIDE - 1);
    let [row, col] =
        Input::new(point.as_bytes()).numbers("ROW,COL", [("ROW", line.clone()), ("COL", line)])?;
    Ok(Square::new(row, col))
}

pub fn run(&Args { ref sizes, start, order, limit }: &Args) -> Result<()> {
    for board in sizes {
        ensure!(
            board.contains(start),
            "the start {start} is off the {board} board (squares count from 0)"
        );
    }
    print_row(["board", "method", "pruning", "nodes", "time", "result"])?;
    for &board in sizes {
        let row = |algorithm: Algorithm, pruning, nodes, began: Instant, result| {
            let (time, method) =
                (milliseconds(began.elapsed()), format!("{algorithm:?}").to_lowercase());
            print_row([
                &board.to_string(),
                &method,
                pruning,
                &HumanCount(nodes).to_string(),
                &time,
                result,
            ])
        };
        for &algorithm in Algorithm::value_variants() {
            let Some(method) = algorithm.method() else { continue };
            for (prune, pruning) in [(false, "off"), (true, "on")] {
                let began = Instant::now();
                let mut search =
                    Search::new(board, start, Kind::Open, Strategy { method, order, prune })?;
                let result = match explore(&mut search, limit, false).0 {
                    Outcome::Found => "tour",
                    Outcome::Exhausted => "no tour",
                    Outcome::Paused => "hit the limit",
                };
                row(algorithm, pruning, search.effort().nodes, began, result)?;
            }
        }
        let began = Instant::now();
        match find_tour(board, start, Kind::Open) {
            Ok(tour) => row(Algorithm::Tiles, "-", tour.effort().nodes, began, "tour")?,
            Err(_) => row(Algorithm::Tiles, "-", 0, began, "no tour")?,
        }
    }
    Ok(())
}

fn print_row([board, method, pruning, nodes, time, result]: [&str; 6]) -> Result<()> {
    Ok(print_line(format!("{board:<10}{method:<11}{pruning:<7} {nodes:>12} {time:>12}  {result}"))?)
}

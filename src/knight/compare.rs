//! `knight compare`: every method on the same boards, as a table.

use crate::search::{explore, parse_order, Algorithm};
use crate::system::terminal::milliseconds;
use anyhow::{ensure, Context, Result};
use clap::ValueEnum;
use indicatif::HumanCount;
use knight_oj::io::{print_line, read_tour, Input};
use knight_oj::solver::{
    find_tour, tour_exists, Board, Effort, Kind, MoveOrder, Outcome, Search, Square, Strategy,
};
use std::time::Instant;

/// Tabulate the nodes and time of every method, with and without pruning
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knight compare
  knight compare 6 5x12 --start 4,4 --order clockwise
  knight compare --csv > results.csv")]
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
    /// Print CSV with plain numbers, and backtracks too
    #[arg(long)]
    csv: bool,
}

fn parse_size(text: &str) -> Result<Board> {
    // `5,6` could as well be two boards, and a third number would be a start.
    let is_size = text.split(['x', 'X', '×', '*']).all(|side| side.parse::<u64>().is_ok());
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

pub fn run(&Args { ref sizes, start, order, limit, csv }: &Args) -> Result<()> {
    for board in sizes {
        ensure!(
            board.contains(start),
            "the start {start} is off the {board} board (squares count from 0)"
        );
    }
    print_line(match csv {
        true => "board,method,pruning,nodes,backtracks,milliseconds,result".to_string(),
        false => aligned(["board", "method", "pruning", "nodes", "time", "result"]),
    })?;
    for &board in sizes {
        let row = |algorithm: Algorithm, pruning, effort: Effort, began: Instant, result| {
            let (time, Effort { nodes, backtracks, .. }) = (milliseconds(began.elapsed()), effort);
            let (board, method) = (board.to_string(), format!("{algorithm:?}").to_lowercase());
            print_line(match csv {
                true => format!("{board},{method},{pruning},{nodes},{backtracks},{time},{result}"),
                false => aligned([
                    &board,
                    &method,
                    pruning,
                    &HumanCount(nodes).to_string(),
                    &(time + " ms"),
                    result,
                ]),
            })
        };
        for &algorithm in Algorithm::value_variants() {
            let Some(method) = algorithm.method() else { continue };
            for (prune, pruning) in [(false, "off"), (true, "on")] {
                let began = Instant::now();
                let mut search =
                    Search::new(board, start, Kind::Open, Strategy { method, order, prune })?;
                let outcome = match tour_exists(board, start, Kind::Open) {
                    Err(_) if prune => Outcome::Exhausted,
                    _ => explore(&mut search, limit, true, &mut |it, pause| {
                        Ok((it.run(pause), false))
                    })?,
                };
                let result = match outcome {
                    Outcome::Found => "tour",
                    Outcome::Exhausted => "no tour",
                    Outcome::Paused => "hit the limit",
                };
                row(algorithm, pruning, search.effort(), began, result)?;
            }
        }
        let began = Instant::now();
        match find_tour(board, start, Kind::Open) {
            Ok(tour) => row(Algorithm::Tiles, "-", tour.effort(), began, "tour")?,
            Err(_) => row(Algorithm::Tiles, "-", Effort::default(), began, "no tour")?,
        }
    }
    Ok(())
}

fn aligned([board, method, pruning, nodes, time, result]: [&str; 6]) -> String {
    format!("{board:<10}{method:<11}{pruning:<7} {nodes:>12} {time:>12}  {result}")
}

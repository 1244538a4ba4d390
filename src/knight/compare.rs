//! `knight compare`: every method on the same boards, as a table.

use crate::search::{parse_order, Algorithm, Explorer};
use crate::system::units::milliseconds;
use anyhow::{bail, ensure, Context, Result};
use clap::ValueEnum;
use indicatif::HumanCount;
use knight_oj::io::print_line;
use knight_oj::solver::{
    find_tour, tour_exists, Board, Effort, Kind, MoveOrder, Outcome, Search, Square, Strategy,
};
use std::time::{Duration, Instant};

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
    let (rows, cols) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    let board = pair(rows, cols).and_then(|(rows, cols)| Board::new(rows, cols).ok());
    let board = board.context("expected N or ROWSxCOLS, with sides from 1 to 100000")?;
    ensure!(
        board.area() <= Search::MAX_AREA as u64,
        "a search takes at most {} squares",
        Search::MAX_AREA
    );
    Ok(board)
}

fn parse_start(text: &str) -> Result<Square> {
    let point = text.trim().trim_matches(['(', ')']).split_once([',', '，', ' ']);
    let (row, col) = point
        .and_then(|(row, col)| pair(row, col))
        .context("expected ROW,COL: two whole numbers, such as 0,3")?;
    Ok(Square::new(row, col))
}

fn pair(first: &str, second: &str) -> Option<(usize, usize)> {
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// One method's run on one board.
struct Row {
    board: Board,
    algorithm: Algorithm,
    pruning: &'static str,
    effort: Effort,
    time: Duration,
    outcome: Outcome,
}

pub fn run(args: &Args) -> Result<()> {
    let start = args.start;
    if let Some(board) = args.sizes.iter().find(|board| !board.contains(start)) {
        bail!("the start {start} is off the {board} board (squares count from 0)");
    }
    if args.csv {
        print_line("board,method,pruning,nodes,backtracks,milliseconds,result");
    } else {
        print_line(aligned(["board", "method", "pruning", "nodes", "time", "result"]));
    }
    for &board in &args.sizes {
        for &algorithm in Algorithm::value_variants() {
            let Some(method) = algorithm.method() else { continue };
            for prune in [false, true] {
                let strategy = Strategy { method, order: args.order, prune };
                print_line(search(args, board, algorithm, strategy)?.text(args.csv));
            }
        }
        print_line(splice_tiles(board, start).text(args.csv));
    }
    Ok(())
}

fn search(args: &Args, board: Board, algorithm: Algorithm, strategy: Strategy) -> Result<Row> {
    let began = Instant::now();
    let mut search = Search::new(board, args.start, Kind::Open, strategy)?;
    let outcome = if strategy.prune && tour_exists(board, args.start, Kind::Open).is_err() {
        Outcome::Exhausted
    } else {
        Explorer::new(args.limit, true).next_tour(|nodes| search.run(nodes))
    };
    let pruning = if strategy.prune { "on" } else { "off" };
    Ok(Row { board, algorithm, pruning, effort: search.effort(), time: began.elapsed(), outcome })
}

fn splice_tiles(board: Board, start: Square) -> Row {
    let began = Instant::now();
    let (effort, outcome) = match find_tour(board, start, Kind::Open) {
        Ok(tour) => (tour.effort(), Outcome::Found),
        Err(_) => (Effort::default(), Outcome::Exhausted),
    };
    Row { board, algorithm: Algorithm::Tiles, pruning: "-", effort, time: began.elapsed(), outcome }
}

impl Row {
    fn text(&self, as_csv: bool) -> String {
        let Row { board, pruning, .. } = self;
        let Effort { nodes, backtracks, .. } = self.effort;
        let method = format!("{:?}", self.algorithm).to_lowercase();
        let time = milliseconds(self.time);
        let result = match self.outcome {
            Outcome::Found => "tour",
            Outcome::Exhausted => "no tour",
            Outcome::Paused => "hit the limit",
        };
        if as_csv {
            return format!("{board},{method},{pruning},{nodes},{backtracks},{time},{result}");
        }
        let nodes = HumanCount(nodes).to_string();
        aligned([&board.to_string(), &method, pruning, &nodes, &format!("{time} ms"), result])
    }
}

fn aligned([board, method, pruning, nodes, time, result]: [&str; 6]) -> String {
    format!("{board:<10}{method:<11}{pruning:<7} {nodes:>12} {time:>12}  {result}")
}

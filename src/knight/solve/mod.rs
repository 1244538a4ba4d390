//! `knight solve`: `tour`, with a choice of method and of what to show.

mod notation;
mod stopped;

use self::notation::{Format, Notation, Trace};
use crate::search::{parse_order, Algorithm, Explorer};
use crate::system::units::milliseconds;
use anyhow::{bail, ensure, Context, Result};
use knight_oj::io::{print_line, read_tour, report};
use knight_oj::solver::{
    find_tour, tour_exists, Board, Effort, Kind, MoveOrder, NoTour, Outcome, Search, Square,
    Strategy, Tour,
};
use std::time::Instant;

pub use self::stopped::Stopped;

const DEFAULT_LIMIT: u64 = 100_000_000;

/// Find a tour by a chosen method; the input is that of `tour`
///
/// Squares count from 0, or from 1 with --one-based. A search takes boards of up to 1,000,000
/// squares, and exits with 3 if it reaches its limit.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo 5 | knight solve --method backtrack --no-prune --stats
  echo 5 1 1 | knight solve --one-based --format path --first 3
  echo 3 4 | knight solve --trace --no-prune
  echo 5 2 2 | knight solve --count
  echo 100 7 9 | knight solve --closed")]
pub struct Args {
    /// How to find the tour [default: tiles, or backtrack with --count, --first or --trace]
    #[arg(long)]
    method: Option<Algorithm>,
    /// vertical, clockwise, or the eight moves as "row,col row,col ..." [default: vertical]
    #[arg(long, value_parser = parse_order, allow_hyphen_values = true)]
    order: Option<MoveOrder>,
    /// Search with no pruning and no rules on when a tour exists
    #[arg(long)]
    no_prune: bool,
    /// Stop a search after this many nodes; 0 for never [default: 100000000]
    #[arg(long, value_name = "NODES")]
    limit: Option<u64>,
    /// Print the number of tours from the start
    #[arg(long, conflicts_with_all = ["first", "format"])]
    count: bool,
    /// Print the first K tours, with a blank line between them; 0 for all
    #[arg(long, value_name = "K")]
    first: Option<u64>,
    /// How to print a tour
    #[arg(long, default_value = "grid")]
    format: Format,
    /// Count squares from 1 instead of from 0, in the start and in a path
    #[arg(long)]
    one_based: bool,
    /// End a knight's move from the start
    #[arg(long)]
    closed: bool,
    /// Show each step on stderr: + for a square stepped on, - for a step taken back
    #[arg(long)]
    trace: bool,
    /// Report nodes, backtracks and time on stderr
    #[arg(long)]
    stats: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let strategy = args.strategy()?;
    let kind = if args.closed { Kind::Closed } else { Kind::Open };
    let (board, start) = read_tour(args.notation().first);
    ensure!(
        args.format != Format::Chess || board.cols() <= 26,
        "chess notation has letters for only 26 columns"
    );
    match strategy {
        Some(strategy) => solve_by_search(args, board, start, kind, strategy)?,
        None => solve_by_tiles(args, board, start, kind),
    }
    Ok(())
}

fn solve_by_tiles(args: &Args, board: Board, start: Square, kind: Kind) {
    let began = Instant::now();
    let tour = find_tour(board, start, kind);
    args.report_stats(tour.as_ref().map(Tour::effort).unwrap_or_default(), began, false);
    match tour {
        Ok(tour) => args.notation().print(&tour),
        Err(reason) => args.print_none(reason),
    }
}

fn solve_by_search(
    args: &Args,
    board: Board,
    start: Square,
    kind: Kind,
    strategy: Strategy,
) -> Result<()> {
    let began = Instant::now();
    let mut search = Search::new(board, start, kind, strategy)
        .context("too large to search; --method tiles takes any size")?;
    let exists = tour_exists(board, start, kind);
    let limit = args.limit.unwrap_or(DEFAULT_LIMIT);
    let (outcome, tours) = match exists {
        Err(_) if strategy.prune => (Outcome::Exhausted, 0),
        _ => args.search(&mut search, limit),
    };
    args.report_stats(search.effort(), began, strategy.prune);

    if outcome == Outcome::Paused {
        stopped::show_position(&search, board);
        let counted = if args.count || tours > 0 { Some(tours) } else { None };
        bail!(Stopped { limit, pruned: strategy.prune, counted });
    }
    if args.count {
        print_line(tours);
    } else if tours == 0 {
        let Err(reason) = exists else {
            bail!("the search found no tour of {board}, though one exists: this is a bug");
        };
        args.print_none(reason);
    } else if let (None, Some(tour)) = (args.first, search.tour()) {
        args.notation().print(&tour);
    }
    Ok(())
}

impl Args {
    /// `None` for the tiles.
    fn strategy(&self) -> Result<Option<Strategy>> {
        let imply_a_search =
            [("--count", self.count), ("--first", self.first.is_some()), ("--trace", self.trace)];
        let is_implied = imply_a_search.iter().any(|(_, given)| *given);
        let default = if is_implied { Algorithm::Backtrack } else { Algorithm::Tiles };
        if let Some(method) = self.method.unwrap_or(default).method() {
            let order = self.order.unwrap_or(MoveOrder::VERTICAL);
            return Ok(Some(Strategy { method, order, prune: !self.no_prune }));
        }
        let tune_a_search = [
            ("--order", self.order.is_some()),
            ("--no-prune", self.no_prune),
            ("--limit", self.limit.is_some()),
        ];
        match tune_a_search.iter().chain(&imply_a_search).find(|(_, given)| *given) {
            Some((flag, _)) => bail!(
                "{flag} needs a search, not tiles: use --method backtrack, greedy or warnsdorff"
            ),
            None => Ok(None),
        }
    }

    fn notation(&self) -> Notation {
        Notation { format: self.format, first: usize::from(self.one_based) }
    }

    /// Traces the search and prints the tours of `--first` as it goes. Gives the number of tours.
    fn search(&self, search: &mut Search, limit: u64) -> (Outcome, u64) {
        let wants_all = self.count || self.first == Some(0);
        let wanted = if wants_all { u64::MAX } else { self.first.unwrap_or(1) };
        let mut trace = Trace::new(self.notation());
        // A progress line would get mixed up with what these two print.
        let shows_progress = !self.trace && self.first.is_none();
        let mut explorer = Explorer::new(limit, shows_progress);
        while explorer.tours < wanted {
            let outcome = explorer.next_tour(|nodes| match self.trace {
                true => trace.run(search, nodes),
                false => search.run(nodes),
            });
            if outcome != Outcome::Found {
                return (outcome, explorer.tours);
            }
            if let Some(tour) = self.first.and_then(|_| search.tour()) {
                if explorer.tours > 1 {
                    print_line("");
                }
                self.notation().print(&tour);
            }
        }
        (Outcome::Found, explorer.tours)
    }

    fn print_none(&self, reason: NoTour) {
        print_line("IMPOSSIBLE");
        report(if self.one_based { reason.one_based() } else { reason });
    }

    fn report_stats(&self, Effort { nodes, backtracks, .. }: Effort, began: Instant, pruned: bool) {
        if self.stats {
            let time = milliseconds(began.elapsed());
            report(format!("nodes {nodes}, backtracks {backtracks}, time {time} ms"));
            if pruned {
                report("pruning is on: add --no-prune to count as a textbook program would");
            }
        }
    }
}

//! `knight solve`: `tour`, with a choice of method.

use crate::report;
use crate::searching::{explore, milliseconds, parse_order, Algorithm};
use anyhow::{bail, Context, Result};
use knight_oj::io::{print_line, print_no_tour, print_tour, read_tour, Input};
use knight_oj::solver::{
    find_tour, tour_exists, Effort, Kind, MoveOrder, NoTour, Outcome, Search, Strategy, Tour,
};
use std::fmt;
use std::time::Instant;

const DEFAULT_LIMIT: u64 = 100_000_000;

/// Find a tour by a chosen method; input and output are those of `tour`
///
/// A search takes boards of up to 1,000,000 squares, and exits with 3 if it reaches its limit.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo 8 | knight solve --method backtrack --stats
  echo 6 4 4 | knight solve --method greedy --order clockwise --no-prune
  echo 5 2 2 | knight solve --count
  echo 100 7 9 | knight solve --closed")]
pub struct Args {
    /// How to find the tour [default: tiles, or backtrack with --count]
    #[arg(long)]
    method: Option<Algorithm>,
    /// vertical, clockwise, or the eight moves as "row,col row,col ..." [default: vertical]
    #[arg(long, value_parser = parse_order, allow_hyphen_values = true)]
    order: Option<MoveOrder>,
    /// Search as taught, with no pruning and no rules on when a tour exists
    #[arg(long)]
    no_prune: bool,
    /// Stop a search after this many nodes; 0 for never [default: 100000000]
    #[arg(long, value_name = "NODES")]
    limit: Option<u64>,
    /// Print the number of tours from the start
    #[arg(long)]
    count: bool,
    /// End a knight's move from the start
    #[arg(long)]
    closed: bool,
    /// Report nodes, backtracks and time on stderr
    #[arg(long)]
    stats: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let strategy = args.strategy()?;
    let kind = if args.closed { Kind::Closed } else { Kind::Open };
    let (board, start) = read_tour(Input::stdin())?;
    let began = Instant::now();
    let Some(strategy) = strategy else {
        let tour = find_tour(board, start, kind);
        args.report_stats(tour.as_ref().map(Tour::effort).unwrap_or_default(), began);
        return print(tour);
    };

    let mut search = Search::new(board, start, kind, strategy)
        .context("too large to search; --method tiles takes any size")?;
    let exists = tour_exists(board, start, kind);
    let limit = args.limit.unwrap_or(DEFAULT_LIMIT);
    let (outcome, tours) = match exists {
        Err(_) if strategy.prune => (Outcome::Exhausted, 0),
        _ => explore(&mut search, limit, args.count),
    };
    args.report_stats(search.effort(), began);
    match (outcome, search.tour(), exists) {
        (Outcome::Paused, ..) => {
            bail!(Stopped { limit, pruned: strategy.prune, counted: args.count.then_some(tours) })
        }
        _ if args.count => Ok(print_line(tours)?),
        (_, Some(tour), _) => print(Ok(tour)),
        (_, None, Err(reason)) => print(Err(reason)),
        (_, None, Ok(())) => {
            bail!("the search found no tour of {board}, though one exists: this is a bug")
        }
    }
}

fn print(tour: Result<Tour, NoTour>) -> Result<()> {
    match tour {
        Ok(tour) => Ok(print_tour(&tour)?),
        Err(reason) => Ok(print_no_tour("IMPOSSIBLE", &reason)?),
    }
}

impl Args {
    /// `None` for the tiles.
    fn strategy(&self) -> Result<Option<Strategy>> {
        let default = if self.count { Algorithm::Backtrack } else { Algorithm::Tiles };
        if let Some(method) = self.method.unwrap_or(default).method() {
            let order = self.order.unwrap_or(MoveOrder::VERTICAL);
            return Ok(Some(Strategy { method, order, prune: !self.no_prune }));
        }
        let for_searches = [
            ("--order", self.order.is_some()),
            ("--no-prune", self.no_prune),
            ("--limit", self.limit.is_some()),
            ("--count", self.count),
        ];
        match for_searches.iter().find(|(_, given)| *given) {
            Some((flag, _)) => bail!(
                "{flag} needs a search, not tiles: use --method backtrack, greedy or warnsdorff"
            ),
            None => Ok(None),
        }
    }

    fn report_stats(&self, Effort { nodes, backtracks, .. }: Effort, began: Instant) {
        if self.stats {
            report(format!(
                "nodes {nodes}, backtracks {backtracks}, time {}",
                milliseconds(began.elapsed())
            ));
        }
    }
}

/// A search reached its limit undecided.
#[derive(Debug)]
pub struct Stopped {
    limit: u64,
    pruned: bool,
    counted: Option<u64>,
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "stopped at the limit of {} nodes ", self.limit)?;
        match self.counted {
            Some(tours) => write!(f, "with {tours} tours so far: try a smaller board, ")?,
            None => write!(f, "with no verdict: try --method tiles, which always answers, ")?,
        }
        let pruning = if self.pruned { "" } else { "dropping --no-prune, " };
        write!(f, "{pruning}or a higher --limit (0 for none)")
    }
}

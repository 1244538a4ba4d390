//! `knight solve`: `tour`, with a choice of method and of what to show.

mod notation;

use self::notation::{Format, Notation, Trace};
use crate::search::{explore, parse_order, Algorithm};
use crate::system::terminal::milliseconds;
use anyhow::{bail, ensure, Context, Result};
use knight_oj::io::{print_line, read_tour, read_tour_one_based, report, Error, Input};
use knight_oj::solver::{
    find_tour, tour_exists, Board, Effort, Kind, MoveOrder, NoTour, Outcome, Search, Square,
    Strategy, Tour,
};
use std::fmt;
use std::time::Instant;

const DEFAULT_LIMIT: u64 = 100_000_000;
/// The longest side of a board that is shown at the limit.
const MAX_SHOWN_SIDE: usize = 20;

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
    /// Search as taught, with no pruning and no rules on when a tour exists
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
    let read = if args.one_based { read_tour_one_based } else { read_tour };
    let (board, start) = read(Input::stdin())?;
    ensure!(
        args.format != Format::Chess || board.cols() <= 26,
        "chess notation has letters for only 26 columns"
    );
    let notation = Notation { format: args.format, first: usize::from(args.one_based) };
    let began = Instant::now();
    let Some(strategy) = strategy else {
        let tour = find_tour(board, start, kind);
        args.report_stats(tour.as_ref().map(Tour::effort).unwrap_or_default(), began, false);
        return Ok(tour.map_or_else(
            |reason| print_none(&reason, start, notation),
            |it| notation.print(&it),
        )?);
    };

    let mut search = Search::new(board, start, kind, strategy)
        .context("too large to search; --method tiles takes any size")?;
    let (exists, limit) = (tour_exists(board, start, kind), args.limit.unwrap_or(DEFAULT_LIMIT));
    let (outcome, tours) = match exists {
        Err(_) if strategy.prune => (Outcome::Exhausted, 0),
        _ => args.search(&mut search, limit, notation)?,
    };
    args.report_stats(search.effort(), began, strategy.prune);
    match (outcome, search.tour(), exists) {
        (Outcome::Paused, ..) => {
            show_position(&search, board);
            let counted = (args.count || tours > 0).then_some(tours);
            bail!(Stopped { limit, pruned: strategy.prune, counted })
        }
        _ if args.count => Ok(print_line(tours)?),
        (_, Some(tour), _) if args.first.is_none() => Ok(notation.print(&tour)?),
        _ if tours > 0 => Ok(()),
        (_, _, Err(reason)) => Ok(print_none(&reason, start, notation)?),
        (_, _, Ok(())) => {
            bail!("the search found no tour of {board}, though one exists: this is a bug")
        }
    }
}

fn print_none(
    reason: &NoTour,
    start: Square,
    Notation { first, .. }: Notation,
) -> Result<(), Error> {
    let as_given = Square::new(start.row + first, start.col + first);
    print_line("IMPOSSIBLE")?;
    report(reason.to_string().replace(&start.to_string(), &as_given.to_string()));
    Ok(())
}

fn show_position(search: &Search, board: Board) {
    if board.rows().max(board.cols()) <= MAX_SHOWN_SIDE {
        let path: Vec<Square> = search.path().collect();
        report(format!(
            "the search stands at step {} of {}, with 0 for unvisited:",
            path.len(),
            board.area()
        ));
        for row in 0..board.rows() {
            let step =
                |col| path.iter().position(|&it| it == Square { row, col }).map_or(0, |it| it + 1);
            report((0..board.cols()).map(|col| format!("{:4}", step(col))).collect::<String>());
        }
    }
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

    /// Traces the search and prints the tours of `--first` as it goes. Gives the number of tours.
    fn search(
        &self,
        search: &mut Search,
        limit: u64,
        notation: Notation,
    ) -> Result<(Outcome, u64), Error> {
        let wanted = if self.count { 0 } else { self.first.unwrap_or(1) };
        let (mut trace, mut tours) = (Trace::new(notation), 0);
        let is_quiet = !self.trace && self.first.is_none();
        let outcome = explore(search, limit, is_quiet, &mut |search, pause| {
            let outcome = if self.trace { trace.run(search, pause)? } else { search.run(pause) };
            if outcome == Outcome::Found {
                tours += 1;
                if let Some(tour) = self.first.and_then(|_| search.tour()) {
                    if tours > 1 {
                        print_line("")?;
                    }
                    notation.print(&tour)?;
                }
            }
            Ok((outcome, wanted == 0 || tours < wanted))
        })?;
        Ok((outcome, tours))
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

//! The rule by which tours are found, as a property: valid tours are accepted however they are
//! printed and whatever surrounds them, and the same output with one planted fault never is.

use crate::common::validator::{is_leap, Pair};
use crate::common::{seeded, sweep};
use crate::internals::printing::{encoded, title, Form, Manner, Name};
use crate::internals::searching::Search;
use crate::printout::Printout;
use crate::problems::PROBLEMS;
use crate::verify::Fault;
use fastrand::Rng;
use itertools::Itertools;
use knight_oj::solver::{find_tour, Board, Kind, Square};

/// One run of a program: its board, its way to print, and its text around one tour.
struct Output {
    size: Pair,
    manner: Manner,
    before: String,
    after: String,
    /// How many valid tours that text holds.
    tours: usize,
}

pub fn random_tour(rng: &mut Rng, (rows, cols): Pair) -> Vec<Pair> {
    loop {
        let start = Square::new(rng.usize(..rows), rng.usize(..cols));
        if let Ok(tour) = find_tour(Board::new(rows, cols).unwrap(), start, Kind::Open) {
            return tour.squares_in_order().map(|square| (square.row, square.col)).collect();
        }
    }
}

pub fn steps_of(path: &[Pair], (rows, cols): Pair, first: i64) -> Vec<Vec<i64>> {
    let step = |square| path.iter().position(|&it| it == square).unwrap() as i64 + first;
    (0..rows).map(|row| (0..cols).map(|col| step((row, col))).collect()).collect()
}

/// The verdicts on an output, with an input and with none.
pub fn verdicts(bytes: &[u8], size: Pair, start: Pair) -> [Result<String, Fault>; 2] {
    [with_input(bytes, size, start), without_input(&Printout::read(bytes).unwrap())]
}

pub fn with_input(bytes: &[u8], size: Pair, start: Pair) -> Result<String, Fault> {
    let input = format!("{} {} {} {}", size.0, size.1, start.0, start.1);
    let problem = PROBLEMS.iter().find(|problem| problem.name == "tour").unwrap();
    let question = problem.question(input.as_bytes()).unwrap().with(Kind::Open, true).unwrap();
    question.judge(bytes).map(|it| it.objection.unwrap_or(it.what))
}

pub fn without_input(printout: &Printout) -> Result<String, Fault> {
    printout.attempts(Kind::Open)?.judge(Kind::Open)
}

/// `text`, as the start of an output that is too long to search.
pub fn cut(text: &str) -> Printout {
    let mut printout = Printout::new(text.as_bytes()).unwrap();
    printout.is_cut = true;
    printout
}

impl Output {
    fn random(rng: &mut Rng) -> Output {
        let manner = Manner::random(rng);
        let side = rng.usize(5..=9);
        let is_numbered = matches!(manner.form, Form::List(Name::Number, _));
        let size = if is_numbered || rng.bool() { (side, side) } else { (side, rng.usize(5..=9)) };
        let mut output =
            Output { size, manner, before: String::new(), after: String::new(), tours: 0 };
        for _ in 0..rng.usize(..3) {
            output.before = output.neighbour(rng) + &output.before;
        }
        output.before += &title(rng, size);
        for _ in 0..rng.usize(..3) {
            output.after = output.neighbour(rng) + &output.after;
        }
        output.after += &title(rng, size);
        output
    }

    /// A title, and then something that is no fault.
    fn neighbour(&mut self, rng: &mut Rng) -> String {
        let (rows, cols) = self.size;
        let tour = random_tour(rng, self.size);
        let in_order = (0..rows).cartesian_product(0..cols).collect_vec();
        let neighbour = match rng.usize(..4) {
            0 => self.manner.print_rows(&vec![vec![0; cols]; rows]),
            1 => self.manner.print_rows(&steps_of(&in_order, self.size, 1)),
            2 => self.manner.print(&tour[..rng.usize(2..tour.len() - 1)], self.size),
            _ => {
                self.tours += 1;
                self.manner.print(&tour, self.size)
            }
        };
        title(rng, self.size) + &neighbour
    }

    /// `tour` with two steps swapped, or with one step or square given twice.
    fn spoiled(&self, rng: &mut Rng, tour: &[Pair]) -> String {
        let mut path = tour.to_vec();
        // A board with its 0 out of place may look just like one that is stuck a step short.
        let first = usize::from(matches!(self.manner.form, Form::Board(_)));
        let [one, other] = rng.choose_multiple(first..tour.len(), 2)[..] else { unreachable!() };
        let mut steps = steps_of(tour, self.size, self.manner.first());
        path.swap(one, other);
        if rng.bool() && !path.windows(2).all(|pair| is_leap(pair[0], pair[1])) {
            return self.manner.print(&path, self.size);
        }
        if matches!(self.manner.form, Form::Board(_)) {
            steps[tour[one].0][tour[one].1] = other as i64 + self.manner.first();
            return self.manner.print_rows(&steps);
        }
        path[one] = path[other];
        self.manner.print(&path, self.size)
    }

    /// The verdicts on this output around `middle`.
    fn verdicts(&self, rng: &mut Rng, middle: &str, start: Pair) -> [Result<String, Fault>; 2] {
        verdicts(&encoded(rng, &self.around(middle)), self.size, start)
    }

    fn around(&self, middle: &str) -> String {
        format!("{}{middle}{}", self.before, self.after)
    }
}

#[test]
fn valid_tours_are_accepted_and_counted() {
    let mut rng = seeded();
    for _ in 0..sweep(6, 2_000) {
        let output = Output::random(&mut rng);
        let tour = random_tour(&mut rng, output.size);
        let printed = output.manner.print(&tour, output.size);
        let count = format!("checked {} tour", output.tours + 1);
        // The input's start may make another tour that counts from 0 look one step short.
        let counts = ["checked", &count];
        for (verdict, count) in output.verdicts(&mut rng, &printed, tour[0]).iter().zip(counts) {
            let is_right = verdict.as_ref().is_ok_and(|what| what.contains(count));
            assert!(is_right, "{verdict:?}, not {count:?}:\n{}", output.around(&printed));
        }
    }
}

#[test]
fn one_planted_fault_is_a_wrong_answer() {
    let mut rng = seeded();
    for _ in 0..sweep(6, 2_000) {
        let output = Output::random(&mut rng);
        let tour = random_tour(&mut rng, output.size);
        let printed = output.spoiled(&mut rng, &tour);
        for verdict in output.verdicts(&mut rng, &printed, tour[0]) {
            let is_wrong = matches!(verdict, Err(Fault::Wrong(_)));
            assert!(is_wrong, "{verdict:?}:\n{}", output.around(&printed));
        }
    }
}

#[test]
fn what_a_search_prints_on_its_way_is_no_fault_and_hides_none() {
    let mut rng = seeded();
    for _ in 0..sweep(1, 1_000) {
        let search = Search::random(&mut rng);
        let (size, tour) = ((search.side, search.side), search.paths.last().unwrap());
        let progress = if rng.bool() { search.trace(&mut rng) } else { search.frames(&mut rng) };
        let manner = Manner::random(&mut rng);
        let result = manner.print_rows(&steps_of(tour, size, 1));
        let before = format!("{progress}\nResult:\n{result}\nOnce more:\n");
        let output = Output { size, manner, before, after: String::new(), tours: 1 };
        for verdict in output.verdicts(&mut rng, "", tour[0]) {
            assert!(verdict.is_ok(), "{verdict:?}:\n{}", output.before);
        }
        // The numbers before a list of square numbers may seem to be a part of it.
        if matches!(output.manner.form, Form::List(Name::Number, _)) {
            continue;
        }
        let printed = output.spoiled(&mut rng, tour);
        for verdict in output.verdicts(&mut rng, &printed, tour[0]) {
            let is_wrong = matches!(verdict, Err(Fault::Wrong(_)));
            assert!(is_wrong, "{verdict:?}:\n{}", output.around(&printed));
        }
    }
}

//! Prints a knight's path in a random one of the ways that programs do.

use crate::common::validator::Pair;
use fastrand::Rng;
use itertools::Itertools;

/// One program's way to print. `\u{1}` stands for a mark that depends on the encoding.
#[derive(Clone, Copy, Debug)]
pub struct Manner {
    pub form: Form,
    /// What the steps, or the squares, count from.
    first: usize,
    mark: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Board(Rows),
    List(Name, Entry),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rows {
    Plain,
    Ruled,
    Nested,
    Labelled,
    BottomUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    Bare,
    Bracketed,
    Chess,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    OneLine,
    EachOnALine,
    Counted,
    FromAndTo,
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

impl Manner {
    pub fn random(rng: &mut Rng) -> Manner {
        use {Entry::*, Name::*, Rows::*};
        let rows = pick(rng, &[Plain, Ruled, Nested, Labelled, BottomUp]);
        let name = pick(rng, &[Bare, Bracketed, Chess, Number]);
        let entry = pick(rng, &[OneLine, EachOnALine, Counted, FromAndTo]);
        Manner {
            form: pick(rng, &[Form::Board(rows), Form::List(name, entry)]),
            first: rng.usize(..2),
            mark: pick(rng, &[" ", "\t", ", ", " | ", " -> ", "\u{1}", "\x1b[0m \x1b[47m"]),
        }
    }

    /// A board shows a square that is visited twice with its later step.
    pub fn print(self, path: &[Pair], (rows, cols): Pair) -> String {
        let Form::List(name, entry) = self.form else {
            let mut steps = vec![vec![self.first as i64 - 1; cols]; rows];
            for (step, &(row, col)) in (self.first as i64..).zip(path) {
                steps[row][col] = step;
            }
            return self.print_rows(&steps);
        };
        let first = self.first;
        let names = path.iter().map(|&(row, col)| match name {
            Name::Bare => format!("{} {}", row + first, col + first),
            Name::Bracketed => format!("({},{})", row + first, col + first),
            Name::Chess => format!("{}{}", char::from(b'a' + col as u8), row + 1),
            Name::Number => format!("{}", row * cols + col + first),
        });
        let mark = self.mark;
        let mut lines = match entry {
            Entry::OneLine => vec![names.collect_vec().join(mark)],
            Entry::EachOnALine => names.collect(),
            Entry::Counted => {
                names.zip(1..).map(|(it, step)| format!("step {step}: {it}")).collect()
            }
            Entry::FromAndTo => {
                let moves = names.tuple_windows().zip(1..);
                moves.map(|((from, to), step)| format!("Move {step}: {from}{mark}{to}")).collect()
            }
        };
        lines.push(String::new());
        lines.join("\n")
    }

    pub fn print_rows(self, steps: &[Vec<i64>]) -> String {
        let rows = steps.iter().map(|row| row.iter().join(self.mark));
        let labelled = rows.clone().enumerate().map(|(label, row)| format!("{label} | {row}\n"));
        match self.form {
            Form::Board(Rows::Ruled) => rows.map(|row| format!("| {row} |\n+-----+\n")).join(""),
            Form::Board(Rows::Nested) => format!("{steps:?}\n"),
            Form::Board(Rows::Labelled) => labelled.collect(),
            Form::Board(Rows::BottomUp) => labelled.rev().collect(),
            _ => rows.map(|row| row + "\n").collect(),
        }
    }

    /// The number of the first step.
    pub fn first(self) -> i64 {
        self.first as i64
    }
}

/// A line or two of the kind that programs print between their tours.
pub fn title(rng: &mut Rng, (rows, cols): Pair) -> String {
    let [a, b] = [rng.usize(..9), rng.usize(..9)];
    let titles = [
        "\n".to_string(),
        "Warnsdorff:\n".to_string(),
        format!("Knight's Tour {rows}x{cols}\n"),
        format!("Solution {a} of {b}\n\n"),
        format!("2031-{a:02}-{b:02}\n"),
        format!("took {a}.{b} ms, {} nodes\n", rng.usize(..5_000)),
        format!("\u{2}{a}\u{1}{b}\u{2}\n"),
    ];
    rng.choice(titles).unwrap()
}

/// `text` as a console or a file may have it. `\u{1}` becomes a wide comma, and `\u{2}` a word.
pub fn encoded(rng: &mut Rng, text: &str) -> Vec<u8> {
    let text = text.replace('\n', pick(rng, &["\n", "\r\n"]));
    let unicode = text.replace('\u{1}', "，").replace('\u{2}', "解");
    let gbk = text.bytes().flat_map(|byte| match byte {
        1 => vec![0xa3, 0xac],
        2 => vec![0xbd, 0xe2],
        _ => vec![byte],
    });
    match rng.usize(..3) {
        0 => crate::common::utf16(&unicode, u16::to_le_bytes),
        1 => gbk.collect(),
        _ => unicode.into_bytes(),
    }
}

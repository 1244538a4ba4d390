//! Whether a text is a valid answer to one of the tour problems. Like a judge, it reads word by word.

use super::validator::{tour_ends, Grid, Pair};
use knight_oj::io::{TourInput, Words};

/// Takes an input and an answer, and says what is wrong with that.
pub type Validate = fn(&[u8], &str) -> Result<(), String>;

pub struct Rule {
    pub validate: Validate,
    /// Whether the problem takes any valid answer, or promises one particular tour.
    pub takes_any: bool,
}

/// `None` for a problem that has only one right output.
pub fn rule_of(solution: &str) -> Option<Rule> {
    let (validate, takes_any): (Validate, bool) = match solution {
        "cses1689" => (cses1689, true),
        "timus1298" => (timus1298, true),
        "sgu468" => (sgu468, true),
        "warnsdorff" | "tour" => (tour, false),
        _ => return None,
    };
    Some(Rule { validate, takes_any })
}

fn cses1689(input: &[u8], answer: &str) -> Result<(), String> {
    let [x @ 1..=8, y @ 1..=8] = Words::split(input)?.numbers[..] else {
        return Err("the input is not `x y`, from 1 to 8".to_string());
    };
    match tour_ends(&board(&words(answer), (8, 8))?, (8, 8))? {
        (start, _) if start == (y - 1, x - 1) => Ok(()),
        ((row, col), _) => Err(format!("it starts at x = {}, y = {}", col + 1, row + 1)),
    }
}

fn timus1298(input: &[u8], answer: &str) -> Result<(), String> {
    let n = side(input)?;
    if (2..=4).contains(&n) {
        return says(answer, "IMPOSSIBLE");
    }
    let mut steps = vec![vec![0; n]; n];
    for (word, step) in words(answer).into_iter().zip(1..) {
        let &[file @ b'a'..=b'z', rank @ b'1'..=b'9'] = word.as_bytes() else {
            return Err(format!("{word:?} is no square"));
        };
        let row = steps.get_mut(usize::from(rank - b'1'));
        match row.and_then(|row| row.get_mut(usize::from(file - b'a'))) {
            Some(slot @ 0) => *slot = step,
            Some(_) => return Err(format!("{word} is visited twice")),
            None => return Err(format!("{word} is off the board")),
        }
    }
    tour_ends(&steps, (n, n)).map(drop)
}

fn sgu468(input: &[u8], answer: &str) -> Result<(), String> {
    let n = side(input)?;
    if (2..=4).contains(&n) {
        return says(answer, "No solution.");
    }
    let ["There", "is", "solution:", steps @ ..] = &words(answer)[..] else {
        return Err("it does not begin with `There is solution:`".to_string());
    };
    tour_ends(&board(steps, (n, n))?, (n, n)).map(drop)
}

/// Only a tour counts here, since nothing in the tests knows of every board whether it has one.
fn tour(input: &[u8], answer: &str) -> Result<(), String> {
    let input = TourInput::parse(&Words::split(input)?, 0)?;
    let size = (input.board.rows(), input.board.cols());
    match tour_ends(&board(&words(answer), size)?, size)? {
        (start, _) if start == input.start.map_or((0, 0), |it| (it.row, it.col)) => Ok(()),
        (start, _) => Err(format!("it starts at {start:?}")),
    }
}

fn side(input: &[u8]) -> Result<usize, String> {
    match Words::split(input)?.with_one_side()?.numbers[..] {
        [n @ 1..=250] => Ok(n),
        _ => Err("the input is not one side of a board".to_string()),
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split([' ', '\t', '\r', '\n']).filter(|word| !word.is_empty()).collect()
}

fn says(answer: &str, phrase: &str) -> Result<(), String> {
    if words(answer) != words(phrase) {
        return Err(format!("there is no tour, so it has to be `{phrase}`"));
    }
    Ok(())
}

fn board(words: &[&str], (rows, cols): Pair) -> Result<Grid, String> {
    let step =
        |word: &&str| word.parse().map_err(|_| format!("{:?} is no step", format!("{word:.40}")));
    let steps = words.iter().map(step).collect::<Result<Vec<u64>, _>>()?;
    if steps.len() != rows * cols {
        return Err(format!("it has {} steps, not {}", steps.len(), rows * cols));
    }
    Ok(steps.chunks(cols).map(Vec::from).collect())
}

use itertools::{
    structs::{Tee, Zip},
    FoldWhile::{self, Continue, Done},
    Itertools,
    MinMaxResult::{MinMax, NoElements as Nothing},
    Position,
};
use proconio::{
    input,
    marker::{self, Chars},
    source::{line::LineSource, once::{}},
};

#[derive(Debug)]
enum State {
    Done,
    Position,
}

fn main() {
    input! { word: Chars }
    println!("{} {:?} {:?}", word.iter().join("-"), State::Done, State::Position);
}

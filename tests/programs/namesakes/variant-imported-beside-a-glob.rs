#[derive(Debug)]
enum Place {
    Last = 7,
}
use itertools::Position::{First, Last};
use Place::*;

fn main() {
    println!("{}", Last as u8);
}

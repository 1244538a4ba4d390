use itertools::*;
use std::cmp::*;

fn spread(min: u8, max: u8) -> Reverse<u8> {
    Reverse(max - min)
}

fn main() {
    let row = [3, 1, 4];
    let max = row.into_iter().max().unwrap();
    println!("{} {:?}", row.iter().join(" "), spread(1, max));
}

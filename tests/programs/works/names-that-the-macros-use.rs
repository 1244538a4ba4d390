#![allow(non_upper_case_globals)]
use itertools::{iproduct, izip};
use proconio::{input, read_value};

const source: u8 = 1;
const stdin: u8 = 2;
const value: u8 = 3;
const item: u8 = 4;

fn main() {
    input! { from: u8, with: u8 }
    let last = read_value!(u8);
    println!("{:?}", [source, stdin, value, item, from, with, last]);
    println!("{:?}", izip!(0..1, iproduct!(1..2, 2..3), 3..4).next());
}

use itertools::{max, min, Either, *};

fn rev(number: u8) -> u8 {
    9 - number
}

fn main() {
    let row = vec![1, 2];
    let max = row.iter().rev().cloned().max().unwrap();
    let all = (0..4).contains(&max);
    println!("{max} {all} {:?} {}", row.get(0), row.chunks(1).map(|it| rev(it[0])).join(" "));
}

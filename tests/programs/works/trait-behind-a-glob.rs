use itertools::{MinMaxResult::*, *};
use proconio::source::{once::*, *};

fn main() {
    println!("{}", OnceSource::from("ab").next_token_unwrap().chars().join("-"));
}

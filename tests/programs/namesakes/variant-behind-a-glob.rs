#[derive(Debug)]
enum Place {
    First = 7,
}
use Place::*;

fn main() {
    use itertools::Position::*;
    println!("{}", First as u8);
}

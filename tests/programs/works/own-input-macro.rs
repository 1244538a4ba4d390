use knight_oj::io::Reader;
use knight_oj::solver::{pawn_paths, Square};

macro_rules! input {
    ($name:ident) => {
        let mut reader = Reader::expecting("n m x y", "two squares");
        proconio::input!(from &mut reader, n: usize, m: usize, x: usize, y: usize);
        let $name = (Square::new(n, m), Square::new(x, y));
    };
}

fn main() {
    input!(squares);
    println!("{}", pawn_paths(squares.0, squares.1));
}

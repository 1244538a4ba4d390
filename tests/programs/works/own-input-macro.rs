use knight_oj::io::{read_pawn, Input};

macro_rules! input {
    ($name:ident) => {
        let $name = read_pawn(Input::stdin()).unwrap();
    };
}

fn main() {
    input!(squares);
    println!("{}", knight_oj::solver::count_paths(squares.0, squares.1).unwrap());
}

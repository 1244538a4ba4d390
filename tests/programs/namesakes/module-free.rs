fn join(_: [u8; 2], _: &str) -> u8 {
    7
}

fn main() {
    use itertools::free::*;
    println!("{}", join([1, 2], " "));
}

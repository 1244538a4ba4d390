use itertools::Itertools;

trait Mine: Iterator {
    fn minmax(&mut self) -> u8 {
        7
    }
}

impl<I: Iterator> Mine for I {}

fn main() {
    println!("{:?}", (0..3).minmax());
}

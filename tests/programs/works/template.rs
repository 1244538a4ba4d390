#![allow(unused_imports)]
use itertools::{concat, min, Itertools};
use proconio::{fastout, input, source::auto::AutoSource};

#[fastout()]
fn main() {
    input! { from AutoSource::from(concat!("4", "2")), min: u8 }
    let cell = std::cell::RefCell::new(min);
    println!("{}", cell.borrow())
}

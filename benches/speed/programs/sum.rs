//! Reads many numbers with `input!`.

pub fn main() {
    proconio::input! { n: usize, values: [i64; n] }
    println!("{}", values.iter().sum::<i64>());
}

fn main() {
    proconio::input! { from: u8 }
    println!("{}", from + 1);
}

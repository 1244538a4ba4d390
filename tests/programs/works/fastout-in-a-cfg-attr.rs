// The buffer is written when its function returns, so the order shows which one has a buffer.
#[cfg_attr(all(), proconio::fastout)]
fn buffered() {
    println!("second");
    direct("first");
}

#[cfg_attr(any(), proconio::fastout)]
fn unbuffered() {
    println!("third");
    direct("fourth");
}

fn direct(word: &str) {
    println!("{word}");
}

fn main() {
    buffered();
    unbuffered();
}

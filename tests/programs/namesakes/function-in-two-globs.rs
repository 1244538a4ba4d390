mod mine {
    pub fn rev(row: Vec<i32>) -> Vec<i32> {
        row
    }
}
use itertools::*;
use mine::*;

fn main() {
    let flat: Vec<i32> = vec![vec![1, 2]].into_iter().flat_map(rev).collect();
    println!("{flat:?}");
}

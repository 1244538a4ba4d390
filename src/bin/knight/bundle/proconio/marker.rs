//! Types that read a word as something other than themselves.

use super::Readable;

macro_rules! marker {
    ($name:ident, $output:ty, $read:expr) => {
        impl Readable for $name {
            type Output = $output;
            fn read(word: &str) -> $output {
                $read(word)
            }
        }
    };
}

pub enum Chars {}
pub enum Bytes {}
pub enum Usize1 {}
pub enum Isize1 {}

marker!(Chars, Vec<char>, |word: &str| word.chars().collect());
marker!(Bytes, Vec<u8>, |word: &str| word.bytes().collect());
marker!(Usize1, usize, |word| usize::read(word).checked_sub(1).expect("Usize1 read 0"));
marker!(Isize1, isize, |word| isize::read(word).checked_sub(1).expect("Isize1 overflowed"));

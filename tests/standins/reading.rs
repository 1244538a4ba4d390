use std::io::BufRead;
use std::num::NonZero;
use std::panic::catch_unwind;

const BLANKS: [&str; 9] =
    [" ", "\n", "\r\n", "\t", "\x0b", "\u{85}", "\u{a0}", "\u{3000}", " \n\n "];

#[test]
fn every_form_reads_the_same_whatever_the_blanks() {
    let words = "2 -7 1 2 3 4 5 é 3 7 8 9 a\x1fb c日 1 0 2 1 9 1 8 1 4 5 6 2 x y 1.5 6";
    let mut rng = fastrand::Rng::with_seed(1002);
    for _ in 0..50 {
        let text: String =
            words.split(' ').flat_map(|it| [rng.choice(BLANKS).unwrap(), it]).collect();
        assert_same!(proconio::{input, marker, read_value, source}, {
            use source::{line::LineSource, Readable, RuntimeReadable, Source};
            struct Sum;
            impl Readable for Sum {
                type Output = u32;
                fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u32 {
                    input! { from source, a: u32, b: u32 }
                    a + b
                }
            }
            struct Joined(usize);
            impl RuntimeReadable for Joined {
                type Output = String;
                fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> String {
                    (0..self.0).map(|_| source.next_token_unwrap().to_string()).collect()
                }
            }
            let mut source = LineSource::from(&text[..]);
            input! {
                from &mut source,
                n: usize, mut a: i64, grid: [[u8; n]; n], (b, c): (u8, char), counted: [u32],
                words: (marker::Chars, marker::Bytes),
                from_one: [(marker::Usize1, marker::Isize1); n - 1],
                jagged: [[NonZero<u8>]], one: (std::primitive::u8,), sum: Sum, _: u8, count: usize,
                joined: with Joined(count),
            }
            a += 1;
            let real = read_value!(from &mut source, f64);
            let ends = [source.is_empty(), source.next_token().is_some(), source.is_empty()];
            ((a, grid, b, c, counted, words), from_one, jagged, one, sum, joined, real, ends)
        });
    }
}

#[test]
fn a_once_source_reads_everything_at_once_and_a_line_source_does_not() {
    assert_same!(proconio::{input, source}, {
        let (mut whole, mut lines) = (&b"1 2\n3\n"[..], &b"1 2\n3\n"[..]);
        input! { from source::once::OnceSource::new(&mut whole), a: u8 }
        input! { from source::auto::AutoSource::from("4"), b: u8 }
        input! { from source::line::LineSource::new(&mut lines), c: u8 }
        (a, b, c, whole.len(), lines.len())
    });
}

#[test]
fn bad_input_panics_alike() {
    for text in ["", " ", "0", "x", "-1", "1"] {
        assert_same!(proconio::{marker, read_value, source}, {
            let source = source::once::OnceSource::from(text);
            catch_unwind(move || read_value!(from source, marker::Usize1)).ok()
        });
    }
}

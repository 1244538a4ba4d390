use crate::common::sweep;
use crate::{board, refusal, square, PUBLISHED};
use itertools::{iproduct, Itertools};
use knight_oj::solver::{tour_counts, Kind, Outcome, Search, Strategy};

fn total(rows: usize, cols: usize) -> u64 {
    tour_counts(&iproduct!([rows], [cols], 0..rows, 0..cols).collect_vec()).iter().sum()
}

#[test]
fn counts_are_the_published_ones() {
    for ((rows, cols), tours) in PUBLISHED {
        assert_eq!([total(rows, cols), total(cols, rows)], [tours as u64; 2], "{rows}x{cols}");
    }
    let (side, tours) = sweep((1, 1), (6, 6_637_920));
    assert_eq!(total(side, side), tours);
}

#[test]
fn search_meets_as_many_from_the_corner() {
    for (rows, cols) in iproduct!(1..=36, 1..=36).filter(|(n, m)| n * m <= sweep(24, 36)) {
        let (board, corner) = (board((rows, cols)), square((0, 0)));
        let mut search = Search::new(board, corner, Kind::Open, Strategy::default()).unwrap();
        let mut tours = 0;
        while search.run(1_000_000_000) == Outcome::Found {
            tours += 1;
        }
        assert_eq!(tour_counts(&[(rows, cols, 0, 0)]), [tours], "{board}");
    }
}

#[test]
fn limits_are_checked() {
    let huge = usize::MAX;
    let refusal_of = |case| refusal(|| tour_counts(&[(1, 1, 0, 0), case]));
    for case in [(8, 8, 0, 0), (37, 1, 0, 0), (huge, huge, 0, 0)] {
        assert_eq!(refusal_of(case), "the board is too large", "{case:?}");
    }
    for case in [(0, 5, 0, 0), (5, 4, 5, 0), (5, 4, 0, 4), (5, 4, 0, huge)] {
        assert_eq!(refusal_of(case), "the start is off the board", "{case:?}");
    }
}

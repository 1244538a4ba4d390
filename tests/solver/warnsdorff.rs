use crate::common::THOROUGH;
use crate::{board, square};
use itertools::{iproduct, Itertools};
use knight_oj::solver::{tour_exists, warnsdorff, Kind, Outcome, Search, Strategy};

#[test]
fn it_gives_the_first_tour_of_search_or_none() {
    for (n, row, col) in (1..=10).flat_map(|n| iproduct!([n], 0..n, 0..n)) {
        // Three starts of 7×7 take far longer than all the rest.
        if n == 7 && row > 3 && !THOROUGH {
            continue;
        }
        let (board, start) = (board((n, n)), square((row, col)));
        let expected = tour_exists(board, start, Kind::Open).ok().map(|()| {
            let unpruned = Strategy { prune: false, ..Strategy::default() };
            let mut search = Search::new(board, start, Kind::Open, unpruned).unwrap();
            // The same search as ours, so this bounds our steps too.
            assert_eq!(
                search.run(if n == 8 { 117 } else { 300_000 }),
                Outcome::Found,
                "{n} {start}"
            );
            search.path().collect_vec()
        });
        assert_eq!(warnsdorff(n, start).unwrap(), expected, "{n} {start}");
    }
}

#[test]
fn limits_are_checked() {
    let huge = usize::MAX;
    for (side, start) in [(0, (0, 0)), (11, (0, 0)), (huge, (0, 0)), (5, (5, 0)), (5, (1, huge))] {
        assert!(warnsdorff(side, square(start)).is_err(), "{side} {start:?}");
    }
}

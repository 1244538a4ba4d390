use crate::common::THOROUGH;
use crate::{board, refusal, square};
use itertools::iproduct;
use knight_oj::solver::{tour_exists, warnsdorff_steps, Kind, Outcome, Search, Strategy};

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
            let mut steps = vec![vec![0; n]; n];
            for (step, square) in (1..).zip(search.path()) {
                steps[square.row][square.col] = step;
            }
            steps
        });
        assert_eq!(warnsdorff_steps(n, start), expected, "{n} {start}");
    }
}

#[test]
fn limits_are_checked() {
    let huge = usize::MAX;
    let refusal_of = |side, start| refusal(|| warnsdorff_steps(side, square(start)));
    for side in [11, huge] {
        assert_eq!(refusal_of(side, (0, 0)), "the board is too large");
    }
    for (side, start) in [(0, (0, 0)), (5, (5, 0)), (5, (1, huge))] {
        assert_eq!(refusal_of(side, start), "the start is off the board", "{side} {start:?}");
    }
}

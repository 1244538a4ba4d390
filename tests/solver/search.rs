use crate::common::{sweep, validator::Pair};
use crate::solver::naive::{first_tour, CLOCKWISE, VERTICAL};
use crate::{board, square, steps, KINDS, PUBLISHED};
use itertools::iproduct;
use knight_oj::solver::{tour_exists, Kind, Method, MoveOrder, Outcome, Search, Strategy};

const METHODS: [Method; 3] = [Method::Backtrack, Method::Greedy, Method::Warnsdorff];
const PRUNED: Strategy =
    Strategy { method: Method::Backtrack, order: MoveOrder::VERTICAL, prune: true };
const UNPRUNED: Strategy = Strategy { prune: false, ..PRUNED };

fn search(size: Pair, start: Pair, kind: Kind, strategy: Strategy) -> Search {
    Search::new(board(size), square(start), kind, strategy).unwrap()
}

fn finds_one(search: &mut Search) -> bool {
    let outcome = search.run(1_000_000_000);
    assert_ne!(outcome, Outcome::Paused);
    outcome == Outcome::Found
}

fn count(mut search: Search) -> usize {
    (0..).take_while(|_| finds_one(&mut search)).count()
}

fn starts(size: Pair) -> impl Iterator<Item = Pair> + Clone {
    iproduct!(0..size.0, 0..size.1)
}

#[test]
fn pruned_and_unpruned_find_the_naive_searchs_first_tour() {
    let orders = [(MoveOrder::VERTICAL, VERTICAL), (MoveOrder::CLOCKWISE, CLOCKWISE)];
    let sizes = [(1, 1), (2, 3), (3, 3), (3, 4), (4, 3), (4, 4), (3, 7), (8, 3), (4, 5)];
    for size in sizes.into_iter().take(sweep(6, 9)) {
        for (start, kind, method, (order, moves)) in
            iproduct!(starts(size), KINDS, METHODS, orders).step_by(sweep(23, 1))
        {
            let expected = first_tour(size, start, kind, method, moves);
            for prune in [true, false] {
                let strategy = Strategy { method, order, prune };
                let mut search = search(size, start, kind, strategy);
                finds_one(&mut search);
                assert_eq!(
                    search.tour().as_ref().map(steps),
                    expected,
                    "{size:?} {start:?} {strategy:?}"
                );
            }
        }
    }
}

#[test]
fn pruned_and_unpruned_agree_on_5x5() {
    let orders = [MoveOrder::VERTICAL, MoveOrder::CLOCKWISE];
    for (start, method, order) in iproduct!(starts((5, 5)), METHODS, orders).step_by(sweep(37, 1)) {
        let [pruned, unpruned] = [true, false].map(|prune| {
            let mut search = search((5, 5), start, Kind::Open, Strategy { method, order, prune });
            finds_one(&mut search).then(|| steps(&search.tour().unwrap()))
        });
        assert_eq!(pruned, unpruned, "{start:?} {method:?} {order:?}");
    }
}

#[test]
fn counts_are_the_published_ones() {
    for ((size, tours), method) in iproduct!(PUBLISHED, METHODS).step_by(sweep(4, 1)) {
        let from = |start| count(search(size, start, Kind::Open, Strategy { method, ..PRUNED }));
        assert_eq!(starts(size).map(from).sum::<usize>(), tours, "{size:?} {method:?}");
    }
    let on_5x5 = [((2, 2), 64), ((0, 1), 0), ((0, 0), 304), ((1, 1), 56), ((0, 2), 56)];
    for (start, tours) in on_5x5.into_iter().take(sweep(2, 5)) {
        for &strategy in sweep(&[PRUNED][..], &[PRUNED, UNPRUNED]) {
            assert_eq!(count(search((5, 5), start, Kind::Open, strategy)), tours, "{start:?}");
        }
    }
    // 3×10 has 16 closed tours and 6×6 has 9,862 (OEIS A070030 and A001230). Each can be run in
    // two directions.
    let (size, closed) = sweep(((3, 10), 16), ((6, 6), 9_862));
    assert_eq!(count(search(size, (0, 0), Kind::Closed, PRUNED)), 2 * closed);
}

#[test]
fn unpruned_node_counts_are_those_of_tutorial_code() {
    for (n, nodes) in [(5, 72_509), (7, 154_900), (6, 2_511_583)].into_iter().take(sweep(1, 3)) {
        let mut search = search((n, n), (0, 0), Kind::Open, UNPRUNED);
        assert!(finds_one(&mut search));
        let effort = search.effort();
        assert_eq!((effort.nodes, effort.backtracks), (nodes, nodes - (n * n) as u64));
    }
}

#[test]
fn pruned_backtracking_answers_8x8_in_few_nodes() {
    for (start, order) in
        iproduct!(starts((8, 8)), [MoveOrder::VERTICAL, MoveOrder::CLOCKWISE]).step_by(sweep(9, 1))
    {
        let mut search = search((8, 8), start, Kind::Open, Strategy { order, ..PRUNED });
        assert_eq!(search.run(300_000), Outcome::Found, "{start:?} {order:?}");
    }
}

#[test]
fn pausing_stops_at_the_limit_and_loses_nothing() {
    let [mut paused, mut straight] = [(); 2].map(|()| search((6, 6), (0, 0), Kind::Open, PRUNED));
    assert!(finds_one(&mut straight));
    for limit in 0..straight.effort().nodes {
        assert_eq!((paused.run(limit), paused.effort().nodes), (Outcome::Paused, limit));
        assert!(paused.tour().is_none());
    }
    assert_eq!(paused.run(straight.effort().nodes), Outcome::Found);
    assert_eq!(steps(&paused.tour().unwrap()), steps(&straight.tour().unwrap()));
}

#[test]
fn existence_rules_match_exhaustive_search() {
    let strategy = Strategy { method: Method::Warnsdorff, ..PRUNED };
    let sizes = iproduct!(1..=12, 1..=12).filter(|&(rows, cols)| rows * cols <= sweep(24, 36));
    for size in sizes {
        for (start, kind) in iproduct!(starts(size), KINDS) {
            let by_rule = tour_exists(board(size), square(start), kind).is_ok();
            let by_search = finds_one(&mut search(size, start, kind, strategy));
            assert_eq!(by_rule, by_search, "{size:?} {start:?} {kind:?}");
        }
    }
}

#[test]
fn limits_are_checked() {
    assert!(Search::new(board((1_000, 1_001)), square((0, 0)), Kind::Open, PRUNED).is_err());
    assert!(Search::new(board((5, 6)), square((5, 0)), Kind::Open, PRUNED).is_err());
    assert!(Search::new(board((6, 5)), square((0, 5)), Kind::Open, PRUNED).is_err());
    assert_eq!(MoveOrder::new([(1, 2); 8]), None);
}

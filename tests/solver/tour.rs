use crate::common::validator::{is_leap, tour_ends, Pair};
use crate::common::{seeded, sweep};
use crate::solver::naive;
use crate::{board, square, steps, KINDS};
use itertools::{iproduct, Itertools};
use knight_oj::solver::{find_tour, Kind, Method};

/// Validates the tour on a board that is large enough for only the general rules to forbid one.
fn check(size: Pair, start: Pair, kind: Kind) {
    let inner_line_of_four =
        |side, line| side == 4 && (kind == Kind::Closed || line == 1 || line == 2);
    let forbidden = inner_line_of_four(size.0, start.0)
        || inner_line_of_four(size.1, start.1)
        || (size.0 * size.1 % 2 == 1 && (kind == Kind::Closed || (start.0 + start.1) % 2 == 1));
    let tour = find_tour(board(size), square(start), kind);
    assert_eq!(tour.is_err(), forbidden, "{size:?} {start:?} {kind:?}");
    if let Ok(tour) = tour {
        let (first, last) = tour_ends(&steps(&tour), size).unwrap();
        assert_eq!(first, start, "{size:?}");
        assert!(kind == Kind::Open || is_leap(last, first), "{size:?} {start:?} is not closed");
    }
}

fn check_starts(sizes: impl Iterator<Item = Pair>) {
    let puzzles = sizes.flat_map(|size| iproduct!([size], 0..size.0, 0..size.1, KINDS));
    for (size, row, col, kind) in puzzles.step_by(sweep(997, 1)) {
        check(size, (row, col), kind);
    }
}

#[test]
fn boards_from_5x5_to_24x24() {
    check_starts(iproduct!(5..=24, 5..=24));
}

#[test]
fn narrow_boards_both_ways_round() {
    let lying = iproduct!(3..=4, 9..=60);
    check_starts(lying.flat_map(|(rows, cols)| [(rows, cols), (cols, rows)]));
}

#[test]
fn up_to_10x10_it_is_warnsdorffs_board() {
    for n in 5..=sweep(6, 10) {
        for start in iproduct!(0..n, 0..n).filter(|(row, col)| n % 2 == 0 || (row + col) % 2 == 0) {
            let tour = find_tour(board((n, n)), square(start), Kind::Open).unwrap();
            let textbook =
                naive::first_tour((n, n), start, Kind::Open, Method::Warnsdorff, naive::VERTICAL);
            assert_eq!(Some(steps(&tour)), textbook, "{n} {start:?}");
        }
    }
}

#[test]
fn on_the_largest_boards_a_step_has_its_successor_a_move_away() {
    let puzzles = [
        ((100_000, 100_000), (0, 0), Kind::Open),
        ((100_000, 100_000), (54_321, 99_999), Kind::Closed),
        ((99_999, 99_997), (99_998, 31_416), Kind::Open),
    ];
    for (size, start, kind) in puzzles {
        let tour = find_tour(board(size), square(start), kind).unwrap();
        let (area, mut highest) = (size.0 as u64 * size.1 as u64, 0);
        for (row, col) in
            iproduct!([0, 1, 33_333, 54_321, 65_536, size.0 - 1], (0..size.1).step_by(sweep(47, 1)))
        {
            let step = tour.step(square((row, col))).unwrap();
            let mut around = naive::VERTICAL.iter().filter_map(|&(down, right)| {
                let to =
                    (row.checked_add_signed(down.into())?, col.checked_add_signed(right.into())?);
                tour.step(square(to))
            });
            let is_last = step == area && kind == Kind::Open;
            assert!((1..=area).contains(&step) && (step == 1) == ((row, col) == start));
            assert!(is_last || around.any(|next| next == step % area + 1), "({row},{col})");
            highest = highest.max(step);
        }
        assert!(highest > 1 << 32);
    }
}

#[test]
fn the_squares_in_order_have_the_steps_in_order() {
    for (size, start) in
        [((1, 1), (0, 0)), ((3, 4), (0, 3)), ((4, 99), (3, 50)), ((97, 130), (60, 70))]
    {
        let tour = find_tour(board(size), square(start), Kind::Open).unwrap();
        let steps = tour.squares_in_order().map(|square| tour.step(square).unwrap());
        assert!(steps.eq(1..=board(size).area()), "{size:?}");
    }
}

#[test]
fn neighbours_are_the_squares_a_move_away_on_the_board() {
    for from in iproduct!(0..8, 0..8).chain([(usize::MAX, 0)]) {
        let found = board((4, 5)).neighbours(square(from)).map(|to| (to.row, to.col)).sorted();
        assert!(
            found.eq(iproduct!(0..4, 0..5).filter(|&to| from.0 < 8 && is_leap(from, to))),
            "{from:?}"
        );
    }
}

#[test]
fn squares_off_the_board_have_no_tour_and_no_step() {
    assert!(find_tour(board((8, 8)), square((8, 0)), Kind::Open).is_err());
    let tour = find_tour(board((8, 8)), square((0, 0)), Kind::Open).unwrap();
    assert_eq!(tour.step(square((0, usize::MAX))), None);
}

#[test]
fn larger_boards() {
    let mut rng = seeded();
    let shapes = [(9..300, 9..300), (3..12, 9..3_000), (9..3_000, 3..12)];
    for (rows, cols) in shapes.into_iter().cycle().take(sweep(8, 300)) {
        let size = (rng.usize(rows), rng.usize(cols));
        let start = (rng.usize(..size.0), rng.usize(..size.1));
        for kind in KINDS {
            check(size, start, kind);
        }
    }
}

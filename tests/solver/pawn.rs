use crate::common::fixture::cases;
use crate::common::{
    seeded, sweep,
    validator::{is_leap, Pair},
};
use crate::{refusal, square};
use itertools::iproduct;
use knight_oj::io::Words;
use knight_oj::solver::pawn_paths;
use num_bigint::BigUint;
use std::ops::{Mul, Sub};
use std::sync::LazyLock;

fn count(target: Pair, horse: Pair) -> String {
    pawn_paths(square(target), square(horse)).to_string()
}

fn walk_every_path(at: Pair, target: Pair, horse: Pair) -> u64 {
    if at.0 > target.0 || at.1 > target.1 || at == horse || is_leap(at, horse) {
        return 0;
    }
    let onward = [(at.0 + 1, at.1), (at.0, at.1 + 1)].map(|to| walk_every_path(to, target, horse));
    u64::from(at == target) + onward[0] + onward[1]
}

/// The paths on an empty board, by the rows and columns to go: binomial coefficients.
fn free_paths(down: usize, right: usize) -> BigUint {
    static FACTORIALS: LazyLock<Vec<BigUint>> = LazyLock::new(|| {
        let mut factorials = vec![BigUint::from(1u8)];
        (1..=2_000).for_each(|n| factorials.push(&factorials[n - 1] * n));
        factorials
    });
    &FACTORIALS[down + right] / &FACTORIALS[down] / &FACTORIALS[right]
}

/// All paths, less those that meet a blocked square, grouped by the first one that they meet.
fn inclusion_exclusion<T>(target: Pair, horse: Pair, free: impl Fn(usize, usize) -> T) -> String
where
    T: Clone + Mul<Output = T> + Sub<Output = T> + ToString,
{
    let near = |line: usize, last: usize| line.saturating_sub(2)..=last.min(line + 2);
    let blocked = iproduct!(near(horse.0, target.0), near(horse.1, target.1))
        .filter(|&at| at == horse || is_leap(at, horse));
    let mut first_meetings: Vec<(Pair, T)> = Vec::new();
    for to in blocked.chain([target]) {
        let before = first_meetings.iter().filter(|(via, _)| via.0 <= to.0 && via.1 <= to.1);
        let spoilt = before.map(|(via, ways)| ways.clone() * free(to.0 - via.0, to.1 - via.1));
        first_meetings.push((to, spoilt.fold(free(to.0, to.1), T::sub)));
    }
    first_meetings.last().unwrap().1.to_string()
}

#[test]
fn small_boards_match_walking_the_paths() {
    let last = sweep(4, 7);
    for (target, horse) in iproduct!(iproduct!(0..=last, 0..=last), iproduct!(0..=10, 0..=10)) {
        let walked = walk_every_path((0, 0), target, horse);
        assert_eq!(count(target, horse), walked.to_string(), "{target:?} {horse:?}");
    }
}

#[test]
fn the_judges_inputs_match_inclusion_exclusion() {
    // These fit in 64 bits, which is far quicker.
    let row = |down| (0..=20).map(|right| free_paths(down, right).try_into().unwrap()).collect();
    let free: Vec<Vec<u64>> = (0..=20).map(row).collect();
    for (target, horse) in
        iproduct!(iproduct!(1..=20, 1..=20), iproduct!(0..=20, 0..=20)).step_by(sweep(101, 1))
    {
        let oracle = inclusion_exclusion(target, horse, |down, right| free[down][right]);
        assert_eq!(count(target, horse), oracle, "{target:?} {horse:?}");
    }
}

#[test]
fn a_count_formats_like_an_integer() {
    let (count, number) = (pawn_paths(square((10, 10)), square((99, 99))), 184_756u64);
    assert_eq!(
        format!("{count:.3}|{count:9}|{count:<9}|{count:09}|{count:+}"),
        format!("{number:.3}|{number:9}|{number:<9}|{number:09}|{number:+}")
    );
}

#[test]
fn every_expected_count_matches_inclusion_exclusion() {
    for case in cases("pawn") {
        let numbers = Words::split(&case.input().unwrap()).unwrap().numbers;
        let [n, m, x, y] = numbers.try_into().unwrap();
        let oracle = inclusion_exclusion((n, m), (x, y), free_paths);
        assert_eq!(case.clean_answer().trim(), oracle, "{}", case.name);
    }
}

#[test]
fn limits_are_checked_and_any_horse_is_allowed() {
    for target in [(1_001, 0), (0, usize::MAX)] {
        assert_eq!(refusal(|| count(target, (5, 5))), "the target is too far");
    }
    assert_eq!(count((2, 2), (usize::MAX, usize::MAX)), "6");
}

#[test]
fn large_boards_match_inclusion_exclusion() {
    let mut rng = seeded();
    for _ in 0..sweep(1, 40) {
        let target = (rng.usize(..=sweep(300, 1_000)), rng.usize(..=sweep(300, 1_000)));
        let horse = (rng.usize(..target.0 + 3), rng.usize(..target.1 + 3));
        let oracle = inclusion_exclusion(target, horse, free_paths);
        assert_eq!(count(target, horse), oracle, "{target:?} {horse:?}");
    }
}

use crate::common::fixture::{cases, root};
use crate::common::{
    seeded,
    validator::{is_leap, Pair},
};
use crate::square;
use itertools::{iproduct, Itertools};
use knight_oj::io::{read_pawn, Input};
use knight_oj::solver::count_paths;
use num_bigint::BigUint;
use proptest::prelude::*;
use std::fs;
use std::sync::LazyLock;

fn count(target: Pair, horse: Pair) -> String {
    count_paths(square(target), square(horse)).unwrap().to_string()
}

fn walk_every_path(at: Pair, target: Pair, horse: Pair) -> u64 {
    if at.0 > target.0 || at.1 > target.1 || at == horse || is_leap(at, horse) {
        return 0;
    }
    let onward = [(at.0 + 1, at.1), (at.0, at.1 + 1)].map(|to| walk_every_path(to, target, horse));
    u64::from(at == target) + onward[0] + onward[1]
}

/// The paths on an empty board: a binomial coefficient.
fn free_paths(from: Pair, to: Pair) -> BigUint {
    static FACTORIALS: LazyLock<Vec<BigUint>> = LazyLock::new(|| {
        let mut factorials = vec![BigUint::from(1u8)];
        (1..=2_000).for_each(|n| factorials.push(&factorials[n - 1] * n));
        factorials
    });
    match (to.0.checked_sub(from.0), to.1.checked_sub(from.1)) {
        (Some(down), Some(right)) => {
            &FACTORIALS[down + right] / &FACTORIALS[down] / &FACTORIALS[right]
        }
        _ => BigUint::ZERO,
    }
}

/// All paths, less those that meet a blocked square, grouped by the first one that they meet.
fn inclusion_exclusion(target: Pair, horse: Pair) -> String {
    let near = |line: usize, last: usize| line.saturating_sub(2)..=last.min(line + 2);
    let blocked = iproduct!(near(horse.0, target.0), near(horse.1, target.1))
        .filter(|&at| at == horse || is_leap(at, horse));
    let mut first_meetings: Vec<(Pair, BigUint)> = Vec::new();
    for to in blocked.chain([target]) {
        let spoilt: BigUint =
            first_meetings.iter().map(|(via, ways)| ways * free_paths(*via, to)).sum();
        first_meetings.push((to, free_paths((0, 0), to) - spoilt));
    }
    first_meetings.last().unwrap().1.to_string()
}

#[test]
fn small_boards_match_walking_every_path() {
    for (target, horse) in iproduct!(iproduct!(0..=7, 0..=7), iproduct!(0..=10, 0..=10)) {
        let walked = walk_every_path((0, 0), target, horse);
        assert_eq!(count(target, horse), walked.to_string(), "{target:?} {horse:?}");
    }
}

#[test]
fn all_of_the_judges_inputs_match_inclusion_exclusion() {
    let inputs = iproduct!(iproduct!(1..=20, 1..=20), iproduct!(0..=20, 0..=20)).collect_vec();
    assert_eq!(inputs.len(), 176_400);
    for (target, horse) in inputs {
        assert_eq!(
            count(target, horse),
            inclusion_exclusion(target, horse),
            "{target:?} {horse:?}"
        );
    }
}

#[test]
fn every_expected_count_matches_inclusion_exclusion() {
    for case in cases(root(), "pawn").unwrap() {
        let (target, horse) = read_pawn(Input::new(&fs::read(case.input).unwrap()[..])).unwrap();
        let oracle = inclusion_exclusion((target.row, target.col), (horse.row, horse.col));
        assert_eq!(fs::read_to_string(case.expected).unwrap().trim(), oracle, "{}", case.name);
    }
}

#[test]
fn limits_are_checked_and_any_horse_is_allowed() {
    assert!(count_paths(square((1_001, 0)), square((5, 5))).is_err());
    assert!(count_paths(square((0, usize::MAX)), square((5, 5))).is_err());
    assert_eq!(count((2, 2), (usize::MAX, usize::MAX)), "6");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn large_boards_match_inclusion_exclusion(n in 0..=1_000usize, m in 0..=1_000usize, x: usize, y: usize) {
        let horse = (x % (n + 3), y % (m + 3));
        prop_assert_eq!(count((n, m), horse), inclusion_exclusion((n, m), horse));
    }
}

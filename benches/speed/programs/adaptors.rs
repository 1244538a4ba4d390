//! Runs the adaptor that stdin names, in a `for` loop or folded.

use itertools::Itertools;
use std::hint::black_box;

/// Each job's name, which the benchmark reads from here too.
pub const JOBS: [&str; 14] = [
    "pairs",
    "triples",
    "tuple_windows",
    "permutations",
    "combinations",
    "with_replacement",
    "powerset",
    "product",
    "multi_product",
    "dedup",
    "dedup_with_count",
    "unique",
    "positions",
    "tuples",
];

#[inline(never)]
fn looped<T>(items: impl Iterator<Item = T>, score: impl Fn(T) -> i32) -> i32 {
    let mut best = 0;
    for item in items {
        best = best.max(score(item));
    }
    best
}

#[inline(never)]
fn folded<T>(items: impl Iterator<Item = T>, score: impl Fn(T) -> i32) -> i32 {
    items.map(score).fold(0, i32::max)
}

pub fn main() {
    proconio::input! { job: String, how: String }
    assert!(JOBS.contains(&job.as_str()));
    let values = (0..20_000).map(|i| i / 3 * 7919 % 10_007).collect_vec();
    let first = |count: usize| black_box(&values[..count]).iter();
    let ends = |list: Vec<&i32>| black_box(list).last().map_or(0, |&&last| last);
    macro_rules! run {
        ($rounds:expr, $items:expr, $score:expr) => {
            for _ in 0..$rounds {
                black_box(if how == "for" {
                    looped($items, $score)
                } else {
                    folded($items, $score)
                });
            }
        };
    }
    match job.as_str() {
        "pairs" => run!(1, first(15_000).tuple_combinations(), |(a, b): (&i32, &i32)| a ^ b),
        "triples" => run!(1, first(800).tuple_combinations(), |(a, b, c): (&i32, _, _)| a ^ b ^ c),
        "tuple_windows" => run!(4_000, first(20_000).tuple_windows(), |(a, b): (&i32, _)| a ^ b),
        "permutations" => run!(1, first(10).permutations(10), ends),
        "combinations" => run!(1, first(26).combinations(9), ends),
        "with_replacement" => run!(1, first(18).combinations_with_replacement(9), ends),
        "powerset" => run!(1, first(21).powerset(), ends),
        "product" => run!(1, first(10_000).cartesian_product(first(10_000)), |(a, b)| a ^ b),
        "multi_product" => run!(1, (0..7).map(|_| first(8)).multi_cartesian_product(), ends),
        "dedup" => run!(3_000, first(20_000).dedup(), |&a| a),
        "dedup_with_count" => run!(3_000, first(20_000).dedup_with_count(), |(n, a)| n as i32 ^ a),
        "unique" => run!(100, first(20_000).unique(), |&a| a),
        "positions" => run!(3_000, first(20_000).positions(|a| a % 4 == 0), |at| at as i32),
        _ => run!(8_000, first(20_000).tuples(), |(a, b): (&i32, _)| a ^ b),
    }
}

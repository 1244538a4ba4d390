//! Each solution across its input range, and the files expected of it.

mod common;

use common::answers::rule_of;
use common::fixture::cases;
use common::naive::count_tours;
use common::process::run;
use common::validator::{grid, Pair};
use common::{sweep, THOROUGH};
use itertools::{iproduct, Itertools};
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Validates the expected files of `solution` and its answers to `inputs`, and gives those answers.
fn valid_answers(solution: &str, inputs: impl Iterator<Item = String>) -> Vec<String> {
    let validate = rule_of(solution).unwrap().validate;
    for case in cases(solution) {
        assert_eq!(validate(&case.input().unwrap(), &case.clean_answer()), Ok(()), "{}", case.name);
    }
    let answer = |input: String| {
        let run = run(solution, &input);
        assert_eq!(
            (run.code, validate(input.as_bytes(), &run.stdout)),
            (Some(0), Ok(())),
            "{input}"
        );
        run.stdout
    };
    inputs.map(answer).collect()
}

/// Asserts a line for each row, with single spaces.
fn assert_square(board: &str) {
    let rows = grid(board);
    assert!(rows.iter().all(|row| row.len() == rows.len()), "{board}");
}

#[test]
fn warnsdorff_prints_what_tour_prints() {
    let inputs = (1..=10).flat_map(|n| iproduct!([n], 0..n, 0..n));
    for (n, row, col) in inputs.step_by(sweep(23, 1)) {
        let input = format!("{n} {row} {col}");
        let [short, engine] = ["warnsdorff", "tour"].map(|solution| run(solution, &input));
        assert_eq!((short.code, &short.stdout), (Some(0), &engine.stdout), "{input}");
        assert_eq!(short.stderr.starts_with("no tour"), short.stdout == "IMPOSSIBLE\n", "{input}");
    }
}

#[test]
fn warnsdorff_refuses_what_is_past_its_limits() {
    run("warnsdorff", "11 10 10").says(2, "for N over 10, use `tour`");
    run("warnsdorff", "5 0 12").says(2, "is 12, but must be from 0 to 4");
}

#[test]
fn cses1689_starts_in_column_x_of_row_y() {
    let inputs = iproduct!(1..=8, 1..=8).map(|(x, y)| format!("{x} {y}"));
    valid_answers("cses1689", inputs).iter().for_each(|board| assert_square(board));
}

#[test]
fn timus1298_lists_a_tour_unless_n_is_2_to_4() {
    for answer in valid_answers("timus1298", (1..=8).map(|n| n.to_string())) {
        assert!(answer == "IMPOSSIBLE\n" || answer.lines().all(|line| line.len() == 2), "{answer}");
    }
}

#[test]
fn sgu468_prints_a_tour_unless_n_is_2_to_4() {
    // 103 needs the third walk.
    let sides = (1..=250).filter(|&n| n < 10 || n == 103 || n == 250 || THOROUGH);
    for answer in valid_answers("sgu468", sides.map(|n| n.to_string())) {
        match answer.strip_prefix("There is solution:\n") {
            Some(board) => assert_square(board),
            None => assert_eq!(answer, "No solution.\n"),
        }
    }
}

#[test]
fn sgu468_prints_the_board_of_tour_up_to_10() {
    for n in ["1", "5", "6", "7", "8", "9", "10"] {
        let board = run("tour", n).answer();
        assert_eq!(run("sgu468", n).answer(), format!("There is solution:\n{board}"));
    }
}

/// One search serves the eight ways to turn and flip a board.
fn naive_count((n, m): Pair, (x, y): Pair) -> u64 {
    static COUNTS: Mutex<BTreeMap<(Pair, Pair), u64>> = Mutex::new(BTreeMap::new());
    let flips = iproduct!([x, n - 1 - x], [y, m - 1 - y]);
    let (size, start) =
        flips.flat_map(|(x, y)| [((n, m), (x, y)), ((m, n), (y, x))]).max().unwrap();
    *COUNTS.lock().unwrap().entry((size, start)).or_insert_with(|| count_tours(size, start))
}

#[test]
fn acwing1116_counts_what_a_naive_search_counts() {
    let sizes = iproduct!(1..=9, 1..=9).filter(|(n, m)| n * m <= sweep(21, 28));
    let cases = sizes.flat_map(|(n, m)| iproduct!([n], [m], 0..n, 0..m)).collect_vec();
    let input = cases.iter().map(|(n, m, x, y)| format!("\n{n} {m} {x} {y}")).join("");
    assert_eq!(cases.len(), sweep(458, 689));
    let input = format!("{}{input}", cases.len());
    let numbers = input.split_whitespace().map(|word| word.parse().unwrap()).collect_vec();
    assert_naive_counts(&numbers, &run("acwing1116", &input).answer());
    for case in common::fixture::cases("acwing1116") {
        if let Some(numbers) = case.numbers() {
            assert_naive_counts(&numbers, &case.clean_answer());
        }
    }
}

fn assert_naive_counts(input: &[usize], output: &str) {
    let answers = input[1..].chunks(4).zip_eq(output.lines());
    // On a larger board, the naive search takes too long.
    for (case, count) in answers.filter(|(case, _)| case[0] * case[1] <= sweep(24, 30)) {
        let naive = naive_count((case[0], case[1]), (case[2], case[3]));
        assert_eq!(count, naive.to_string(), "{case:?}");
    }
}

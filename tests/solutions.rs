//! Each solution across its input range, and the files expected of it.

mod common;

use common::fixture::cases;
use common::naive::count_tours;
use common::process::run;
use common::sweep;
use common::validator::{ends_of_tour, grid, Pair};
use itertools::{iproduct, Itertools};
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Validates the answers to `inputs`, and the expected files of the clean fixtures.
fn check(solution: &str, inputs: impl Iterator<Item = String>, validate: fn(&[usize], &str)) {
    for input in inputs {
        let run = run(solution, &input);
        assert_eq!(run.code, Some(0), "{input}");
        let numbers = input.split_whitespace().map(|word| word.parse().unwrap()).collect_vec();
        validate(&numbers, &run.stdout);
    }
    for case in cases(solution) {
        if let Some(numbers) = case.numbers() {
            validate(&numbers, &case.clean_answer());
        }
    }
}

#[test]
fn warnsdorff_prints_what_tour_prints() {
    let inputs = (1..=10).flat_map(|n| iproduct!([n], 0..n, 0..n));
    for (n, row, col) in inputs.step_by(sweep(11, 1)) {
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
    check("cses1689", iproduct!(1..=8, 1..=8).map(|(x, y)| format!("{x} {y}")), |input, output| {
        assert_eq!(ends_of_tour(&grid(output), (8, 8)).0, (input[1] - 1, input[0] - 1));
    });
}

#[test]
fn timus1298_lists_a_tour_unless_n_is_2_to_4() {
    check("timus1298", (1..=8).map(|n| n.to_string()), |input, output| match input[0] {
        2..=4 => assert_eq!(output, "IMPOSSIBLE\n"),
        n => {
            let mut steps = vec![vec![0; n]; n];
            for (line, step) in output.lines().zip(1..) {
                let &[file, rank] = line.as_bytes() else { panic!("{line:?} is no square") };
                steps[usize::from(rank - b'1')][usize::from(file - b'a')] = step;
            }
            ends_of_tour(&steps, (n, n));
        }
    });
}

#[test]
fn sgu468_prints_a_tour_unless_n_is_2_to_4() {
    // 103 needs the third walk.
    check(
        "sgu468",
        (1..=250).filter(|&n| n < 10 || n == 103 || n % sweep(125, 1) == 0).map(|n| n.to_string()),
        |input, output| match input[0] {
            2..=4 => assert_eq!(output, "No solution.\n"),
            n => {
                _ = ends_of_tour(
                    &grid(output.strip_prefix("There is solution:\n").unwrap()),
                    (n, n),
                )
            }
        },
    );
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
    check("acwing1116", [format!("{}{input}", cases.len())].into_iter(), |input, output| {
        let answers = input[1..].chunks(4).zip_eq(output.lines());
        // On a larger board, the naive search takes too long.
        for (case, count) in answers.filter(|(case, _)| case[0] * case[1] <= sweep(24, 30)) {
            let naive = naive_count((case[0], case[1]), (case[2], case[3]));
            assert_eq!(count, naive.to_string(), "{case:?}");
        }
    });
}

use crate::common::process::run;
use crate::common::sweep;
use crate::common::validator::{assert_tour, grid, is_leap};
use crate::knight;
use itertools::Itertools;

#[test]
fn the_default_prints_what_tour_prints() {
    for input in ["8", "30 0 7", "3 100 1 50", "7 0 1"] {
        let [solve, tour] = ["knight solve", "tour"].map(|line| run(line, input));
        assert_eq!((solve.code, solve.stdout, solve.stderr), (tour.code, tour.stdout, tour.stderr));
    }
}

#[test]
fn an_order_may_be_listed() {
    let solve =
        |order| knight(&["solve", "--method", "backtrack", "--order", order], &[], b"6 4 4");
    let clockwise = solve("clockwise").answer();
    assert_ne!(solve("vertical").answer(), clockwise);
    assert_eq!(solve("-1,-2 -2,-1 -2,1 -1,2 1,2 2,1 2,-1 1,-2").answer(), clockwise);
    assert_eq!(
        solve("(-1,-2), (-2,-1), (-2,1), (-1,2), (1,2), (2,1), (2,-1), (+1,-2)").answer(),
        clockwise
    );
    for order in ["up", "1,2", "1,2 1,2 -2,1 -1,2 -1,-2 2,1 2,-1 1,-2"] {
        solve(order).says(2, "eight moves once");
    }
}

#[test]
fn stats_go_to_stderr() {
    let run = run("knight solve --method backtrack --no-prune --stats", "5");
    assert_tour("5", &run.stdout);
    assert!(run.stderr.starts_with("nodes 72509, backtracks 72484, time "), "{}", run.stderr);
    assert!(!run.stderr.contains("pruning"));
    let pruned = crate::common::process::run("knight solve --method backtrack --stats", "5");
    assert!(pruned.stderr.contains("pruning is on"));
}

#[test]
fn closed_tours_come_from_tiles_and_searches_alike() {
    let cases = [
        ("tiles", "3 10 1 4"),
        ("tiles", "77 100 76 3"),
        ("warnsdorff", "8 3 3"),
        ("backtrack", "5 6"),
    ];
    for (method, input) in cases {
        let output = run(&format!("knight solve --closed --method {method}"), input).answer();
        let (first, last) = assert_tour(input, &output);
        assert!(is_leap(first, last), "{method} {input}");
    }
}

#[test]
fn no_tour_is_impossible_or_a_count_of_zero() {
    for (options, input) in [("--method greedy", "99 0 1"), ("--method backtrack --no-prune", "4")]
    {
        let run = run(&format!("knight solve {options}"), input);
        assert_eq!((run.code, run.stdout.as_str()), (Some(0), "IMPOSSIBLE\n"));
        assert!(run.stderr.starts_with("no tour"));
    }
    assert_eq!(run("knight solve --count", "7 0 1").answer(), "0\n");
    assert_eq!(run("knight solve --count", "1").answer(), "1\n");
}

#[test]
fn the_limit_is_exit_3_and_no_verdict() {
    let unpruned = "knight solve --method backtrack --no-prune --limit";
    run(&format!("{unpruned} 72508"), "5").says(3, "--method tiles");
    assert_tour("5", &run(&format!("{unpruned} 72509"), "5").answer());
    let (side, limit) = sweep(("5", 50_000), ("6", 5_000_000));
    assert_tour(side, &run(&format!("{unpruned} 0"), side).answer());
    run(&format!("{unpruned} {limit}"), "8").says(3, &format!("{limit} nodes"));
    run("knight solve --count --limit 1000", "8").says(3, "tours so far");
}

#[test]
fn large_boards_are_searched_without_overflowing_the_stack() {
    let side = sweep("100", "800");
    assert_tour(side, &run("knight solve --method warnsdorff", side).answer());
    let (side, limit) = sweep(("200", 39_999), ("1000", 999_999));
    run(&format!("knight solve --method warnsdorff --limit {limit}"), side)
        .says(3, &format!("{limit} nodes"));
}

#[test]
fn what_makes_no_sense_is_refused() {
    for flag in [
        "--order clockwise",
        "--no-prune",
        "--limit 5",
        "--count --method tiles",
        "--first 2 --method tiles",
        "--trace --method tiles",
    ] {
        run(&format!("knight solve {flag}"), "5").says(2, "needs a search");
    }
    run("knight solve --method greedy", "1001").says(2, "too large to search");
    run("knight solve --format chess", "27").says(2, "26 columns");
    run("knight solve --count --first 2", "5").says(2, "cannot be used with");
    run("knight solve --one-based", "5 0 1").says(2, "squares count from 1");
    run("knight solve", "5 5 0").says(2, "squares count from 0");
}

#[test]
fn a_path_lists_the_squares_of_the_grid_in_order() {
    let steps = grid(&run("tour", "30 41 7 9").answer());
    for (flag, input, first) in [("", "30 41 7 9", 0), ("--one-based", "30 41 8 10", 1)] {
        let path = run(&format!("knight solve --format path {flag}"), input).answer();
        let step = |line: &str| {
            let (row, col) = line
                .split(' ')
                .map(|it| it.parse::<usize>().unwrap() - first)
                .collect_tuple()
                .unwrap();
            steps[row][col]
        };
        assert!(path.lines().map(step).eq(1..=30 * 41));
    }
    assert_eq!(run("knight solve --format chess", "8").answer(), run("timus1298", "8").answer());
    assert!(run("knight solve --one-based", "7 1 2").stderr.contains("from (1,2)"));
}

#[test]
fn first_lists_different_tours_in_the_order_of_the_search() {
    let all = run("knight solve --first 0", "5 2 2").answer();
    let tours = all.split("\n\n").map(str::trim_end).collect_vec();
    tours.iter().for_each(|tour| _ = assert_tour("5 2 2", tour));
    assert!(tours.len() == 64 && tours.iter().all_unique());
    assert_eq!(run("knight solve --first 2", "5 2 2").answer(), tours[..2].join("\n\n") + "\n");
    assert_eq!(run("knight solve --first 99", "5 2 2").answer(), all);
    assert_eq!(run("knight solve --first 2", "4").stdout, "IMPOSSIBLE\n");
}

#[test]
fn a_trace_replays_to_the_tour_and_to_the_counts() {
    let run = run("knight solve --trace --no-prune --stats --format path", "3 7");
    let (stats, trace) =
        run.stderr.lines().collect_vec().split_last().map(|(a, b)| (*a, b.to_vec())).unwrap();
    let mut path = Vec::new();
    for line in &trace {
        match line.split_at(2) {
            ("+ ", square) => path.push(square),
            (sign, square) => assert_eq!((sign, Some(square)), ("- ", path.pop())),
        }
    }
    assert_eq!(path, run.stdout.lines().collect_vec());
    let back = (trace.len() - 21) / 2;
    assert!(back > 0 && stats.starts_with(&format!("nodes {}, backtracks {back},", back + 21)));
}

#[test]
fn at_the_limit_a_small_board_is_shown() {
    let position = "step 3 of 12, with 0 for unvisited:\n   1   0   3   0\n   0   0   0   0\n   0   2   0   0\n";
    run("knight solve --method backtrack --no-prune --limit 3", "3 4").says(3, position);
}

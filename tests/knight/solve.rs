use crate::common::process::run;
use crate::common::validator::{assert_tour, is_leap};
use crate::knight;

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
    assert_tour("6", &run(&format!("{unpruned} 0"), "6").answer());
    run(&format!("{unpruned} 5000000"), "8").says(3, "5000000 nodes");
    run("knight solve --count --limit 1000", "8").says(3, "tours so far");
}

#[test]
fn large_boards_are_searched_without_overflowing_the_stack() {
    assert_tour("800", &run("knight solve --method warnsdorff", "800").answer());
    run("knight solve --method warnsdorff --limit 999999", "1000").says(3, "999999 nodes");
}

#[test]
fn what_makes_no_sense_is_refused() {
    for flag in ["--order clockwise", "--no-prune", "--limit 5", "--count --method tiles"] {
        run(&format!("knight solve {flag}"), "5").says(2, "needs a search");
    }
    run("knight solve --method greedy", "1001").says(2, "too large to search");
    run("knight solve", "5 5 0").says(2, "squares count from 0");
}

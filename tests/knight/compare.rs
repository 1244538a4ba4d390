use crate::common::process::run;
use crate::common::sweep;
use itertools::Itertools;

/// The table's rows, with single spaces and without the times.
fn table(args: &str) -> Vec<String> {
    let output = run(&format!("knight compare {args}"), "").answer();
    let rows = output.lines().skip(1).map(|line| line.split_whitespace().collect_vec());
    rows.map(|cells| [&cells[..4], &cells[6..]].concat().join(" ")).collect()
}

#[test]
fn the_default_is_the_classic_experiment() {
    let (limit, shown) = sweep((80_000, "80,000"), (3_000_000, "3,000,000"));
    let rows = table(&format!("--limit {limit}"));
    assert_eq!(rows.len(), 4 * 7);
    assert_eq!(rows[0], "5x5 backtrack off 72,509 tour");
    assert_eq!(
        rows[7],
        format!("6x6 backtrack off {}", sweep("80,000 hit the limit", "2,511,583 tour"))
    );
    assert_eq!(rows[21], format!("8x8 backtrack off {shown} hit the limit"));
    assert_eq!(rows[27], "8x8 tiles - 64 tour");
}

#[test]
fn it_takes_sizes_a_start_and_an_order() {
    assert!(table("3x4 --start 1,1")
        .iter()
        .all(|row| row.starts_with("3x4") && row.ends_with("no tour")));
    assert_ne!(table("5 --order clockwise")[0], table("5")[0]);
    run("knight compare 8 5 --start 5,0", "").says(2, "off the 5x5 board");
    run("knight compare --start 1,x", "").says(2, "expected ROW,COL");
    run("knight compare 1001", "").says(2, "at most 1000000 squares");
    run("knight compare 5,6,7", "").says(2, "N or ROWSxCOLS");
    run("knight compare 5,6", "").says(2, "N or ROWSxCOLS");
}

#[test]
fn csv_has_plain_numbers_and_pruned_rows_use_the_existence_rules() {
    let output = run("knight compare 7 --start 0,1 --limit 5000 --csv", "").answer();
    let rows = output.lines().map(|line| line.split(',').collect_vec()).collect_vec();
    assert_eq!(rows[0].join(","), "board,method,pruning,nodes,backtracks,milliseconds,result");
    assert!(rows[1..].iter().all(|row| row.len() == 7 && row[5].parse::<f64>().is_ok()));
    assert_eq!(
        (&rows[1][..4], rows[1][6]),
        (&["7x7", "backtrack", "off", "5000"][..], "hit the limit")
    );
    assert_eq!((&rows[2][2..5], rows[2][6]), (&["on", "0", "0"][..], "no tour"));
}

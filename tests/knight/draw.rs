use crate::common::process::run;
use crate::common::sweep;
use crate::FIVE;
use itertools::Itertools;
use svg::parser::Event;

fn labels(picture: &str) -> Vec<&str> {
    let text = |event| match event {
        Event::Text(text) => Some(text),
        Event::Error(fault) => panic!("{fault}"),
        _ => None,
    };
    svg::read(picture).unwrap().filter_map(text).collect()
}

fn draw_tour(input: &str) -> String {
    run("knight draw tour", run("tour", input).answer()).answer()
}

#[test]
fn a_tour_has_a_line_per_move_and_numbers_while_they_fit() {
    for (input, area, numbers) in [
        ("1", 1, 1),
        ("5 12", 60, 60),
        ("40", 1_600, 0),
        sweep(("3 200", 600, 0), ("200", 40_000, 0)),
    ] {
        let picture = draw_tour(input);
        assert_eq!(picture.matches("<line").count(), area - 1);
        assert_eq!(labels(&picture)[1..], (1..=numbers).map(|step| step.to_string()).collect_vec());
    }
}

#[test]
fn the_pawns_board_shows_every_count() {
    // The horse at (0,3) is off the board, and attacks (1,1) and (2,2).
    let picture = run("knight draw pawn", "2 2 0 3").answer();
    assert_eq!(labels(&picture)[2..], ["1", "1", "1", "1", "0", "1", "1", "1", "0"]);
    let picture = run("knight draw pawn", "20 20 4 0").answer();
    assert!(labels(&picture).ends_with(&["56,477,", "364,570"]));
}

#[test]
fn a_faulty_tour_is_drawn_with_its_fault_marked() {
    let faulty = run("knight draw tour", "1 2\n3 4");
    assert!(faulty.code == Some(2) && faulty.stderr.contains("not a knight's move"));
    assert!(
        faulty.stdout.contains("stroke-dasharray") && !draw_tour("5").contains("stroke-dasharray")
    );
    assert!(labels(&faulty.stdout).ends_with(&["1", "2", "3", "4"]));
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let cases = [
        (String::new(), "no board"),
        ("IMPOSSIBLE".to_string(), "\"IMPOSSIBLE\""),
        (FIVE.replace("25 ", ""), "row 2 has 4"),
        (run("tour", sweep("201 3", "201")).answer(), "200x200"),
        (run("tour", "3 201").answer(), "200x200"),
    ];
    for (board, cause) in cases {
        run("knight draw tour", board).says(2, cause);
    }
    run("knight draw pawn", "31 5 0 0").says(2, "up to 30");
    run("knight draw pawn", "6 6 3").says(2, "too few");
}

#[test]
fn a_tour_inside_a_border_is_drawn_but_not_vouched_for() {
    let picture = run("knight draw tour", FIVE.replace('\n', " 0 0 0\n"));
    assert!(
        picture.code == Some(2)
            && picture.stderr.starts_with("unreadable output: found a tour of 5x5")
    );
    assert_eq!(picture.stdout, draw_tour("5"));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_tour_that_is_too_long_to_read_gets_the_limit() {
    let refused = run("knight draw tour", run("tour", "1500").answer());
    refused.says(2, "the limit is 200x200");
    assert!(!refused.stderr.contains("not a tour"), "{}", refused.stderr);
}

#[test]
#[cfg(target_os = "linux")]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn too_little_memory_is_not_blamed_on_the_tour() {
    let refused =
        crate::shell("echo 1000 | tour > big; ulimit -v 80000; knight draw tour < big", "");
    refused.says(2, "cannot read the board: out of memory");
}

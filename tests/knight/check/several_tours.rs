//! Outputs that hold more than one board or list.

use crate::common::process::run;
use crate::common::validator::grid;
use crate::knight::check::check;
use crate::FIVE;
use itertools::Itertools;

/// `FIVE` with steps 13 and 18 swapped.
pub fn spoiled() -> String {
    FIVE.replace("18 13", "13 18")
}

fn six() -> String {
    run("tour", "6").answer()
}

#[test]
fn an_illegal_tour_is_wrong_wherever_it_stands() {
    let (six, spoiled) = (six(), spoiled());
    run("knight check tour", format!("{spoiled}\n{six}")).says(1, "beginning on line 1)");
    run("knight check tour", format!("{six}\n{spoiled}\n{FIVE}")).says(1, "beginning on line 8)");
    check("--loose tour", "5", format!("{FIVE}\n{spoiled}")).says(1, "beginning on line 7)");
}

#[test]
fn draw_shows_the_illegal_one() {
    let picture = |output: String| run("knight draw tour", output);
    let among_others = picture(format!("{}\n{}", six(), spoiled()));
    assert_eq!(among_others.code, Some(2));
    assert_eq!(among_others.stdout, picture(spoiled()).stdout);
}

#[test]
fn the_tours_are_counted_and_other_sizes_are_left_out_if_the_input_gives_one() {
    run("knight check tour", format!("{FIVE}\n{}\n{FIVE}", six())).says(0, "checked 3 tours");
    check("--loose tour", "6", format!("{}\n{}", spoiled(), six())).says(0, "checked 1 tour");
}

#[test]
fn an_empty_board_a_partial_one_and_a_key_are_no_fault() {
    let empty = "0 0 0 0 0\n".repeat(5);
    let partial = FIVE.replace("25", "0").replace("24", "0");
    let key = "1 2 3 4 5\n6 7 8 9 10\n11 12 13 14 15\n16 17 18 19 20\n21 22 23 24 25\n";
    for other in [&empty, &partial, key] {
        for output in [format!("{other}{FIVE}"), format!("{FIVE}Then:\n{other}")] {
            run("knight check tour", output).says(0, "a tour of 5x5 from (0,0)");
        }
    }
}

/// At step 30 each row has one dot, so that the numbers alone look like a board of 6×5.
#[test]
fn a_board_with_dots_for_its_unvisited_squares_is_no_smaller_board() {
    let six = six();
    let shown = |step: &u64| if *step <= 30 { step.to_string() } else { ".".to_string() };
    let frame = grid(&six).iter().map(|row| row.iter().map(shown).join(" ")).join("\n");
    assert!(frame.lines().all(|row| row.matches('.').count() == 1));
    run("knight check tour", format!("{frame}\n\n{six}")).says(0, "checked 1 tour");
}

#[test]
fn a_text_past_16_mib_is_found_to_be_cut() {
    // Of all bytes, those that are not ASCII are passed over most quickly.
    let text = [&vec![0x80; 16 << 20], FIVE.as_bytes()].concat();
    run("knight check tour", text).says(2, "found no tour in the first 16 MiB");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_board_that_the_limit_cuts_short_is_not_called_wrong() {
    let huge = run("tour", "1600").answer();
    run("knight check tour", &huge).says(2, "the first 16 MiB");
    run("knight draw tour", "0 0 0 0 0\n".repeat(2 << 20)).says(2, "the first 16 MiB");
    run("knight check tour", format!("{FIVE}\n{huge}")).says(0, "only the first 16 MiB were read");
}

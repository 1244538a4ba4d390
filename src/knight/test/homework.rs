//! What the author of a tour program that no judge sets should know about its failure.

use super::causes::{was_searching, were_right, MORE_TIME};
use super::form::Form;
use super::worker::Failure;
use crate::problems::{Clue, TourTask};
use crate::system::process::Ending;
use itertools::Itertools;
use std::collections::BTreeSet;

/// How far the program got before it failed.
#[derive(Default)]
pub struct Tally {
    /// How many inputs it answered rightly.
    pub right: usize,
    /// How many of those are ordinary.
    pub ordinary: usize,
    /// The sides of their boards.
    pub sides: BTreeSet<usize>,
    /// Whether the input that failed is a special one, so that no ordinary one was left to try.
    pub is_past_ordinary: bool,
}

pub fn notes(
    task: &TourTask,
    failure: &Failure,
    tally: &Tally,
    clue: &Clue,
    form: &Form,
) -> Vec<String> {
    let notes = [
        how_far(tally),
        on_the_input(task, failure, clue),
        on_the_form(failure, clue, tally, form),
    ];
    notes.into_iter().flatten().collect()
}

/// Such as ` on 5x5`, for square boards with these sides. It is empty if there are none.
pub fn on_boards(sides: &BTreeSet<usize>) -> String {
    match (sides.first(), sides.last()) {
        (Some(least), Some(most)) if least < most => {
            format!(" on square boards from {least}x{least} to {most}x{most}")
        }
        (Some(side), _) => format!(" on {side}x{side}"),
        (None, _) => String::new(),
    }
}

fn how_far(tally: &Tally) -> Option<String> {
    if tally.ordinary == 0 {
        return None;
    }
    let all = if tally.is_past_ordinary && tally.ordinary > 1 { "all " } else { "" };
    let right = were_right(tally.ordinary, "ordinary");
    Some(format!("{all}{right}:{}, from starts that have a tour", on_boards(&tally.sides)))
}

fn on_the_input(task: &TourTask, failure: &Failure, clue: &Clue) -> Option<String> {
    let is_late = failure.run.ending == Ending::TimeLimit && *clue != Clue::Tour;
    match task.exists() {
        Err(reason) if is_late && was_searching(failure) => Some(format!(
            "there is {reason};\na search would have to try every path, so test for this first"
        )),
        Err(reason) => Some(format!("there is {reason}")),
        Ok(()) if is_late => Some(MORE_TIME.to_string()),
        Ok(()) => None,
    }
}

/// What suggests that the program is right, but reads its input in another form.
fn on_the_form(failure: &Failure, clue: &Clue, tally: &Tally, form: &Form) -> Option<String> {
    let is_explained = failure.run.ending == Ending::MemoryLimit;
    let advice = form.unused_options().filter(|_| tally.ordinary == 0 && !is_explained);
    match (clue, advice) {
        (Clue::OtherTour(tour), advice) => {
            let finding =
                format!("the output holds {tour}, which is valid, but not what was asked");
            Some([finding].into_iter().chain(advice).join(";\n"))
        }
        (Clue::Nothing, Some(advice)) if tally.right == 0 => {
            Some(format!("it failed on the very first input;\n{advice}"))
        }
        _ => None,
    }
}

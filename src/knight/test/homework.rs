//! What the author of a `tour` program should know about its failure.

use super::causes::{were_right, MORE_TIME};
use super::runner::Failure;
use crate::problems::TourTask;
use crate::system::process::Ending;

const OTHER_FORMS: &str = "\
if the program reads its input in another form, describe it:
  --input TEMPLATE  the text to send, such as '{n}', '{row}\\n{col}' or '' for none
  --size N          the only board that it takes, or a range such as 5-8
  --one-based       rows and columns count from 1";

/// How far the program got before it failed.
pub struct Tally {
    /// How many inputs it answered rightly.
    pub right: usize,
    /// How many of those are ordinary.
    pub ordinary: usize,
    /// Whether the input that failed is a special one, so that no ordinary one was left to try.
    pub is_past_ordinary: bool,
}

pub fn notes(task: &TourTask, failure: &Failure, tally: &Tally) -> Vec<String> {
    let notes = [how_far(tally), on_the_input(task, failure), on_the_form(task, failure, tally)];
    notes.into_iter().flatten().collect()
}

fn how_far(tally: &Tally) -> Option<String> {
    if tally.ordinary == 0 {
        return None;
    }
    let all = if tally.is_past_ordinary && tally.ordinary > 1 { "all " } else { "" };
    let right = were_right(tally.ordinary, "ordinary");
    Some(format!("{all}{right}: boards from 5x5 up, from starts that have a tour"))
}

fn on_the_input(task: &TourTask, failure: &Failure) -> Option<String> {
    let is_late = failure.run.ending == Ending::TimeLimit;
    match task.exists() {
        Err(reason) if is_late => Some(format!(
            "there is {reason};\na search would have to try every path, so test for this first"
        )),
        Err(reason) => Some(format!("there is {reason}")),
        Ok(()) if is_late => Some(MORE_TIME.to_string()),
        Ok(()) => None,
    }
}

/// What suggests that the program is right, but reads its input in another form.
fn on_the_form(task: &TourTask, failure: &Failure, tally: &Tally) -> Option<String> {
    let output = &failure.run.stdout;
    let finding = match task.other_tour(output) {
        Some(tour) => format!("the output holds {tour}, which is valid, but not what was asked"),
        None if tally.right > 0 || task.is_attempted_in(output) => return None,
        None => "it failed on the very first input".to_string(),
    };
    if tally.ordinary > 0 {
        return Some(finding);
    }
    Some(format!("{finding};\n{OTHER_FORMS}"))
}

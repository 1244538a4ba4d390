//! What the output of a program that is asked for one tour shows of why it failed.

use super::causes::was_searching;
use super::worker::Failure;
use crate::problems::{Clue, TourTask};
use crate::system::process::Ending;
use crate::verify::Fault;

const DID_NOT_END: &str = "the output holds a valid tour, but the program did not end well;\n\
    after one tour it has to end, with exit code 0, and ask for no more input";
const NOT_IN_TIME: &str = "the output holds a valid tour, but the program did not end in time;\n\
    after one tour it has to end, and ask for no more input; if it is only slow, give \
    --time-limit SECONDS";
const BACKWARDS: &str = "the tour ends on the start, so it may be printed backwards";
const FROM_ZERO: &str = "the tour is valid, but counts its start from 0, so leave out --one-based";
const BACKTRACKING: &str = "a tour exists, but plain backtracking can take days to find one \
    from some starts;\n\
    Warnsdorff's rule is far quicker: try first the square with the fewest onward moves";
const FINAL_BOARD: &str =
    "to have it read, print the final board, with a line of steps for each row";

pub fn note(task: &TourTask, failure: &Failure, clue: &Clue) -> Option<&'static str> {
    let takes_a_search = task.exists().is_ok() && task.rules.board.area() > 1;
    match (failure.run.ending, &failure.fault, clue) {
        (_, _, Clue::Backwards) => Some(BACKWARDS),
        (_, _, Clue::FromZero) => Some(FROM_ZERO),
        (_, Some(Fault::Doubtful(_)), _) => Some(FINAL_BOARD),
        (Ending::Success, _, _) => None,
        (Ending::TimeLimit, _, Clue::Tour) => Some(NOT_IN_TIME),
        (_, _, Clue::Tour) => Some(DID_NOT_END),
        (_, _, Clue::Attempt | Clue::Nothing) if takes_a_search && was_searching(failure) => {
            Some(BACKTRACKING)
        }
        _ => None,
    }
}

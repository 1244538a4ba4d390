//! Judges an output: by the diff or, where the judge takes any valid tour, by a validator.

use crate::common::answers::{rule_of, Rule};
use crate::common::knight::fixtures::diff::{diff, expected_lines};

pub fn verdict(solution: &str, input: &[u8], expected: &[u8], output: &[u8]) -> Result<(), String> {
    let Err(differences) = diff(expected, output) else { return Ok(()) };
    let Some(Rule { validate, takes_any }) = rule_of(solution) else { return Err(differences) };
    let clean = expected_lines(expected).join(&b'\n');
    let mut faults = Vec::new();
    for (what, text) in [("output", output), ("expected file", &clean)] {
        if let Err(why) = validate(input, &String::from_utf8_lossy(text)) {
            faults.push(format!("the {what} is no valid answer: {why}"));
        }
    }
    match (faults.is_empty(), takes_any) {
        (true, true) => Ok(()),
        (false, true) => Err(format!("{differences}\n{}", faults.join("\n"))),
        (true, false) => Err(format!(
            "{differences}\nboth are valid tours, but a case of `{solution}` pins one tour and its layout"
        )),
        (false, false) => Err(differences),
    }
}

//! Judges an answer that is one number for each case.

use super::scanner::Scanner;
use crate::verify::Fault;

pub struct Counts {
    /// What is counted.
    pub what: &'static str,
    /// The right answer to each case.
    pub counts: Vec<String>,
}

impl Counts {
    /// Says what was accepted.
    pub fn judge(&self, mut output: Scanner) -> Result<String, Fault> {
        let Counts { what, counts } = self;
        let mut found = vec![output.integer()?];
        while found.len() < counts.len() && output.word().is_some() {
            found.push(output.integer()?);
        }
        output.end()?;
        for (index, count) in counts.iter().enumerate() {
            let found = found.get(index).map_or("the end of the output", String::as_str);
            if found != count {
                let mut fault = format!("the number of {what} is {count}, not {found}");
                if counts.len() > 1 {
                    fault = format!("in case {}, {fault}", index + 1);
                }
                return Err(Fault::Wrong(fault));
            }
        }
        Ok(match &counts[..] {
            [count] => format!("the number of {what} is {count}"),
            _ => format!("all {} numbers of {what}", counts.len()),
        })
    }
}

//! Words rustc's complaint for the solution's author.

use super::checker::Draft;
use super::diagnostic::{Diagnostic, FILE_NAME};
use super::rustc::{Answer, Outcome, Switch, OTHER_FILE};
use super::solution::other_crates::Dropped;
use super::source::Source;
use itertools::Itertools;

const MAX_LINES: usize = 60;
const MAX_COLUMNS: usize = 200;

/// The solution that a complaint is about.
pub struct Subject<'a> {
    pub name: &'a str,
    /// As its author wrote it, or `None` if it cannot be cut into tokens.
    pub source: Option<&'a Source>,
    pub dropped: &'a Dropped,
    pub draft: &'a Draft,
    /// Whether the local rustc is from before edition 2024, as that of CSES and Timus is.
    pub is_rustc_old: bool,
    /// A switch with which the draft does build. Then its being off is the whole cause.
    pub needs: Option<Switch>,
}

impl Subject<'_> {
    pub fn explain(&self, answer: &Answer) -> String {
        if answer.outcome == Outcome::Crashed {
            return "rustc crashed\n\nhelp: an expression is too long or nested too deeply".into();
        }
        if let Outcome::Reads(files) = &answer.outcome {
            return format!("it reads {files}\nhelp: {OTHER_FILE}");
        }
        // The last error only says how many there were.
        let count = answer.errors().count().saturating_sub(1).max(1);
        let mut errors = answer.errors().take(count).collect_vec();
        let remedy = errors.iter().enumerate().find_map(|(at, it)| Some((at, self.remedy(it)?)));
        if let Some((at, _)) = remedy {
            // The error that has a remedy goes first.
            errors[..=at].rotate_right(1);
        }
        let mut lines = errors.iter().flat_map(|error| self.shown(error)).take(MAX_LINES);
        let mut headline = lines.next().unwrap_or("rustc failed, and gave no reason".to_string());
        if let Some(line) = errors.first().and_then(|first| self.own_lines(first).next()) {
            headline = format!("line {line}: {headline}");
        }
        // Ours comes before rustc's own advice, which knows nothing of the bundle.
        let help = remedy.map_or(String::new(), |(_, remedy)| format!("\n\nhelp: {remedy}\n"));
        format!("{headline}{help}\n{}", lines.join("\n")).trim_end().to_string()
    }

    /// The errors are those of a use of a decoy, so rustc's own words would only mislead.
    pub fn explain_decoy(&self, answer: &Answer) -> String {
        let line = answer.errors().find_map(|error| self.own_lines(error).next());
        let place = line.map_or(String::new(), |line| format!("line {line}: "));
        format!(
            "{place}a name means something in itertools, but would mean something else in a \
             bundle\n\nhelp: {}",
            self.remedy_for_decoy(answer)
        )
    }

    /// The lines of the solution that an error points at. One inside `input!` has that of the call.
    fn own_lines<'e>(&self, error: &'e Diagnostic) -> impl Iterator<Item = usize> + 'e {
        let last = self.draft.solution.lines().count();
        error.places().map(|place| place.line).filter(move |&line| line <= last)
    }

    /// Its lines, with the solution's own name for its own places.
    fn shown(&self, error: &Diagnostic) -> Vec<String> {
        let mut text = error.rendered.clone().unwrap_or_default();
        for line in self.own_lines(error).unique() {
            text = text.replace(&format!("{FILE_NAME}:{line}:"), &format!("{}:{line}:", self.name));
        }
        let text = text.replace(FILE_NAME, "<bundle>");
        text.lines().map(|line| format!("{line:.MAX_COLUMNS$}")).collect()
    }
}

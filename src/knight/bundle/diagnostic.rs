//! One of rustc's errors or warnings, as `--error-format=json` gives it.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::iter;

/// The file in which rustc is given the code.
pub const FILE_NAME: &str = "checked_bundle.rs";
/// Macros are followed twice as deep as rustc lets them go by default.
const MAX_DEPTH: usize = 256;

#[derive(Deserialize)]
pub struct Diagnostic {
    pub level: Level,
    code: Option<Code>,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
    /// All of it, as rustc would print it. A child has none.
    pub rendered: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[serde(alias = "error: internal compiler error")]
    Error,
    Warning,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Clone, Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    column_start: usize,
    is_primary: bool,
    /// An `Expansion`, if a macro wrote this code. They nest too deeply to be read by recursion.
    expansion: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Expansion {
    /// The macro's call.
    span: Span,
}

/// A place in the code that rustc was given. Lines and columns count from 1.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Diagnostic {
    /// Such as `E0432`.
    pub fn code(&self) -> Option<&str> {
        Some(&self.code.as_ref()?.code)
    }

    /// What it points at.
    pub fn place(&self) -> Option<Place> {
        self.places().next()
    }

    /// All that it points at, the earliest of its chief places first. Each is followed by the calls
    /// of the macros that wrote it.
    pub fn places(&self) -> impl Iterator<Item = Place> + '_ {
        let own = self.spans.iter().sorted_by_key(|span| (!span.is_primary, span.line_start));
        let spans = own.chain(self.children.iter().flat_map(|child| &child.spans));
        let with_calls =
            |span: &Span| iter::successors(Some(span.clone()), Span::call).take(MAX_DEPTH);
        spans
            .flat_map(with_calls)
            .filter(|span| span.file_name == FILE_NAME)
            .map(|span| Place { line: span.line_start, column: span.column_start })
    }
}

impl Span {
    fn call(&self) -> Option<Span> {
        let expansion: Expansion = serde_json::from_str(self.expansion.as_ref()?.get()).ok()?;
        Some(expansion.span)
    }
}

//! How a user's own tour program wants its input.

use crate::problems::{Case, Problem, Question, Task, TourTask};
use crate::verify::{Naming, Rules};
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use knight_oj::solver::{Board, Square};
use std::ops::RangeInclusive;

const MAX_SIDE: usize = 250;
const DEFAULT_TEMPLATE: &str = "{n} {row} {col}\n";
const PLACEHOLDERS: [&str; 3] = ["{n}", "{row}", "{col}"];

/// clap would print `{n}` as a new line, so an invisible "reset colours" code breaks it up.
const TEMPLATE_HELP: &str =
    "The text to send, with {\x1b[0mn}, {row}, {col}, and \\n for a new line \
    [default: {\x1b[0mn} {row} {col}]";

const INPUT_OFFER: &str =
    "--input TEMPLATE  the text to send, such as '{n}', '{row}\\n{col}' or '' for none";
const SIZE_OFFER: &str = "--size N          the only board that it takes, or a range such as 5-8";
const ONE_BASED_OFFER: &str = "--one-based       rows and columns count from 1";

#[derive(clap::Args)]
#[command(
    next_help_heading = "The input of a `tour` or `warnsdorff` program (each implies --loose)"
)]
pub struct Form {
    #[arg(help = TEMPLATE_HELP)]
    #[arg(long, value_name = "TEMPLATE", value_parser = parse_template, allow_hyphen_values = true)]
    input: Option<String>,
    /// The boards to try: N, or a range A-B, up to 250 [default: the problem's]
    #[arg(long, value_name = "SIZES", value_parser = parse_sizes)]
    size: Option<RangeInclusive<usize>>,
    /// Count {row} and {col} from 1
    #[arg(long)]
    one_based: bool,
}

fn parse_template(text: &str) -> Result<String> {
    for (start, _) in text.match_indices('{') {
        let rest = &text[start..];
        let placeholder = rest.split_inclusive('}').next().unwrap_or(rest);
        if !PLACEHOLDERS.contains(&placeholder) {
            bail!("unknown placeholder {placeholder:?}: use {}", PLACEHOLDERS.join(", "));
        }
    }
    ensure!(
        text.contains("{row}") == text.contains("{col}"),
        "a start needs both {{row}} and {{col}}"
    );
    let mut template = text.replace("\\n", "\n");
    if !template.ends_with('\n') {
        template.push('\n');
    }
    Ok(template)
}

fn parse_sizes(text: &str) -> Result<RangeInclusive<usize>> {
    let side = |word: &str| {
        let side = word.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
        side.with_context(|| format!("expected N or A-B, with sides from 1 to {MAX_SIDE}"))
    };
    let (smallest, largest) = text.split_once('-').unwrap_or((text, text));
    let sizes = side(smallest)?..=side(largest)?;
    ensure!(!sizes.is_empty(), "the smaller side has to come first");
    Ok(sizes)
}

impl Form {
    pub fn is_given(&self) -> bool {
        self.input.is_some() || self.size.is_some() || self.one_based
    }

    /// Offers the options that were not given, if any of them could still describe the input.
    pub fn unused_options(&self) -> Option<String> {
        let options = [
            (self.input.is_none(), INPUT_OFFER),
            (self.size.is_none(), SIZE_OFFER),
            (!self.one_based && self.has_start(), ONE_BASED_OFFER),
        ];
        let lines =
            options.iter().filter(|it| it.0).map(|(_, line)| format!("\n  {line}")).join("");
        let offer = format!("if the program reads its input in another form, describe it:{lines}");
        Some(offer).filter(|_| !lines.is_empty())
    }

    fn template(&self) -> &str {
        self.input.as_deref().unwrap_or(DEFAULT_TEMPLATE)
    }

    fn has_start(&self) -> bool {
        self.template().contains("{row}")
    }

    /// The ranges of N and, if the program takes a start, of its row and column from 0.
    pub fn ranges(&self, problem: &Problem) -> Result<Vec<RangeInclusive<usize>>> {
        let sizes = self.size.as_ref().unwrap_or(&problem.ranges[0]).clone();
        ensure!(
            self.template().contains("{n}") || sizes.start() == sizes.end(),
            "an --input without {{n}} needs a single --size, such as --size 8"
        );
        let lines = 0..=sizes.end() - 1;
        Ok(if self.has_start() { vec![sizes, lines.clone(), lines] } else { vec![sizes] })
    }

    pub fn text(&self, [n, row, col, _]: Case) -> String {
        let first = usize::from(self.one_based);
        let mut text = self.template().to_string();
        for (placeholder, value) in PLACEHOLDERS.iter().zip([n, row + first, col + first]) {
            text = text.replace(placeholder, &value.to_string());
        }
        text
    }

    pub fn question(&self, [n, row, col, _]: Case) -> Result<Question> {
        let mut rules = Rules::new(Board::new(n, n)?);
        if self.has_start() {
            rules.start = Some(Square::new(row, col));
        }
        if self.one_based {
            rules.naming = Naming::FromOne;
        }
        let task = TourTask { is_loose: true, ..TourTask::new(rules) };
        Ok(Question { task: Task::Tour(task), is_layout_judged: false })
    }
}

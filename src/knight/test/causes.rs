//! What is known of why a run failed, whatever the problem.

use super::worker::{Failure, Repeat};
use crate::system::meter::Program;
use crate::system::platform::STACK_OVERFLOW;
use crate::system::process::{Ending, Usage};
use crate::text::limit::head;
use indicatif::HumanCount;
use std::fs::File;
use std::path::Path;

pub const MORE_TIME: &str = "to allow more time, give --time-limit SECONDS";
const BY_CHANCE: &str = "the failure did not repeat: the same input then passed;\n\
    look for chance, such as random tie-breaks, or for unset memory or an index out of bounds";
const BY_A_FILE: &str = "it failed beside other runs, so the cause may instead be a fixed file \
    that they shared;\n\
    one in a subfolder, or outside this folder, is not watched";
const FREOPEN: &str =
    "a program that calls freopen looks for a file, and not at stdin or stdout;\n\
    if that is inside #ifndef ONLINE_JUDGE, compile it with -DONLINE_JUDGE";
const JAVA_HEAP: &str = "java lets garbage pile up where the machine has much memory;\n\
    limit its heap, as in `java -Xmx16m Main`";
const SMALL_STACK: &str = "that code is a stack overflow; Windows gives a program only 1 or 2 MiB \
    of stack, and a judge's stack is larger;\n\
    to get more with g++, add -Wl,--stack=268435456";

/// `right` is how many inputs the program had answered before.
pub fn of(failure: &Failure, program: Program, right: usize) -> Vec<&'static str> {
    let Failure { run, repeat, .. } = failure;
    let is_silent = run.ending == Ending::Success && run.stdout.trim_ascii().is_empty();
    let never_printed = right == 0 && run.stdout.trim_ascii().is_empty();
    let is_too_deep = matches!(run.ending, Ending::Crash(it) if it.code() == Some(STACK_OVERFLOW));
    let is_too_large = run.ending == Ending::MemoryLimit;
    let has_said_why =
        matches!(run.ending, Ending::Crash(_)) && !run.stderr.trim_ascii().is_empty();
    let is_java = Path::new(&program.words[0]).file_stem().is_some_and(|name| name == "java");
    let causes = [
        (*repeat != Repeat::Yes, BY_CHANCE),
        (*repeat == Repeat::NotWhenAlone, BY_A_FILE),
        (is_silent, "it printed nothing, and a judge reads stdout, not a file"),
        (is_too_deep, SMALL_STACK),
        (never_printed && !is_too_large && !has_said_why && holds_freopen(program), FREOPEN),
        (is_too_large && is_java, JAVA_HEAP),
        (is_too_large, "to allow more, give --memory-limit MB"),
    ];
    causes.into_iter().filter(|&(applies, _)| applies).map(|(_, cause)| cause).collect()
}

/// The program's file is the last that the command names, since an interpreter comes first.
fn holds_freopen(program: Program) -> bool {
    let file = program.words.iter().rfind(|word| Path::new(word).is_file());
    let start = file.and_then(|file| head(File::open(file).ok()?).ok());
    start.is_some_and(|bytes| String::from_utf8_lossy(&bytes).contains("freopen"))
}

/// Whether time ran out while the program was at work, and not asleep or waiting.
pub fn was_searching(failure: &Failure) -> bool {
    let Usage { clock, cpu, .. } = failure.run.usage;
    failure.run.ending == Ending::TimeLimit && cpu.is_none_or(|cpu| cpu >= clock / 10)
}

/// The note for a program that ran out of time, after it had answered so many smaller inputs.
pub fn more_time(failure: &Failure, right: usize) -> Option<String> {
    if failure.run.ending != Ending::TimeLimit {
        return None;
    }
    Some(match right {
        0 => MORE_TIME.to_string(),
        _ => format!("{}; {MORE_TIME}", were_right(right, "smaller")),
    })
}

/// Such as `3 smaller inputs were right`.
pub fn were_right(count: usize, kind: &str) -> String {
    match count {
        1 => format!("1 {kind} input was right"),
        _ => format!("{} {kind} inputs were right", HumanCount(count as u64)),
    }
}

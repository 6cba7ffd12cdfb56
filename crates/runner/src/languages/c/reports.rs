//! Reads what the instrumented binary printed.

use super::diagnostics::RENAMED;
use crate::{
    Clue, ClueKind,
    source::Source,
    syntax::{capture, regex},
};

/// Later findings mostly follow from the first.
const MAX_FINDINGS: usize = 3;

/// Begins the report of what ended the program. Its cause and its stack follow.
pub(super) const REPORT: &str = "ERROR: AddressSanitizer: ";

/// What the sanitizers saw, in order, and then what ended the program.
pub(super) fn findings(stderr: &str, source: &Source) -> Vec<Clue> {
    let stderr = stderr.replace(RENAMED, "");
    let undefined = regex(r"\bmain\.c(?:pp)?:(\d+):(?:\d+:)? runtime error: (.*)");
    let mut clues = Vec::new();
    let mut hashing_lines = Vec::new();
    for finding in undefined.captures_iter(&stderr) {
        let line = finding[1].parse().unwrap_or(0);
        let text = &finding[2];
        // A product that overflows is a hash function at work, and so is a sum on the same line.
        if text.contains("overflow") && text.contains(" * ") {
            hashing_lines.push(line);
        }
        if !hashing_lines.contains(&line) {
            clues.extend(source.clue(ClueKind::Sanitizer, line, text));
        }
    }
    clues.retain(|clue| !takes_an_end_address(source, clue.line));
    clues.dedup_by_key(|clue| clue.line);
    clues.truncate(MAX_FINDINGS);
    clues.extend(fatal_finding(&stderr, source));
    clues.dedup_by_key(|clue| (clue.line, clue.kind));
    clues
}

fn fatal_finding(stderr: &str, source: &Source) -> Option<Clue> {
    let (before, report) = stderr.split_once(REPORT)?;
    // Further stacks tell where the memory came from.
    let stack = report.split("\n\n").next()?;
    let line = capture(r"\bmain\.c(?:pp)?:([1-9]\d*)", stack)?;
    let line = line.parse().ok()?;
    let cause = report.split([' ', '\n', ':']).next()?;
    let last = |pattern: &str| Some(regex(pattern).captures_iter(before).last()?[1].to_owned());

    let library_assertion = last(r"[/\\]include[/\\].*([Aa]ssertion .*failed.*)");
    // The debug mode of an old GCC. Right programs fail some of its other checks.
    let debug_check = last(r"error:\s+(attempt\s+to\s+(?:subscript|access an\s+element)[^.]*)");
    let debug_check = debug_check.map(|text| regex(r"\s+").replace_all(&text, " ").into());
    let library_assertion = library_assertion.or(debug_check);
    let is_check = library_assertion.is_some() || cause == "ILL" || cause == "TRAP";
    if is_check && takes_an_end_address(source, line) {
        return None;
    }
    let (kind, text) = match (cause, library_assertion) {
        ("ABRT" | "ILL" | "TRAP", Some(assertion)) => (ClueKind::Sanitizer, assertion),
        ("ABRT", None) => {
            let exception =
                last(r"(?:throwing an instance of '|uncaught exception of type )([^'\n]*)");
            let reason = last(r"what\(\): +(.*)").or_else(|| last(r"(Assertion .*failed.*)"));
            let words: Vec<String> = exception.into_iter().chain(reason).collect();
            let text = Some(words.join(": ")).filter(|text| !text.is_empty());
            (ClueKind::Crash, text.unwrap_or("SIGABRT".into()))
        }
        // The trap of `-fsanitize=bounds`, or the one that GCC puts where a `return` is missing.
        ("ILL" | "TRAP", None) if source.line(line)?.contains('[') => {
            (ClueKind::Sanitizer, "index out of bounds".into())
        }
        ("SEGV" | "FPE" | "BUS" | "ILL" | "TRAP", _) => (ClueKind::Crash, format!("SIG{cause}")),
        ("stack-overflow", _) => (ClueKind::Crash, cause.into()),
        ("requested" | "out" | "allocator" | "memcpy-param-overlap", _) => return None,
        _ => {
            let mut text = cause.to_owned();
            if let Some(access) = capture(r"((?:READ|WRITE) of size \d+)", report) {
                text += &format!(": {access}");
            }
            if let Some(variable) = nearest_variable(report) {
                text += &format!(" near '{variable}'");
            }
            (ClueKind::Sanitizer, text)
        }
    };
    source.clue(kind, line, &text)
}

/// A faulty address can lie between two globals. On the stack, the report marks one variable.
fn nearest_variable(report: &str) -> Option<String> {
    let global = regex(r"located (\d+) bytes [a-z ]+ global variable '(\w+)'");
    let nearest = global
        .captures_iter(report)
        .min_by_key(|it| it[1].parse::<u64>().ok());
    nearest
        .map(|it| it[2].into())
        .or_else(|| capture(r"\) '(\w+)'.*<==", report))
}

/// Whether `line` is like `fill(&a[0][0], &a[N][0], 0)`, which only names the place past the end.
pub(super) fn takes_an_end_address(source: &Source, line: usize) -> bool {
    let range = regex(
        r"\b(fill|copy|\w*sort|reverse|\w+_element|accumulate|count|find|iota|\w+_bound)\s*\([^;]*,\s*&?\s*\w+\s*\[",
    );
    source.line(line).is_some_and(|code| range.is_match(code))
}

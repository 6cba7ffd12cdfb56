//! Reads what the instrumented binary printed.

use std::collections::BTreeSet;

use super::clash::RENAMED;
use crate::{Clue, ClueKind, source::Source, syntax::regex};

/// Later findings mostly follow from the first.
const MAX_FINDINGS: usize = 3;

const BARE_STACK: &str = "coach-stack ";
const SAMPLE: &str = "coach-sample\n";
const REPORT: &str = "ERROR: AddressSanitizer: ";

/// What the sanitizers saw, in order, and then what ended the program.
pub(super) fn findings(stderr: &str, copy: &str, source: &Source) -> Vec<Clue> {
    let stderr = stderr.replace(RENAMED, "");
    let undefined = regex(&format!(
        r"\b{}:(\d+):(?:\d+:)? runtime error: (.*)",
        regex_lite::escape(copy)
    ));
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

    if let Some(last) = fatal_finding(&stderr, copy, source)
        && !clues
            .iter()
            .any(|clue| (clue.line, clue.kind) == (last.line, last.kind))
    {
        clues.push(last);
    }
    clues
}

fn fatal_finding(stderr: &str, copy: &str, source: &Source) -> Option<Clue> {
    let (before, report) = stderr.split_once(REPORT)?;
    // Further stacks tell where the memory came from.
    let stack = report.split("\n\n").next()?;
    let (line, _) = users_frame(stack, copy)?;
    let cause = report.split([' ', '\n', ':']).next()?;
    let last = |pattern: &str| Some(regex(pattern).captures_iter(before).last()?[1].to_owned());

    let library_assertion = last(r"[/\\]include[/\\].*[Aa]ssertion (.*failed.*)");
    // The debug mode of an old GCC. Right programs fail some of its other checks.
    let debug_check = last(r"error: (attempt to\s+(?:subscript|access an\s+element)[^.]*)");
    let library_assertion = library_assertion
        .map(|text| format!("Assertion {text}"))
        .or(debug_check.map(|text| regex(r"\s+").replace_all(&text, " ").into()));
    let (kind, text) = match (cause, library_assertion) {
        ("ABRT" | "ILL" | "TRAP", Some(_)) if takes_an_end_address(source, line) => return None,
        ("ABRT" | "ILL" | "TRAP", Some(assertion)) => (ClueKind::Sanitizer, assertion),
        ("ABRT", None) => {
            let exception =
                last(r"(?:throwing an instance of '|uncaught exception of type )([^'\n]*)");
            let reason = last(r"what\(\): +(.*)").or_else(|| last(r"(Assertion .*failed.*)"));
            let words: Vec<String> = exception.into_iter().chain(reason).collect();
            (
                ClueKind::Crash,
                if words.is_empty() {
                    "SIGABRT".into()
                } else {
                    words.join(": ")
                },
            )
        }
        // The trap of `-fsanitize=bounds`, or the one that GCC puts where a `return` is missing.
        ("ILL" | "TRAP", None) if source.text.lines().nth(line - 1)?.contains('[') => {
            if takes_an_end_address(source, line) {
                return None;
            }
            (ClueKind::Sanitizer, "index out of bounds".into())
        }
        ("SEGV" | "FPE" | "BUS" | "ILL" | "TRAP", _) => (ClueKind::Crash, format!("SIG{cause}")),
        ("stack-overflow", _) => (ClueKind::Crash, cause.into()),
        ("requested" | "out" | "allocator" | "memcpy-param-overlap", _) => return None,
        _ => {
            let variable =
                regex(r"(?:global variable '|\) ')(\w+)'(?: defined|.*<==)").captures(report);
            let access = regex(r"(READ|WRITE) of size \d+").find(report);
            let mut text = cause.to_owned();
            if let Some(access) = access {
                text += &format!(": {}", access.as_str());
            }
            if let Some(variable) = variable {
                text += &format!(" near '{}'", &variable[1]);
            }
            (ClueKind::Sanitizer, text)
        }
    };
    source.clue(kind, line, &text)
}

/// Whether `line` is like `fill(&a[0][0], &a[N][0], 0)`, which only names the place past the end.
pub(super) fn takes_an_end_address(source: &Source, line: usize) -> bool {
    let range = regex(
        r"\b(fill|copy|\w*sort|reverse|\w+_element|accumulate|count|find|iota|\w+_bound)\s*\([^;]*,\s*&?\s*\w+\s*\[",
    );
    let code = source.text.lines().nth(line.wrapping_sub(1));
    code.is_some_and(|code| range.is_match(code))
}

/// The line and the function of the user's innermost frame in each sample.
pub(super) fn samples(stderr: &str, copy: &str) -> Vec<(usize, String)> {
    let stacks = stderr.split(SAMPLE).skip(1);
    stacks
        .filter_map(|stack| users_frame(stack, copy))
        .collect()
}

fn users_frame(stack: &str, copy: &str) -> Option<(usize, String)> {
    let marker = format!("{copy}:");
    let mut frames = stack
        .lines()
        .filter(|line| line.trim_start().starts_with('#'));
    let (function, place) =
        frames.find_map(|frame| frame.split_once(" in ")?.1.split_once(&marker))?;
    let line = place
        .split(|letter: char| !letter.is_ascii_digit())
        .next()?
        .parse()
        .ok()?;
    let name = function.split(['(', ' ']).next()?.replace(RENAMED, "");
    Some((line, name)).filter(|_| line > 0)
}

/// Each address in a stack of `probe.c`, once.
pub(super) fn bare_addresses(stderr: &str) -> Vec<&str> {
    let stacks = stderr
        .lines()
        .filter_map(|line| line.strip_prefix(BARE_STACK));
    let addresses: BTreeSet<&str> = stacks.flat_map(|stack| stack.split(' ').skip(1)).collect();
    addresses.into_iter().collect()
}

/// `places` is what `addr2line` said of the sorted `addresses`: a function and a place for each.
pub(super) fn with_places(stderr: &str, addresses: &[&str], places: &str) -> String {
    let places: Vec<&str> = places.lines().collect();
    let mut text = String::new();
    for line in stderr.lines() {
        let Some(stack) = line.strip_prefix(BARE_STACK) else {
            text += &format!("{line}\n");
            continue;
        };
        let mut words = stack.split(' ');
        match words.next().unwrap_or_default() {
            "sample" => text += SAMPLE,
            cause => text += &format!("{REPORT}{}\n", cause.trim_start_matches("SIG")),
        }
        for index in words.filter_map(|address| addresses.binary_search(&address).ok()) {
            if let Some([function, place]) = places.get(2 * index..2 * index + 2) {
                text += &format!("# in {function} {place}\n");
            }
        }
    }
    text
}

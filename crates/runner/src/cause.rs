//! Recognises the findings that have a sentence of their own.

use crate::{
    Cause,
    CauseId::{self, *},
    Language,
    syntax::{Code, regex},
};

/// A row is a cause, and a pattern of the words that tools have for it. Its groups are the values.
/// The first row that matches counts.
#[rustfmt::skip]
const FINDINGS: [(CauseId, &str); 14] = [
    (IndexOutOfBounds, r"index (?<index>-?\d+) out of bounds for type '[^\[]*\[(?<size>\d+)\]"),
    (IndexOutOfBounds, r"Index (?<index>-?\d+) out of bounds for length (?<size>\d+)"),
    (IndexOutOfBounds, r"the len is (?<size>\d+) but the index is (?<index>\d+)"),
    (IndexOutOfBounds, r"\(which is (?<index>\d+)\) >= .*\(which is (?<size>\d+)\)"),
    (IndexOutOfBounds, r"subscript (?<index>-?\d+) is \w+ array bounds of '[^\[]*\[(?<size>\d+)\]"),
    (EmptyContainer, r"[Aa]ssertion '?!(this->)?empty\(\)|pop from (an )?empty|in an empty container"),
    (OutOfBounds, r"index out of (bounds|range)|IndexOutOfBounds|out-of-bounds index|buffer-(over|under)flow|__n < .*size\(\)"),
    (MissingReturn, r"end of a value-returning function|no return statement|does not return a value"),
    (Uninitialised, r"'(?<name>\w+)' (is|may be) (used )?uninitialized"),
    (UnsetValue, r"load of value \d+, which is not a valid value"),
    (IntegerOverflow, r"signed integer overflow"),
    (DivisionByZero, r"SIGFPE|ZeroDivisionError|(division|divide|/) by zero"),
    (StackOverflow, r"stack-overflow|StackOverflowError|RecursionError|Maximum call stack"),
    (UseAfterFree, r"heap-use-after-free"),
];

/// Characters that come along when code is copied from a page, and that an editor does not show.
const INVISIBLE: &str = r"[\x00-\x08\x0E-\x1F\x7F-\xA0\xAD\x{115F}\x{1160}\x{2000}-\x{200F}\x{2028}-\x{202F}\x{205F}-\x{2069}\x{3000}\x{3164}\x{FE0F}\x{FEFF}]";

/// The cause of a crash, a warning or a sanitizer's finding, from its `text`.
pub(crate) fn of(text: &str) -> Option<Cause> {
    FINDINGS.into_iter().find_map(|(id, pattern)| {
        let found = regex(pattern).captures(text)?;
        let value = |name| Some((name, found.name(name)?.as_str().into()));
        let values = Vec::from_iter(["index", "size", "name"].into_iter().filter_map(value));
        Some(Cause { id, values })
    })
}

/// Whether a run's standard error says that it was not allowed to write.
pub(crate) fn was_forbidden(stderr: &str) -> bool {
    regex("Permission denied|AccessDeniedException|EACCES").is_match(stderr)
}

/// Whether a compiler's or a linker's `output` says that there is no `main`.
pub(crate) fn misses_main(output: &str) -> bool {
    let words =
        r#"(?i)undefined \w+:? (to .)?(win)?main\b|"_main", ref|LNK1561|LNK2019.*\bmain\b|E0601"#;
    regex(words).is_match(output)
}

/// An invisible character on the line of a compile error, or in a name that its `message` quotes.
pub(crate) fn invisible(
    source: &str,
    language: Language,
    error_line: usize,
    message: &str,
) -> Option<Cause> {
    let code = Code::new(source, language);
    let ends_a_name = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
    let words: Vec<_> = message.split(ends_a_name).collect();
    code.find_all(INVISIBLE).into_iter().find_map(|at| {
        let (before, after) = (&source[..at.start], &source[at.end..]);
        let character = source[at.clone()].chars().next()?;
        let start = before.rsplit(ends_a_name).next()?;
        let name = start.to_owned() + after.split(ends_a_name).next()?;
        let line = code.line_of(at.start);
        let is_quoted = !name.is_empty() && words.contains(&name.as_str());
        // JavaScript takes any kind of space.
        let is_allowed = language == Language::JavaScript && character.is_whitespace();
        if is_allowed || (line != error_line && !is_quoted) {
            return None;
        }
        let column = before.rsplit('\n').next()?.chars().count() + 1;
        let known_as = match character {
            '\u{A0}' => " NO-BREAK SPACE",
            '\u{200B}' => " ZERO WIDTH SPACE",
            '\u{3000}' => " IDEOGRAPHIC SPACE",
            _ => "",
        };
        let character = format!("U+{:04X}{known_as}", u32::from(character));
        let values = vec![
            ("character", character),
            ("line", line.to_string()),
            ("column", column.to_string()),
        ];
        Some(Cause {
            id: InvisibleCharacter,
            values,
        })
    })
}

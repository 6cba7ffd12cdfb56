//! A program's output, cut to a length that can be read.

use itertools::Itertools;

use crate::{text, words::Text};

const MAX_LINE_CHARS: usize = 200;
const MAX_PRINTED_CHARS: usize = 2_000;

/// `text` whole if it has at most `most` lines. Else its start, and its end, where the answer or
/// the error is.
pub(crate) fn both_ends(text: &str, most: usize) -> String {
    let mut lines = text.trim_end().lines().map(clip).collect_vec();
    if lines.len() > most {
        let left_out = most.div_ceil(2)..lines.len() - (most - 1) / 2;
        lines.splice(left_out, ["...".to_owned()]);
    }
    lines.join("\n")
}

/// What a program printed, in at most so many `lines`. No line is cut, unless it would fill a screen.
pub(crate) fn prints(text: &str, most: usize) -> Text {
    let whole = |line| Text::from(&*console::truncate_str(line, MAX_PRINTED_CHARS, "..."));
    let mut lines = text.trim_end().lines().map(whole).collect_vec();
    if lines.len() > most {
        let left_out = most.div_ceil(2)..lines.len() - (most - 1) / 2;
        lines.splice(
            left_out.clone(),
            [text!("lines-left-out", lines = left_out.len())],
        );
    }
    Text::Joined(lines, "\n")
}

/// The first `most` lines of `text`.
pub(crate) fn start(text: &str, most: usize) -> String {
    let mut lines = text.trim().lines();
    let first = lines.by_ref().take(most).map(clip).join("\n");
    if lines.next().is_some() {
        first + "\n..."
    } else {
        first
    }
}

pub(crate) fn clip(line: &str) -> String {
    let line = line.trim_end();
    match line.char_indices().nth(MAX_LINE_CHARS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

#[test]
fn a_long_text_keeps_its_first_and_last_lines() {
    assert_eq!(both_ends("1\n2\n3\n", 3), "1\n2\n3");
    assert_eq!(both_ends("1\n2\n3\n4\n5\n6\n", 4), "1\n2\n...\n6");
    assert_eq!(start("1\n2\n3\n", 2), "1\n2\n...");
}

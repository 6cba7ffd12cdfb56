//! A program's output, cut to a length that can be read.

use itertools::Itertools;

const MAX_LINE_CHARS: usize = 200;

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

/// The start of `line` that fits into so many `columns`.
pub(crate) fn within(line: &str, columns: usize) -> String {
    console::truncate_str(line, columns, "~").into()
}

#[test]
fn a_long_text_keeps_its_first_and_last_lines() {
    assert_eq!(both_ends("1\n2\n3\n", 3), "1\n2\n3");
    assert_eq!(both_ends("1\n2\n3\n4\n5\n6\n", 4), "1\n2\n...\n6");
    assert_eq!(start("1\n2\n3\n", 2), "1\n2\n...");
}

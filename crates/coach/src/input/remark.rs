//! Finds a remark after the data of a line, as in `9 0 1 // answer 4`.
//!
//! A cell too many must never pass for a remark, so a remark starts with a comment marker, an
//! arrow or a real word.

use super::{
    format::Format,
    labels::{self, strip_arrow},
    line::Line,
};

/// A line in two parts.
#[derive(Clone, Copy)]
pub(super) struct Remarked<'a> {
    pub(super) data: Line<'a>,
    pub(super) remark: Line<'a>,
}

/// Splits `line` if it has a remark. Without a marker before the remark, the data must be complete.
pub(super) fn split<'a>(
    line: Line<'a>,
    format: &Format,
    is_complete: impl Fn(Line<'a>) -> bool,
) -> Option<Remarked<'a>> {
    let word = line.words().find(|word| !format.is_data_word(word.text))?;
    let is_in_data = |c: char| c.is_ascii_digit() || format.is_cell(c);
    let after_data = word.text.trim_start_matches(is_in_data);
    let first = if has_marker(after_data) {
        word.part(after_data)
    } else {
        word
    };
    let (mut data, mut remark) = line.split_before(first);
    // Where `#` is a cell, the one that opens a comment was taken for data.
    if !is_complete(data)
        && let Some(last) = data.words().last()
        && last.text == "#"
        && is_complete(line.split_before(last).0)
    {
        (data, remark) = line.split_before(last);
    }
    let is_accepted = if data.text.is_empty() {
        false
    } else if has_marker(remark.text) {
        true
    } else {
        is_complete(data) && is_remark(remark.text) && !is_markdown_heading(data, remark)
    };
    is_accepted.then_some(Remarked { data, remark })
}

/// Whether `text`, which follows data on its line, is surely not more data.
pub(super) fn is_remark(text: &str) -> bool {
    if has_marker(text) {
        return true;
    }
    if text.starts_with('#') {
        let comment = text.trim_start_matches(['#', ' ']);
        if comment.starts_with(|c: char| c.is_ascii_digit()) {
            return true;
        }
    }
    let word = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let mut letters = word.chars().take_while(|c| c.is_alphabetic());
    let is_cells = |word: &str| word.contains(['#', '.']) && word.len() > 1 && !word.ends_with('.');
    let first_word = word.split_ascii_whitespace().next().unwrap_or_default();
    match letters.next() {
        Some(letter) if letter.is_ascii() => letters.next().is_some() && !is_cells(first_word),
        Some(_) => true,
        None => false,
    }
}

/// Whether `text` starts with the mark of a comment, an arrow, or the end of a code span.
pub(super) fn has_marker(text: &str) -> bool {
    const MARKERS: [&str; 7] = ["//", "/*", "*/", "<-", "←", "= ", "`"];
    strip_arrow(text).is_some() || MARKERS.iter().any(|marker| text.starts_with(marker))
}

/// `### Output` must not stand in for a missing row of three walls.
fn is_markdown_heading(data: Line<'_>, remark: Line<'_>) -> bool {
    let is_hashes = data.text.len() <= 6 && data.text.bytes().all(|byte| byte == b'#');
    is_hashes && !remark.text.starts_with(['#', '(']) && labels::read(remark.text).claims.is_empty()
}

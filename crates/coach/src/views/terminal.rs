//! Writing for people: colours, wrapping, and keeping users' text harmless.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const BAD: Style = AnsiColor::BrightRed.on_default().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const HINT: Style = AnsiColor::Cyan.on_default().bold();

/// The columns that text is laid out for.
pub(crate) const WIDTH: usize = 80;
/// The columns that the label of a [`field`] takes.
const MARGIN: usize = 14;

/// `text` as lines that fit, the first after `lead` and the others aligned with it.
pub(crate) fn paragraph(lead: &str, text: &str) -> String {
    let indent = " ".repeat(display_width(lead));
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    // A no-break space keeps a cell such as `(2, 3)` on one line.
    let mut glued = String::with_capacity(text.len());
    for (index, word) in text.split(' ').enumerate() {
        let ends_a_cell = word.trim_start_matches(char::is_numeric).starts_with(')');
        if glued.ends_with(',') && ends_a_cell {
            glued.push('\u{a0}');
        } else if index > 0 {
            glued.push(' ');
        }
        glued.push_str(word);
    }
    textwrap::fill(&glued, options).replace('\u{a0}', " ") + "\n"
}

/// A line of a report: a label in the margin, and its text.
pub(crate) fn field(label: &str, text: &str) -> String {
    paragraph(&margin(label), text)
}

pub(crate) fn margin(label: &str) -> String {
    format!("{BOLD}{}{BOLD:#}", padded(label, MARGIN))
}

/// `text` and the spaces that make it `width` columns wide. Hangul takes two a syllable.
pub(crate) fn padded(text: &str, width: usize) -> String {
    let spaces = width.saturating_sub(display_width(text));
    format!("{text}{:spaces$}", "")
}

/// How many rows `text` takes on the screen, where a long line takes several.
pub(crate) fn rows(text: &str) -> usize {
    let rows = |line| display_width(line).div_ceil(WIDTH).max(1);
    text.lines().map(rows).sum()
}

/// `text` with the characters that would steer a terminal spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        match c {
            '\n' | '\t' => safe.push(c),
            _ if c.is_control() => safe.extend(c.escape_default()),
            _ => safe.push(c),
        }
    }
    safe
}

/// A path as messages show it, on one line.
pub(crate) fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy()).replace('\n', "\\n")
}

#[test]
fn escape_sequences_are_spelled_out() {
    assert_eq!(printable("a\x1b[2J\r\n답\r"), "a\\u{1b}[2J\n답\\r");
}

#[test]
fn hangul_is_two_columns_wide() {
    assert_eq!(padded("정답", 6), "정답  ");
    assert_eq!(rows(&"가".repeat(41)), 2);
    assert_eq!(paragraph("", &"가나다 ".repeat(12)).lines().count(), 2);
}

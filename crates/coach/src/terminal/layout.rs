//! Colours, and text that fits the screen.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const BAD: Style = AnsiColor::BrightRed.on_default().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const HINT: Style = AnsiColor::Cyan.on_default().bold();

/// The columns that text is laid out for.
pub(crate) const WIDTH: usize = 80;
/// The columns that a label in the margin takes.
pub(super) const MARGIN: usize = 14;

/// `text` as lines that fit, the first after `lead` and the others aligned with it.
pub(crate) fn paragraph(lead: &str, text: &str) -> String {
    wrapped(lead, text, WIDTH)
}

/// The same within so many `columns`.
pub(crate) fn wrapped(lead: &str, text: &str, columns: usize) -> String {
    let indent = " ".repeat(display_width(lead));
    let options = textwrap::Options::new(columns)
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

/// How many rows `text` takes on a screen with so many `columns`.
pub(crate) fn height(text: &str, columns: usize) -> usize {
    let rows = text
        .lines()
        .map(|line| display_width(line).div_ceil(columns).max(1));
    rows.sum()
}

pub(crate) fn margin(label: &str) -> String {
    format!("{BOLD}{}{BOLD:#} ", padded(label, MARGIN - 1))
}

/// `text` and the spaces that make it `width` columns wide. Hangul takes two a syllable.
pub(crate) fn padded(text: &str, width: usize) -> String {
    let spaces = width.saturating_sub(display_width(text));
    format!("{text}{:spaces$}", "")
}

/// Columns of lines side by side, as many to a row as fit. Each row follows an empty line.
pub(crate) fn side_by_side(columns: &[Vec<String>]) -> String {
    let widths = columns.iter().flatten().map(|line| display_width(line));
    let width = widths.max().unwrap_or(0) + 2;
    let mut text = String::new();
    for row in columns.chunks((WIDTH / width).max(1)) {
        text.push('\n');
        for index in 0..row.iter().map(Vec::len).max().unwrap_or(0) {
            let piece = |lines: &Vec<String>| padded(lines.get(index).map_or("", |it| it), width);
            text += &format!(
                "  {}\n",
                trim_end(&String::from_iter(row.iter().map(piece)))
            );
        }
    }
    text
}

/// Drops trailing spaces, also those before a closing colour code.
fn trim_end(line: &str) -> String {
    let reset = format!("{BOLD:#}");
    match line.trim_end().strip_suffix(&reset) {
        Some(styled) => format!("{}{reset}", styled.trim_end()),
        None => line.trim_end().into(),
    }
}

#[test]
fn hangul_is_two_columns_wide() {
    assert_eq!(padded("정답", 6), "정답  ");
    assert_eq!(paragraph("", &"가나다 ".repeat(12)).lines().count(), 2);
}

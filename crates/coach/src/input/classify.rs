//! Tells data from prose, on a line between two cases.
//!
//! Only prose may be skipped. Damaged data is still data, so that it gets an error.

use super::{
    format::Format,
    labels::{self, Rank, split_number, strip_arrow},
    line::{Line, integer},
    remark,
};

/// So many numbers and cells in a row are a case, whatever stands around them.
const LONG_RUN: usize = 8;

/// Whether `line` holds something of a case.
pub(super) fn is_data(line: Line<'_>, format: &Format) -> bool {
    let body = line.body().text;
    if is_row(line.text, format) || starts_flat_case(body, format) || holds_data(body, format) {
        return true;
    }
    // A long comment does not outweigh the data before it.
    match remark::split(line, format, |_| false) {
        Some(split) if split.remark.text.starts_with('/') => is_data(split.data, format),
        _ => false,
    }
}

/// Whether `line` may be skipped: it holds no data, or only a claim with an aside.
pub(super) fn is_prose(line: Line<'_>, format: &Format) -> bool {
    if !is_data(line, format) || is_ellipsis(line) {
        return true;
    }
    let aside = labels::read(line.body().text).aside;
    if aside.is_empty() {
        return false;
    }
    let (claim, _) = line.body().split_before(line.part(aside));
    !is_data(claim, format) && is_aside(aside, format)
}

/// The 4 of `4 (not 3)`, unless the aside itself claims the right answer.
pub(super) fn number_with_aside(line: Line<'_>, format: &Format) -> Option<i64> {
    let (value, aside) = split_number(line.body().text)?;
    let aside = aside.trim_start();
    let has_own_claim = labels::read(aside)
        .claims
        .iter()
        .any(|it| it.rank == Rank::Right);
    (is_set_apart(aside) && is_aside(aside, format) && !has_own_claim).then_some(value)
}

fn is_set_apart(aside: &str) -> bool {
    aside.starts_with('(') || remark::has_marker(aside)
}

/// Whether `text`, which follows a claimed answer, only comments on it: `(6 - 3 + 11)`.
fn is_aside(text: &str, format: &Format) -> bool {
    let most_numbers = if is_set_apart(text) { LONG_RUN } else { 3 };
    let mut run = Run::default();
    let mut rest = text;
    while let Some((piece, after)) = next_piece(rest, true) {
        rest = after;
        run = run.extended(piece, format);
        if run.is_case() || run.numbers > most_numbers {
            return false;
        }
    }
    !text.starts_with(|c: char| c.is_ascii_digit())
}

/// The marks of a list or a string in a program.
pub(super) fn is_literal_mark(c: char) -> bool {
    matches!(
        c,
        '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'' | ',' | ';'
    )
}

/// `...`, which is also a row of floor.
pub(super) fn is_ellipsis(line: Line<'_>) -> bool {
    let body = line.body().text;
    line.hashes() <= 1 && !body.is_empty() && body.bytes().all(|byte| b". ".contains(&byte))
}

/// Cells alone, or in a literal, or around one slip of the finger.
fn is_row(text: &str, format: &Format) -> bool {
    let symbols = text
        .chars()
        .filter(|&c| !c.is_whitespace() && !is_literal_mark(c));
    let is_cell = |symbol: Option<char>| symbol.is_some_and(|c| format.is_cell(c));
    if !is_cell(symbols.clone().next()) || !is_cell(symbols.clone().next_back()) {
        return false;
    }
    if symbols.clone().all(char::is_alphabetic) && symbols.clone().any(char::is_lowercase) {
        return false;
    }
    let slips = symbols.clone().filter(|&c| !format.is_cell(c));
    match symbols.take(4).count() {
        0 | 1 => false,
        2 => text.contains('.'),
        3 => slips.count() == 0,
        _ => slips.take(2).count() <= 1,
    }
}

/// Sizes, and cells after them.
fn starts_flat_case(text: &str, format: &Format) -> bool {
    let mut words = text.split_ascii_whitespace().enumerate();
    match words.find(|(_, word)| integer(word).is_none()) {
        Some((numbers, word)) => numbers >= 2 && word.starts_with(|c| format.cells.contains(c)),
        None => false,
    }
}

/// Whether `text` is mostly numbers, or has the rows of a case anywhere in it.
pub(super) fn holds_data(text: &str, format: &Format) -> bool {
    // The cells of a route, or of a sentence, are not the numbers of a case.
    let is_route = has_inner_arrow(text);
    let is_list = text.contains("),") || text.matches('(').count() == 1;
    let skips_tuples = text.contains('(')
        && !text.contains("((")
        && (is_route || !is_list || text.contains(char::is_alphabetic));

    let mut numbers = 0;
    let mut others = 0;
    let mut most_in_a_run = 0;
    let mut run = Run::default();
    let mut rest = text;
    while let Some((piece, after)) = next_piece(rest, skips_tuples) {
        rest = after;
        if integer(piece).is_some() {
            numbers += 1;
        } else {
            others += 1;
        }
        run = run.extended(piece, format);
        if run.is_case() {
            return true;
        }
        most_in_a_run = most_in_a_run.max(run.numbers);
    }
    let is_mostly_numbers = numbers >= 2 && numbers > others;
    // `1 1 -> 1 2` is a move, but `1 1 -> 2` is a row with an answer.
    let is_between_cells = is_route && most_in_a_run <= run.numbers.clamp(1, 2);
    is_mostly_numbers && !is_between_cells
}

fn has_inner_arrow(text: &str) -> bool {
    let mut starts = text.match_indices(['-', '=', '→', '⇒', '➡']);
    starts.any(|(start, _)| start > 0 && strip_arrow(&text[start..]).is_some())
}

/// The next word, and the text after it. A literal's marks and its `\n` part words as spaces do.
/// `5,000` is one word, and with `skips_tuples` so is `(1, 2)`.
fn next_piece(text: &str, skips_tuples: bool) -> Option<(&str, &str)> {
    let is_gap = |c: char| matches!(c, ' ' | '\t' | '\\') || is_literal_mark(c);
    let start = text.find(|c| !is_gap(c))?;
    let (gap, mut text) = text.split_at(start);
    if gap.ends_with('\\') {
        text = text.strip_prefix('n').unwrap_or(text);
    }
    if skips_tuples && gap.trim_end().ends_with('(') {
        let after = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',' || c == ' ');
        if after.starts_with(')') && text[..text.len() - after.len()].contains(',') {
            return Some(after.split_at(1));
        }
    }
    let (piece, rest) = text.split_at(text.find(is_gap).unwrap_or(text.len()));
    match split_number(text) {
        Some((_, after)) if after.len() < rest.len() => Some((piece, after)),
        _ => Some((piece, rest)),
    }
}

/// Numbers and cells that stand next to each other.
#[derive(Clone, Copy, Default)]
struct Run {
    words: usize,
    numbers: usize,
    /// Words that can only be rows: `#.R#` or `010`, but not `100`, `...` or `rob`.
    rows: usize,
    /// Whether one of the rows has two kinds of cell, as a decoration does not.
    has_mixed_row: bool,
}

impl Run {
    fn extended(mut self, word: &str, format: &Format) -> Self {
        if word == "/" || word == "|" {
            return self;
        }
        if !format.is_data_word(word) {
            return Self::default();
        }
        self.words += 1;
        let is_number = integer(word).is_some();
        let is_padded = word.starts_with('0') && word.chars().all(|c| format.is_cell(c));
        if word.len() >= 3 && (is_padded || !is_number && word.contains(|c| c != '.')) {
            self.rows += 1;
            self.has_mixed_row |= word.bytes().any(|byte| byte != word.as_bytes()[0]);
        } else if is_number {
            self.numbers += 1;
        }
        self
    }

    fn is_case(self) -> bool {
        self.words >= LONG_RUN
            || self.rows >= 1 && self.numbers >= 2
            || self.rows >= 2 && (self.has_mixed_row || self.numbers >= 1)
    }
}

#[cfg(test)]
mod tests {
    use super::{Format, Line};

    const WALLS: Format = Format {
        sizes: 2,
        cells: "#.ORB",
        confusions: &[],
    };

    fn is_data(text: &str) -> bool {
        super::is_data(Line::new(1, 0, text), &WALLS)
    }

    #[test]
    fn damaged_data_is_data() {
        for text in [
            "0 0 x",
            "[0, 9],",
            "(1, 2),",
            "# 5 6",
            "#..x#",
            "\"#.R#\",",
            "# . . #",
            "###",
            "#.",
            "RBO",
            "1 3 RBO",
            "1 2 2 2 -> 14",
            "3 0 -> 1",
            "0 1 // a row with a long comment",
            "this is the one on which it fails: 3 5 ##### #OR",
            "rows ##### #ORB# #####",
            "rows ##### / #ORB# / #####",
            r#"text = "3 5\n#####\n#ORB#\n#####""#,
        ] {
            assert!(is_data(text), "{text}");
        }
    }

    #[test]
    fn remarks_are_prose() {
        for text in [
            "-----",
            "### 반례",
            "### 예제 1 ###",
            "예제 입력 1  복사",
            "Case 1 of 2",
            "rob",
            "1)",
            "#",
            "정답: 1,000,000",
            "(1, 1) -> (1, 2)",
            "(1, 1) - (1, 2)",
            "1,1 → 1,2 → 2,2",
            "경로: (1, 1), (1, 2), (2, 2), (3, 2), (3, 3)",
            "the row #.R.# is the odd one",
        ] {
            assert!(!is_data(text), "{text}");
        }
    }
}

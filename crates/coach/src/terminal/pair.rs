//! A case that a program gets wrong beside its twin, with what differs marked.

use itertools::Itertools;
use textwrap::core::display_width;

use super::layout::{BAD, BOLD, DIM, MARGIN, WIDTH, margin, padded};
use crate::words::{Text, Words};

/// A case under a label, with the cells and numbers in which it differs from another.
pub(crate) struct Marked {
    pub(crate) label: &'static str,
    pub(crate) lines: Vec<MarkedLine>,
    /// The right answer and the program's, each after its label.
    pub(crate) answers: [(&'static str, Text); 2],
}

pub(crate) struct MarkedLine {
    /// Each cell or number, and whether it differs.
    pub(crate) pieces: Vec<(String, bool)>,
    /// What stands between them.
    pub(crate) gap: &'static str,
}

/// The lines of `case`, compared with those of `other`. A line or a cell that `other` lacks is marked
/// as a whole. Where `other` has a line more, `case` gets an empty one, so that the rows line up.
pub(crate) fn compare(case: &str, other: &str) -> Vec<MarkedLine> {
    let [case, other] = [case, other].map(|text| text.lines().collect_vec());
    let rows = case.len().max(other.len());
    let (own, others) = (lined_up(&case, &other), lined_up(&other, &case));
    let line = |index: usize| {
        let (pieces, others) = (pieces_of(own[index]), pieces_of(others[index]));
        let others = lined_up(&others, &pieces);
        let differs = pieces.iter().zip(others).map(|(one, other)| *one != other);
        MarkedLine {
            pieces: pieces.iter().map(|&it| it.into()).zip(differs).collect(),
            gap: if own[index].contains(' ') { " " } else { "" },
        }
    };
    (0..rows).map(line).collect()
}

fn pieces_of(line: &str) -> Vec<&str> {
    if line.contains(' ') || line.parse::<u32>().is_ok() {
        line.split(' ').collect()
    } else {
        line.split_inclusive(|_| true).collect()
    }
}

/// `items`, with a gap of empty ones where `longer` has more. The gap stands before their common end.
fn lined_up<'a>(items: &[&'a str], longer: &[&str]) -> Vec<&'a str> {
    let alike = items
        .iter()
        .rev()
        .zip(longer.iter().rev())
        .take_while(|(one, other)| one == other)
        .count();
    let (start, end) = items.split_at(items.len() - alike);
    [
        start,
        &vec![""; longer.len().saturating_sub(items.len())],
        end,
    ]
    .concat()
}

/// The two side by side, with at most so many `rows` of each case. Each answer is under its case.
pub(super) fn text(pair: &[Marked; 2], rows: usize, words: &Words) -> String {
    let [left, right] = pair.each_ref().map(|marked| marked.column(rows, words));
    let width = left
        .iter()
        .chain(&right)
        .map(|line| display_width(line))
        .max()
        .unwrap_or(0)
        + 3;
    let side_by_side = |label: &str, left: &str, right: &str| {
        let line = format!("{}{}{right}", margin(label), padded(left, width));
        format!("{}\n", line.trim_end())
    };
    let mut text = String::new();
    for lines in left.iter().zip_longest(&right) {
        let (left, right) = lines.map_any(String::as_str, String::as_str).or("", "");
        text += &side_by_side("", left, right);
    }
    for ((label, left), (_, right)) in pair[0].answers.iter().zip(&pair[1].answers) {
        let [left, right] =
            [left, right].map(|it| format!(" {} ", words.say(it).replace('\n', " ")));
        text += &side_by_side(&words.get(label), &left, &right);
    }
    text
}

impl Marked {
    /// A case that is too long keeps its start, and the lines that differ.
    fn column(&self, rows: usize, words: &Words) -> Vec<String> {
        let is_cut = self.lines.len() > rows;
        let differing = self.lines.iter().filter(|line| line.differs()).count();
        let start = rows.saturating_sub(2 * differing + 1).max(1);
        let row = |(index, line): (usize, &MarkedLine)| {
            if !is_cut || index < start || line.differs() {
                Some(line.text())
            } else {
                None
            }
        };
        let lines = self.lines.iter().enumerate().map(row);
        let lines = lines.dedup_by(|one, other| one.is_none() && other.is_none());
        let lines = lines.map(|line| line.unwrap_or(format!("{DIM} ...{DIM:#}")));
        let heading = format!("{BOLD}{}{BOLD:#}", words.get(self.label));
        [heading].into_iter().chain(lines).collect()
    }
}

impl MarkedLine {
    /// So many cells of a row fit into half of the screen.
    const MOST_PIECES: usize = (WIDTH - MARGIN) / 4 - 4;

    fn differs(&self) -> bool {
        self.pieces.iter().any(|&(_, differs)| differs)
    }

    /// Brackets take the place of the spaces around what differs, so the cells stay in line.
    fn text(&self) -> String {
        let shown = &self.pieces[..self.pieces.len().min(Self::MOST_PIECES)];
        let mut text = String::new();
        for run in shown.chunk_by(|one, other| one.1 == other.1) {
            let pieces = run.iter().map(|(piece, _)| piece).join(" ");
            if run[0].1 {
                text += &format!("{BAD}[{pieces}]{BAD:#}");
            } else if text.is_empty() {
                text += &format!(" {pieces}");
            } else {
                text += &pieces;
            }
        }
        if shown.len() < self.pieces.len() {
            text += " ...";
        }
        text
    }
}

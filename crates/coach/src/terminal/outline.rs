//! A report as titled sections of blocks. This file lays them out as text, and
//! `templates/report.html` as a page.

use itertools::Itertools;

use super::layout::{BAD, BOLD, DIM, margin, paragraph, side_by_side};
use crate::{
    text,
    words::{Text, Words},
};

/// A case with more lines than this is cut, in text.
pub(crate) const MAX_CASE_LINES: usize = 16;
const CUT_CASE_LINES: usize = 3;

pub(crate) struct Section {
    pub(crate) title: Text,
    pub(crate) blocks: Vec<Block>,
}

/// A label is the id of a sentence.
pub(crate) enum Block {
    Paragraph(Text),
    /// Prose beside a label.
    Field(&'static str, Text),
    /// An answer or a command beside a label. Its lines are kept.
    Value(&'static str, Text),
    /// What a program printed.
    Printed(Text),
    /// An input, to be copied.
    Case(String),
    /// A case that a program gets wrong, and its twin, which it gets right.
    Pair([Marked; 2]),
    /// A line of the user's source, at `path:line`.
    Quote {
        place: Text,
        code: Text,
        remark: Text,
    },
}

/// A case under a label, with the cells and numbers in which it differs from another.
pub(crate) struct Marked {
    pub(crate) label: &'static str,
    pub(crate) lines: Vec<MarkedLine>,
}

pub(crate) struct MarkedLine {
    /// Each cell or number, and whether it differs.
    pub(crate) pieces: Vec<(String, bool)>,
    /// What stands between them.
    pub(crate) gap: &'static str,
}

impl Block {
    /// An attribute of `title`, such as a situation's `rule`, beside the label of that name.
    pub(crate) fn attribute(title: &Text, name: &'static str) -> Self {
        Self::Field(name, title.attribute(name))
    }

    pub(crate) fn pair(wrong: &str, right: &str) -> Self {
        Self::Pair([
            Marked::new("wrong-on-this", wrong, right),
            Marked::new("right-on-this", right, wrong),
        ])
    }

    fn text(&self, words: &Words) -> String {
        match self {
            Self::Paragraph(text) => paragraph("", &words.say(text)),
            Self::Field(label, text) => paragraph(&margin(&words.get(label)), &words.say(text)),
            Self::Value(label, text) => {
                let lines = words.say(text).replace('\n', &format!("\n{}", margin("")));
                format!("{}{lines}\n", margin(&words.get(label)))
            }
            Self::Printed(text) => words.say(text) + "\n",
            Self::Case(case) if case.lines().count() > MAX_CASE_LINES => {
                let start = case.lines().take(CUT_CASE_LINES).join("\n");
                let rest = words.say(&text!("case-is-cut", lines = case.lines().count()));
                format!("{start}\n{DIM}{rest}{DIM:#}\n")
            }
            Self::Case(case) => case.clone(),
            Self::Pair(pair) => {
                let columns = pair.each_ref().map(|marked| marked.column(words));
                side_by_side(&columns).replacen('\n', "", 1)
            }
            Self::Quote {
                place,
                code,
                remark,
            } => {
                let line = format!("{BOLD}{}{BOLD:#}: {}\n", words.say(place), words.say(code));
                line + &paragraph(&margin(""), &words.say(remark))
            }
        }
    }
}

impl Marked {
    fn new(label: &'static str, case: &str, other: &str) -> Self {
        let pieces_of = |line: &str| -> Vec<String> {
            if line.contains(' ') || line.parse::<u32>().is_ok() {
                line.split(' ').map(String::from).collect()
            } else {
                line.chars().map(String::from).collect()
            }
        };
        let mut other_lines = other.lines();
        let mut lines = Vec::new();
        for line in case.lines() {
            let mut others = pieces_of(other_lines.next().unwrap_or_default()).into_iter();
            let compare = |piece: String| {
                let differs = others.next().as_ref() != Some(&piece);
                (piece, differs)
            };
            lines.push(MarkedLine {
                pieces: pieces_of(line).into_iter().map(compare).collect(),
                gap: if line.contains(' ') { " " } else { "" },
            });
        }
        Self { label, lines }
    }

    /// Brackets take the place of the spaces around what differs, so the cells stay in line.
    fn column(&self, words: &Words) -> Vec<String> {
        let mut column = vec![format!("{BOLD}{}{BOLD:#}   ", words.get(self.label))];
        for line in &self.lines {
            let mut text = String::new();
            for run in line.pieces.chunk_by(|one, other| one.1 == other.1) {
                let pieces = run.iter().map(|(piece, _)| piece).join(" ");
                if run[0].1 {
                    text += &format!("{BAD}[{pieces}]{BAD:#}");
                } else if text.is_empty() {
                    text += &format!(" {pieces}");
                } else {
                    text += &pieces;
                }
            }
            column.push(text);
        }
        column
    }
}

impl Section {
    pub(crate) fn text(&self, words: &Words) -> String {
        let title = format!("{BOLD}{}{BOLD:#}", words.say(&self.title));
        paragraph("", &title) + &blocks_as_text(&self.blocks, words)
    }
}

pub(crate) fn blocks_as_text(blocks: &[Block], words: &Words) -> String {
    blocks.iter().map(|block| block.text(words)).collect()
}

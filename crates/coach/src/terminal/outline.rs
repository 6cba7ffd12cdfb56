//! A report as titled sections of blocks. This file lays them out as text, and
//! `templates/report.html` as a page.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{
    layout::{BOLD, DIM, WIDTH, height, margin, paragraph},
    pair::{self, Marked},
};
use crate::{
    text,
    words::{Text, Words},
};

/// How many rows a case gets in text. A longer one is cut.
const CASE_ROWS: RangeInclusive<usize> = 4..=16;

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

impl Block {
    /// An attribute of `title`, such as a situation's `rule`, beside the label of that name.
    pub(crate) fn attribute(title: &Text, name: &'static str) -> Self {
        Self::Field(name, title.attribute(name))
    }

    fn text(&self, case_rows: usize, words: &Words) -> String {
        match self {
            Self::Paragraph(text) => paragraph("", &words.say(text)),
            Self::Field(label, text) => paragraph(&margin(&words.get(label)), &words.say(text)),
            Self::Value(label, text) => {
                let lines = words.say(text).replace('\n', &format!("\n{}", margin("")));
                format!("{}{lines}\n", margin(&words.get(label)))
            }
            Self::Printed(text) => words.say(text) + "\n",
            Self::Case(case) if case.lines().count() > case_rows => {
                let start = case.lines().take(CASE_ROWS.start() - 1).join("\n");
                let rest = words.say(&text!("case-is-cut", lines = case.lines().count()));
                format!("{start}\n{DIM}{rest}{DIM:#}\n")
            }
            Self::Case(case) => case.clone(),
            Self::Pair(pair) => pair::text(pair, case_rows, words),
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

impl Section {
    pub(crate) fn text(&self, words: &Words) -> String {
        let title = format!("{BOLD}{}{BOLD:#}", words.say(&self.title));
        paragraph("", &title) + &blocks_as_text(&self.blocks, words)
    }
}

pub(crate) fn blocks_as_text(blocks: &[Block], words: &Words) -> String {
    blocks_within(blocks, usize::MAX, words)
}

/// The same in so many `rows`, if cutting a case short can bring that about.
pub(crate) fn blocks_within(blocks: &[Block], rows: usize, words: &Words) -> String {
    let mut text = String::new();
    for case_rows in CASE_ROWS.rev() {
        text = blocks
            .iter()
            .map(|block| block.text(case_rows, words))
            .collect();
        if height(&text, WIDTH) <= rows {
            break;
        }
    }
    text
}

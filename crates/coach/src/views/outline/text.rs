//! An outline as text for the terminal.

use itertools::Itertools;

use super::{Block, CheckState, Section};
use crate::{
    language::Lang,
    say,
    views::terminal::{BAD, BOLD, DIM, GOOD, field, margin, paragraph, printable},
};

/// A case with more lines than this is never printed whole.
const MAX_CASE_LINES: usize = 16;
const CLIPPED_CASE_LINES: usize = 3;

pub(crate) fn section(section: &Section, lang: Lang) -> String {
    let mut text = String::new();
    if !section.title.is_empty() {
        text += &format!("{BOLD}{}{BOLD:#}\n", printable(&section.title));
    }
    text + &blocks(&section.blocks, lang)
}

pub(crate) fn blocks(blocks: &[Block], lang: Lang) -> String {
    blocks.iter().map(|each| block(each, lang)).collect()
}

fn block(block: &Block, lang: Lang) -> String {
    match block {
        Block::Paragraph(text) => paragraph("", &printable(text)),
        Block::Field { label, text } => field(label, &printable(text)),
        Block::Verbatim { label, text } => verbatim(label, text),
        Block::Case(case) if case.lines().count() > MAX_CASE_LINES => clipped_case(case, lang),
        Block::Case(case) => case.clone(),
        Block::Quote { line, code, remark } => {
            let label = say!(lang, "Line {line}", "{line}번째 줄");
            verbatim(&label, code) + &field("", &printable(remark))
        }
        Block::Check {
            id,
            state,
            summary,
            details,
        } => {
            let style = match state {
                CheckState::Passes => GOOD,
                CheckState::Fails => BAD,
                CheckState::Blocked => DIM,
            };
            let heading = paragraph("", &format!("{style}{id}{style:#}: {summary}"));
            format!("\n{heading}{}", blocks(details, lang))
        }
    }
}

/// The first lines of a case, and how many there are.
pub(crate) fn clipped_case(case: &str, lang: Lang) -> String {
    let lines = case.lines().count();
    let start = case.lines().take(CLIPPED_CASE_LINES).join("\n");
    let rest = say!(lang, "... ({lines} lines in all)", "... (모두 {lines}줄)");
    format!("{start}\n{DIM}{rest}{DIM:#}\n")
}

/// Lines as they are, beside the label or, without one, at the left edge.
fn verbatim(label: &str, text: &str) -> String {
    let mut lines = String::new();
    for (index, line) in printable(text).lines().enumerate() {
        if !label.is_empty() {
            lines += &margin(if index == 0 { label } else { "" });
        }
        lines += line;
        lines.push('\n');
    }
    lines
}

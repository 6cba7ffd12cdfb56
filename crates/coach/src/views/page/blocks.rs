//! A report's sections as HTML.

use std::io::{self, Write};

use itertools::Itertools;

use super::html::{Escaped, copyable, verbatim};
use crate::{
    language::Lang,
    say,
    views::outline::{Block, CheckState, Section},
};

/// More checks than this that pass, or that are blocked, fold into one line.
const MAX_UNFOLDED: usize = 3;

pub(super) fn section(out: &mut impl Write, section: &Section, lang: Lang) -> io::Result<()> {
    writeln!(out, r#"<section class="card">"#)?;
    if !section.title.is_empty() {
        writeln!(out, "<h3>{}</h3>", Escaped(&section.title))?;
    }
    let mut shown = section.blocks.iter().collect_vec();
    let mut folds = Vec::new();
    for state in [CheckState::Blocked, CheckState::Passes] {
        let (alike, others): (Vec<_>, Vec<_>) =
            shown.iter().partition(|block| is_bare_check(block, state));
        if alike.len() > MAX_UNFOLDED {
            folds.push((state, alike));
            shown = others;
        }
    }
    for each in shown {
        block(out, each, lang)?;
    }
    for (state, checks) in folds {
        fold(out, state, &checks, lang)?;
    }
    writeln!(out, "</section>")
}

/// Whether `block` is a check in that state, with nothing more to say.
fn is_bare_check(block: &Block, wanted: CheckState) -> bool {
    matches!(block, Block::Check { state, details, .. } if *state == wanted && details.is_empty())
}

/// One line that opens to show the `checks`.
fn fold(out: &mut impl Write, state: CheckState, checks: &[&Block], lang: Lang) -> io::Result<()> {
    let count = checks.len();
    writeln!(
        out,
        r#"<details class="fold"><summary>{} {}</summary>"#,
        state_label(state, lang),
        Escaped(&say!(lang, "{count} checks", "{count}개 항목")),
    )?;
    for check in checks {
        block(out, check, lang)?;
    }
    writeln!(out, "</details>")
}

fn state_label(state: CheckState, lang: Lang) -> String {
    let (class, word) = match state {
        CheckState::Passes => ("good", lang.pick("✓ passes", "✓ 통과")),
        CheckState::Fails => ("bad", lang.pick("✗ fails", "✗ 실패")),
        CheckState::Blocked => ("unknown", lang.pick("– blocked", "– 보류")),
    };
    format!(r#"<b class="state {class}">{}</b>"#, Escaped(word))
}

fn block(out: &mut impl Write, shown: &Block, lang: Lang) -> io::Result<()> {
    match shown {
        Block::Paragraph(text) => writeln!(out, "<p>{}</p>", Escaped(text)),
        Block::Field { label, text } => field(out, label, &Escaped(text).to_string()),
        Block::Verbatim { label, text } => field(out, label, &verbatim(text)),
        Block::Case(input) => writeln!(out, "{}", copyable(input, lang)),
        Block::Quote { line, code, remark } => writeln!(
            out,
            r#"<figure class="quote"><div><span>{}</span>{}</div><figcaption>{}</figcaption></figure>"#,
            Escaped(&say!(lang, "line {line}", "{line}번째 줄")),
            verbatim(code),
            Escaped(remark),
        ),
        Block::Check {
            id,
            state,
            summary,
            details,
        } => {
            writeln!(
                out,
                r#"<div class="check">{}<div><p><code>{}</code> {}</p>"#,
                state_label(*state, lang),
                Escaped(id),
                Escaped(summary),
            )?;
            for detail in details {
                block(out, detail, lang)?;
            }
            writeln!(out, "</div></div>")
        }
    }
}

fn field(out: &mut impl Write, label: &str, html: &str) -> io::Result<()> {
    if label.is_empty() {
        return writeln!(out, r#"<div class="unlabelled">{html}</div>"#);
    }
    let label = Escaped(label);
    writeln!(out, "<dl><dt>{label}</dt><dd>{html}</dd></dl>")
}

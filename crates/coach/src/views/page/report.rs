//! The page of a hunt: one report, or a table that leads to several.
//!
//! Reports are plain HTML, so that a viewer which runs no script still shows them.

use std::io::{self, Write};

use super::{
    data,
    html::{Escaped, copyable, json_script, verbatim},
    sprites::Sprites,
    write_bottom, write_player, write_top,
};
use crate::{
    language::Lang,
    say,
    story::Walkthrough,
    views::outline::{Block, CheckState, Section},
};

/// What is said of one program, in the page's language. Any of it may come from the user.
pub(crate) struct ReportPage {
    pub(crate) source: String,
    /// `AC`, `WA` and so on, or `None` if the program was not judged.
    pub(crate) verdict: Option<&'static str>,
    pub(crate) headline: String,
    /// Its cells in the group's table. The first leads to the report.
    pub(crate) row: Vec<String>,
    pub(crate) sections: Vec<Section>,
    pub(crate) walkthrough: Option<Walkthrough>,
}

/// Writes the whole page. Several reports get a table, with `columns` as its headings.
pub(crate) fn write(
    out: &mut impl Write,
    title: &str,
    columns: &[String],
    reports: &[ReportPage],
    lang: Lang,
) -> io::Result<()> {
    write_top(out, title, "", lang)?;
    let mut sprites = Sprites::default();
    let is_group = reports.len() != 1;
    if is_group {
        table(out, columns, reports)?;
    }
    for (report, number) in reports.iter().zip(1..) {
        writeln!(out, r#"<article class="report" id="report={number}">"#)?;
        if is_group {
            let back = lang.pick("← All programs", "← 전체 목록");
            writeln!(
                out,
                r##"<a class="to-table" href="#all">{}</a>"##,
                Escaped(back)
            )?;
        }
        summary(out, report)?;
        for each in &report.sections {
            section(out, each, lang)?;
        }
        if let Some(walkthrough) = &report.walkthrough {
            let heading = Escaped(lang.pick("Step by step", "한 단계씩 보기"));
            writeln!(out, r#"<h3 class="above-player">{heading}</h3>"#)?;
            let story = data::story(walkthrough, None, &mut sprites, lang);
            json_script(out, "story", &story)?;
        }
        writeln!(out, "</article>")?;
    }
    write_player(out, lang)?;
    write_bottom(out, &sprites, include_str!("report.js"))
}

fn table(out: &mut impl Write, columns: &[String], reports: &[ReportPage]) -> io::Result<()> {
    write!(out, r#"<div class="card" id="all"><table><thead><tr>"#)?;
    for column in columns {
        write!(out, "<th>{}</th>", Escaped(column))?;
    }
    writeln!(out, "</tr></thead><tbody>")?;
    for (report, number) in reports.iter().zip(1..) {
        write!(out, "<tr>")?;
        for (index, (cell, column)) in report.row.iter().zip(columns).enumerate() {
            let text = Escaped(cell);
            if index == 0 {
                write!(out, r##"<th><a href="#report={number}">{text}</a></th>"##)?;
            } else if Some(cell.as_str()) == report.verdict {
                write!(out, r#"<td class="judged">{}</td>"#, badge(cell))?;
            } else {
                write!(out, r#"<td data-label="{}">{text}</td>"#, Escaped(column))?;
            }
        }
        writeln!(out, "</tr>")?;
    }
    writeln!(out, "</tbody></table></div>")
}

fn badge(verdict: &str) -> String {
    let class = if verdict == "AC" { "good" } else { "bad" };
    format!(r#"<b class="verdict {class}">{}</b>"#, Escaped(verdict))
}

fn summary(out: &mut impl Write, report: &ReportPage) -> io::Result<()> {
    writeln!(
        out,
        r#"<div class="card summary">{}<div><p class="source">{}</p><h2>{}</h2></div></div>"#,
        report.verdict.map(badge).unwrap_or_default(),
        Escaped(&report.source),
        Escaped(&report.headline),
    )
}

fn section(out: &mut impl Write, section: &Section, lang: Lang) -> io::Result<()> {
    writeln!(out, r#"<section class="card">"#)?;
    if !section.title.is_empty() {
        writeln!(out, "<h3>{}</h3>", Escaped(&section.title))?;
    }
    for each in &section.blocks {
        block(out, each, lang)?;
    }
    writeln!(out, "</section>")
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
            let (class, word) = match state {
                CheckState::Passes => ("good", lang.pick("✓ passes", "✓ 통과")),
                CheckState::Fails => ("bad", lang.pick("✗ fails", "✗ 실패")),
                CheckState::Blocked => ("unknown", lang.pick("– blocked", "– 보류")),
            };
            writeln!(
                out,
                r#"<div class="check"><b class="state {class}">{}</b><div><p><code>{}</code> {}</p>"#,
                Escaped(word),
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
    let label = Escaped(label);
    writeln!(out, "<dl><dt>{label}</dt><dd>{html}</dd></dl>")
}

//! The page of a hunt: one report, or a table that leads to several.
//!
//! Reports are plain HTML, so that a viewer which runs no script still shows them.

use std::io::{self, Write};

use super::{
    blocks, data,
    html::{Escaped, json_script},
    sprites::Sprites,
    write_bottom, write_player, write_top,
};
use crate::{language::Lang, story::Walkthrough, views::outline::Section};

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
            blocks::section(out, each, lang)?;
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

//! The report, or the table with each report, as one page.

use std::io::{self, Write};

use askama::Template;

use super::{outline, table::Table};
use crate::{
    explain::page::{self, Stories},
    hunt::submission::{Hunter, Submission},
    terminal::outline::{Block, Section},
    text,
    words::{Text, Words},
};

#[derive(Template)]
#[template(path = "report.html")]
struct ReportPage<'a> {
    words: &'a Words,
    title: Text,
    table: Option<Table>,
    reports: Vec<Article>,
    stories: Stories,
}

struct Article {
    source: Text,
    verdict: Option<&'static str>,
    headline: Text,
    sections: Vec<Section>,
}

pub(crate) fn write(
    out: &mut impl Write,
    hunter: &Hunter<'_>,
    submissions: &[Submission],
    elsewhere: usize,
    words: &Words,
) -> io::Result<()> {
    let table = || Table::new(hunter.problem, submissions, elsewhere, words);
    let mut page = ReportPage {
        words,
        title: text!("title"),
        table: hunter.args.is_group().then(table),
        reports: Vec::new(),
        stories: Stories::default(),
    };
    for submission in submissions {
        let outline = outline::of(hunter.problem, submission);
        let title = match submission.counterexample() {
            Some(_) => text!("counterexample"),
            None => text!("summary"),
        };
        let blocks = outline.summary;
        let mut sections = vec![Section { title, blocks }];
        sections.extend(outline.details);
        sections.retain(|section| !section.blocks.is_empty());
        page.stories.add(outline.walkthrough.as_ref(), words);
        page.reports.push(Article {
            source: submission.name(),
            verdict: submission.code(),
            headline: submission.headline(),
            sections,
        });
    }
    page::write(out, &page)
}

//! The report, or the table with each report, as one page.

use std::io::{self, Write};

use askama::Template;
use itertools::Itertools;

use super::{excerpt, outline, phrases, table::Table};
use crate::{
    explain::page::{self, Stories},
    hunt::{
        engine::Report,
        submission::{Hunter, Outcome, Submission},
    },
    problem::{Problem, Situation},
    terminal::outline::{Block, Section},
    text,
    words::{Text, Words},
};

/// The lines that are kept of an output.
const OUTPUT_LINES: usize = 40;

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
        let walkthrough = submission.report().and_then(outline::walkthrough);
        page.stories.add(walkthrough.as_ref(), words);
        page.reports.push(Article {
            source: submission.name(),
            verdict: submission.code(),
            headline: submission.headline(),
            sections: sections(hunter.problem, submission),
        });
    }
    page::write(out, &page)
}

fn sections(problem: &Problem, submission: &Submission) -> Vec<Section> {
    let title = match submission.counterexample() {
        Some(_) => text!("counterexample"),
        None => text!("summary"),
    };
    let obstacles = submission
        .before_submitting()
        .into_iter()
        .map(Block::Paragraph);
    let mut sections = vec![
        section(title, outline::summary(problem, submission)),
        section(text!("before-you-submit"), obstacles),
    ];
    match &submission.outcome {
        Outcome::NotCompiled(error) => sections.push(printed("compiler-said", &error.output)),
        Outcome::Ran(report) => sections.extend(details(problem, submission, report)),
        Outcome::Skipped(_) | Outcome::NotJudged(_) => {}
    }
    sections.retain(|section| !section.blocks.is_empty());
    sections
}

fn details(problem: &Problem, submission: &Submission, report: &Report) -> Vec<Section> {
    let mut sections = Vec::new();
    if let Some(found) = report.counterexample() {
        let run = &found.trial.run;
        if run.stdout.trim().lines().count() > 1 {
            sections.push(printed("its-output", &run.stdout));
        }
        sections.push(printed("its-errors", &run.stderr));
        let notes = submission.notes().into_iter().skip(1);
        sections.push(section(text!("other-notes"), notes.map(Block::Paragraph)));
        let clues = outline::other_clues(report).into_iter();
        sections.push(section(
            text!("in-your-source"),
            clues.map(|it| submission.quote(it)),
        ));
    }
    if !report.is_inert {
        for found in report.findings.iter().skip(1) {
            let blocks = outline::case_and_answers(found).into_iter();
            let blocks = blocks.chain(outline::cause(problem, report, found));
            sections.push(section(phrases::title(problem, found), blocks));
        }
        sections.push(checklist(report));
    }
    let given = report.given.iter().map(outline::given_case);
    sections.push(section(text!("your-cases"), given.map(Block::Paragraph)));
    sections
}

/// The situations that fail, those that pass, and those that were not judged, by their reason.
fn checklist(report: &Report) -> Section {
    let mut blocks = Vec::new();
    for state in report.checklist.iter().map(phrases::state).unique() {
        let alike = report
            .checklist
            .iter()
            .filter(|it| phrases::state(it) == state)
            .collect_vec();
        let titles = Text::commas(alike.iter().map(|check| Situation::title(check.id)));
        let label = if alike[0].failure().is_some() {
            "fails"
        } else {
            "not-judged"
        };
        blocks.push(match state {
            None => Block::Field("passes", titles),
            Some(why) => Block::Field(label, Text::Joined(vec![titles, why], ": ")),
        });
    }
    let title = Text::Joined(vec![text!("checklist"), phrases::counts(report)], ": ");
    section(title, blocks)
}

fn section(title: Text, blocks: impl IntoIterator<Item = Block>) -> Section {
    let blocks = Vec::from_iter(blocks);
    Section { title, blocks }
}

fn printed(title: &'static str, output: &str) -> Section {
    let output = Some(excerpt::both_ends(output, OUTPUT_LINES)).filter(|it| !it.is_empty());
    section(
        text!(title),
        output.map(|output| Block::Printed(output.into())),
    )
}

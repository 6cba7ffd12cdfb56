//! The report, or the table with each report, as one page.

use std::io::{self, Write};

use askama::Template;
use itertools::{Itertools, chain};

use super::{outline, phrases, table::Table, text::ALL_PRINTS, trace};
use crate::{
    explain::{
        page::{self, Stories},
        walkthrough::Walkthrough,
    },
    hunt::{
        engine::{Finding, Report, State},
        submission::{Hunter, Outcome, Submission},
    },
    problem::{Case, Problem, Situation},
    terminal::{
        excerpt,
        outline::{Block, Section},
    },
    text,
    words::{Text, Words},
};

#[derive(Template)]
#[template(path = "report.html")]
struct ReportPage<'a> {
    words: &'a Words,
    problem: &'a Problem,
    title: Text,
    table: Option<Table<'a>>,
    judged: &'a [Submission],
    stories: Stories,
}

pub(crate) fn write(
    out: &mut impl Write,
    hunter: &Hunter<'_>,
    submissions: &[Submission],
    words: &Words,
) -> io::Result<()> {
    let mut stories = Stories::default();
    // Files that were set aside come last, and have no report.
    let judged = &submissions[..submissions.partition_point(|it| !it.is_set_aside())];
    for submission in judged {
        let report = submission
            .report()
            .filter(|it| !it.is_inert || hunter.args.trace);
        let input = submission.counterexample().map(|found| found.trial.input());
        // What is copied from the player must suit the program, also in the exam's form.
        let walkthrough = report.and_then(outline::walkthrough).zip(input);
        stories.add(
            walkthrough
                .map(|(it, input)| Walkthrough { input, ..it })
                .as_ref(),
            words,
        );
    }
    let table = || Table::new(hunter, submissions, words);
    let page = ReportPage {
        words,
        problem: hunter.problem,
        title: text!("title"),
        table: hunter.args.is_group().then(table),
        judged,
        stories,
    };
    page::write(out, &page)
}

/// The first section tells what to mend first. The player follows it.
fn sections(problem: &Problem, submission: &Submission) -> Vec<Section> {
    let title = match submission.counterexample() {
        Some(_) => text!("counterexample"),
        None => text!("summary"),
    };
    let mut sections = vec![
        section(title, outline::summary(problem, submission)),
        paragraphs("before-you-submit", submission.before_submitting()),
    ];
    if submission.is_accepted() {
        sections.reverse();
    }
    match &submission.outcome {
        Outcome::NotCompiled(error) => sections.push(printed("compiler-said", &error.output)),
        Outcome::Ran(report) => sections.extend(details(problem, submission, report)),
        Outcome::Skipped(_) | Outcome::NotRun(_) | Outcome::NotJudged(_) => {}
    }
    sections.retain(|section| !section.blocks.is_empty());
    sections
}

fn details(problem: &Problem, submission: &Submission, report: &Report) -> Vec<Section> {
    let mut sections = Vec::new();
    if let Some(Finding { trial, .. }) = report.counterexample() {
        if outline::prints(trial).is_some() {
            sections.push(printed("its-output", &trial.run.stdout));
        }
        sections.push(printed("its-errors", &trial.run.stderr));
        let notes = submission.notes().into_iter().skip(1);
        sections.push(paragraphs("other-notes", notes));
        sections.push(section(
            text!("in-your-source"),
            outline::other_clues(submission, report),
        ));
    }
    if !report.is_inert {
        let others = report
            .counterexample()
            .map(|first| outline::other_failures(problem, report, first));
        for found in others.into_iter().flatten() {
            let mut blocks = outline::case_and_answers(found);
            blocks.extend(outline::cause(problem, report, found));
            sections.push(section(phrases::title(problem, found), blocks));
        }
        sections.push(checklist(report));
    }
    let given = report.given.iter().map(outline::given_case);
    sections.push(paragraphs("your-cases", given));
    sections
}

/// The situations that fail, those that were not judged, by their reason, and those that pass.
fn checklist(report: &Report) -> Section {
    let checks = report.checklist.iter();
    let checks = checks.sorted_by_key(|it| (it.passes(), it.failure().is_none()));
    let mut blocks = Vec::new();
    for first in checks.clone().unique_by(|it| phrases::state(it)) {
        let state = phrases::state(first);
        let alike = checks.clone().filter(|it| phrases::state(it) == state);
        let titles = Text::commas(alike.map(|check| Situation::title(check.id)));
        let label = match first.state {
            State::Passes => "passes",
            State::Fails(..) => "fails",
            _ => "not-judged",
        };
        let text = Text::Joined(chain!([titles], state).collect(), ": ");
        blocks.push(Block::Field(label, text));
    }
    let title = Text::Joined(
        chain!([text!("checklist")], phrases::counts(report)).collect(),
        ": ",
    );
    section(title, blocks)
}

/// The cases in the `input` of a failure, if there are several, as in the exam's form.
fn several_cases<'a>(submission: &'a Submission, input: &str) -> Option<&'a [Case]> {
    let mut trials = submission.report()?.findings.iter().map(|it| &it.trial);
    let trial = trials.find(|it| !it.is_alone() && it.input() == input)?;
    Some(&trial.cases)
}

fn section(title: Text, blocks: impl IntoIterator<Item = Block>) -> Section {
    let blocks = Vec::from_iter(blocks);
    Section { title, blocks }
}

fn paragraphs(title: &'static str, texts: impl IntoIterator<Item = Text>) -> Section {
    section(text!(title), texts.into_iter().map(Block::Paragraph))
}

fn printed(title: &'static str, output: &str) -> Section {
    let block =
        (!output.trim().is_empty()).then(|| Block::Printed(excerpt::prints(output, ALL_PRINTS)));
    section(text!(title), block)
}

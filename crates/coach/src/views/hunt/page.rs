//! The report, or the table with each report, as one page.

use std::io::{self, Write};

use itertools::Itertools;

use super::{Judged, Submission, checklist, sections, table};
use crate::{
    engine::hunt::{Outcome, Report},
    generate::Generate,
    language::Lang,
    story::Walkthrough,
    views::{
        outline::{Block, Section},
        page::report::{self, ReportPage},
    },
};

/// The lines of the program's output that stand beside the right answer.
const OUTPUT_LINES: usize = 6;

/// Each of the `walkthroughs` is of its submission's counterexample.
pub(crate) fn write<P: Generate>(
    out: &mut impl Write,
    puzzle: &P,
    submissions: &[Submission<P>],
    walkthroughs: Vec<Option<Walkthrough>>,
    lang: Lang,
) -> io::Result<()> {
    let pages = submissions
        .iter()
        .zip(walkthroughs)
        .map(|(submission, walkthrough)| ReportPage {
            source: submission.name(lang),
            verdict: submission.code(),
            headline: submission.headline(lang),
            row: table::row(submission, lang).into(),
            sections: all_sections(puzzle, submission, lang),
            walkthrough,
        });
    report::write(
        out,
        &puzzle.title(lang),
        &table::headings(lang),
        &pages.collect_vec(),
        lang,
    )
}

fn all_sections<P: Generate>(puzzle: &P, submission: &Submission<P>, lang: Lang) -> Vec<Section> {
    let mut all = Vec::from_iter(sections::before_submitting(submission, lang));
    match &submission.result {
        Judged::Ran(report) => all.extend(of_report(puzzle, report, lang)),
        Judged::NotCompiled(error) => {
            all.push(untitled(
                error
                    .first
                    .iter()
                    .map(|clue| sections::quote(clue, lang))
                    .collect(),
            ));
            all.push(sections::compiler_output(error, lang));
        }
        Judged::Not(message) => all.push(untitled(sections::why_not_judged(message, lang))),
    }
    all.retain(|section| !section.blocks.is_empty());
    all
}

fn of_report<P: Generate>(puzzle: &P, report: &Report<P>, lang: Lang) -> Vec<Section> {
    let mut all = Vec::new();
    match &report.outcome {
        Outcome::Accepted(coverage) => {
            let mut blocks = sections::coverage(coverage, report, lang);
            blocks.extend(sections::notes(report, lang));
            all.push(untitled(blocks));
        }
        Outcome::Failed(found) => {
            let mut blocks = vec![Block::Case(found.trial.case.to_string())];
            blocks.extend(sections::answers(&found.trial, OUTPUT_LINES, lang));
            blocks.extend(sections::named_mistakes(puzzle, found, lang));
            blocks.extend(sections::notes(report, lang));
            all.push(Section {
                title: lang.pick("Counterexample", "반례").into(),
                blocks,
            });
            all.extend(sections::own_output(&found.trial, OUTPUT_LINES, lang));
        }
    }
    all.push(Section {
        title: lang.pick("In your source", "소스 코드에서").into(),
        blocks: report
            .clues
            .iter()
            .map(|clue| sections::quote(clue, lang))
            .collect(),
    });
    let (failing, others): (Vec<_>, Vec<_>) = report
        .checklist
        .iter()
        .partition(|check| check.failure().is_some());
    let failing_first = failing.into_iter().chain(others);
    all.push(Section {
        title: checklist::title(lang),
        blocks: failing_first
            .map(|check| checklist::line(report, check, true, lang))
            .collect(),
    });
    all.extend(sections::given(&report.given, lang));
    all
}

fn untitled(blocks: Vec<Block>) -> Section {
    Section {
        title: String::new(),
        blocks,
    }
}

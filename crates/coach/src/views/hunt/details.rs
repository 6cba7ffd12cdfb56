//! What a terminal shows above the summary: the story, the program's output and the checklist.

use itertools::Itertools;

use super::{
    Judged, Submission,
    checklist::{self, in_state},
    sections::{self, field},
    text::OUTPUT_LINES,
};
use crate::{
    engine::hunt::{Counterexample, Report},
    generate::Generate,
    language::Lang,
    story::Walkthrough,
    views::{
        self,
        outline::{CheckState, Section, text as outline},
    },
};

/// A longer story is left to `explain`.
const MAX_STEPS: usize = 8;

/// The pieces of text, to be shown with an empty line between them.
pub(super) fn details<P: Generate>(
    submission: &Submission<P>,
    walkthrough: Option<&Walkthrough>,
    lang: Lang,
) -> Vec<String> {
    let report = match &submission.result {
        Judged::Ran(report) => report,
        Judged::NotCompiled(error) => {
            return vec![outline::section(
                &sections::compiler_output(error, lang),
                lang,
            )];
        }
        Judged::Not(_) => return Vec::new(),
    };
    let mut details = Vec::new();
    let mut sections = Vec::new();
    if let Some(found) = report.counterexample() {
        if let Some(walkthrough) = walkthrough
            && walkthrough.steps() <= MAX_STEPS
            && found.trial.weight.is_small()
        {
            let title = lang
                .pick("How the right answer comes about", "정답이 나오는 과정")
                .into();
            let heading = outline::section(
                &Section {
                    title,
                    blocks: Vec::new(),
                },
                lang,
            );
            details.push(heading + &views::story::text(walkthrough, lang));
        }
        sections.extend(sections::own_output(&found.trial, OUTPUT_LINES, lang));
        sections.extend(checklist_sections(report, found, lang));
    }
    sections.extend(sections::given(&report.given, lang));
    details.extend(
        sections
            .iter()
            .map(|section| outline::section(section, lang)),
    );
    details
}

/// Each situation that fails, and one line each for those that pass and those that are not judged.
fn checklist_sections<P: Generate>(
    report: &Report<P>,
    found: &Counterexample<P>,
    lang: Lang,
) -> Vec<Section> {
    let mut failing = Vec::new();
    for check in &report.checklist {
        if let Some(trial) = check.failure() {
            // The counterexample is in the summary.
            failing.push(checklist::line(
                report,
                check,
                trial.case != found.trial.case,
                lang,
            ));
        }
    }
    let mut others = Vec::new();
    for (state, label) in [
        (CheckState::Passes, lang.pick("Passes", "통과")),
        (CheckState::Blocked, lang.pick("Not judged", "채점 보류")),
    ] {
        let ids = in_state(report, state)
            .map(|check| check.situation.id)
            .join(", ");
        if !ids.is_empty() {
            others.push(field(label, ids));
        }
    }
    let mut title = checklist::title(lang);
    let parts = [failing, others]
        .into_iter()
        .filter(|blocks| !blocks.is_empty());
    parts
        .map(|blocks| Section {
            title: std::mem::take(&mut title),
            blocks,
        })
        .collect()
}

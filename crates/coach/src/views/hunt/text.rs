//! The report for a terminal. The details come first, since they scroll away. It ends with a
//! summary that fits one screen: the verdict, the case, what fails, and the commands to go on with.

use itertools::Itertools;

use super::{
    Judged, Submission,
    checklist::{self, in_state},
    details::details,
    obstacles,
    screen::{Part, fit},
    sections::{self, field, verbatim},
};
use crate::{
    engine::hunt::{Counterexample, Outcome, Report},
    generate::Generate,
    language::Lang,
    say,
    story::Walkthrough,
    views::{
        outline::{Block, CheckState, text as outline},
        terminal::{self, BAD, GOOD},
        words::count,
    },
};

/// The lines of the program's output that the summary has room for.
pub(super) const OUTPUT_LINES: usize = 3;

/// The commands that the summary ends with.
#[derive(Default)]
pub(crate) struct NextCommands {
    /// Saves the counterexample.
    pub(crate) save: Option<String>,
    pub(crate) explain: Option<String>,
    /// Judges the program on the counterexample alone.
    pub(crate) retry: Option<String>,
    /// Gives the same report.
    pub(crate) repeat: Option<String>,
}

pub(crate) fn report<P: Generate>(
    puzzle: &P,
    submission: &Submission<P>,
    walkthrough: Option<&Walkthrough>,
    next: &NextCommands,
    lang: Lang,
) -> String {
    let mut details = details(submission, walkthrough, lang);
    let mut parts = vec![Part::fixed(headline(submission, lang)), Part::gap()];
    match &submission.result {
        Judged::Ran(report) => parts.extend(findings(puzzle, report, lang)),
        Judged::NotCompiled(error) => {
            let quotes = error.first.iter().map(|clue| sections::quote(clue, lang));
            parts.push(Part::fixed(outline::blocks(&quotes.collect_vec(), lang)));
        }
        Judged::Not(message) => {
            parts.push(Part::fixed(outline::blocks(
                &sections::why_not_judged(message, lang),
                lang,
            )));
        }
    }
    if let Some(section) = sections::before_submitting(submission, lang) {
        let labels = submission
            .obstacles
            .iter()
            .map(|each| obstacles::label(each, lang))
            .unique()
            .join(", ");
        let brief = Block::Paragraph(format!("{}: {labels}", section.title));
        let forms = vec![
            outline::section(&section, lang),
            outline::blocks(&[brief], lang),
        ];
        parts.extend([Part::gap(), Part::new(4, forms)]);
    }
    parts.extend([Part::gap(), Part::fixed(commands(next, lang))]);

    let summary = fit(parts, &mut details);
    details.push(summary.trim_end().to_owned() + "\n");
    details.join("\n")
}

fn headline<P: Generate>(submission: &Submission<P>, lang: Lang) -> String {
    let style = if submission.code() == Some("AC") {
        GOOD
    } else {
        BAD
    };
    let code = submission.code().unwrap_or("-");
    let verdict = format!("{style}{code}: {}{style:#}", submission.headline(lang));
    let report = submission.report();
    let Some(found) = report.and_then(Report::counterexample) else {
        return verdict + "\n";
    };
    let line = match report.and_then(|report| report.given.get(found.first_failure - 1)) {
        Some(result) => {
            let name = terminal::printable(&result.name);
            say!(
                lang,
                "{verdict}, on {name}:",
                "{verdict}. 처음 틀린 케이스({name}):"
            )
        }
        None => say!(
            lang,
            "{verdict}. The smallest case found:",
            "{verdict}. 찾은 반례 중 가장 작은 것:"
        ),
    };
    terminal::paragraph("", &line)
}

/// The middle of the summary.
fn findings<P: Generate>(puzzle: &P, report: &Report<P>, lang: Lang) -> Vec<Part> {
    let text = |blocks: &[Block]| outline::blocks(blocks, lang);
    let mut parts = Vec::new();
    match &report.outcome {
        Outcome::Accepted(coverage) => parts.push(Part::fixed(text(&sections::coverage(
            coverage, report, lang,
        )))),
        Outcome::Failed(found) => {
            let case = found.trial.case.to_string();
            let mut forms = vec![
                text(&[Block::Case(case.clone())]),
                outline::clipped_case(&case, lang),
            ];
            forms.dedup_by(|clipped, whole| clipped.lines().count() >= whole.lines().count());
            parts.extend([Part::new(9, forms), Part::gap()]);
            parts.push(Part::fixed(text(&sections::answers(
                &found.trial,
                OUTPUT_LINES,
                lang,
            ))));
            if !found.diagnosis.named.is_empty() {
                let ids = found
                    .diagnosis
                    .named
                    .iter()
                    .map(|mistake| mistake.id)
                    .join(", ");
                let brief = field(lang.pick("Mistake", "실수"), ids);
                parts.push(Part::new(
                    7,
                    vec![
                        text(&sections::named_mistakes(puzzle, found, lang)),
                        text(&[brief]),
                    ],
                ));
            }
            parts.extend(failures(report, found, lang));
        }
    }
    if !report.checklist.is_empty() {
        parts.push(Part::brief(
            3,
            vec![text(&[tally(report, lang)]), String::new()],
        ));
    }
    for (index, clue) in report.clues.iter().enumerate() {
        let importance = if index == 0 { 8 } else { 3 };
        parts.push(Part::new(
            importance,
            vec![text(&[sections::quote(clue, lang)]), String::new()],
        ));
    }
    for (index, note) in sections::notes(report, lang).into_iter().enumerate() {
        let importance = if index == 0 { 6 } else { 2 };
        parts.push(Part::new(importance, vec![text(&[note]), String::new()]));
    }
    parts
}

/// The failing situations: each with where to look, then ever more briefly.
fn failures<P: Generate>(
    report: &Report<P>,
    found: &Counterexample<P>,
    lang: Lang,
) -> Option<Part> {
    let mut failing = in_state(report, CheckState::Fails).collect_vec();
    // The one that the counterexample shows comes first.
    if let Some(place) = failing
        .iter()
        .position(|check| check.explains(&found.trial))
    {
        failing[..=place].rotate_right(1);
    }
    if failing.is_empty() {
        return None;
    }
    let fails = lang.pick("Fails", "틀린 항목");
    let with_looks = |looks: usize| {
        let mut blocks = Vec::new();
        for (index, check) in failing.iter().enumerate() {
            let summary = checklist::summary(check, lang);
            blocks.push(field(fails, format!("{}: {summary}", check.situation.id)));
            if index < looks {
                blocks.push(field(
                    lang.pick("Look", "확인할 곳"),
                    check.situation.look.get(lang),
                ));
            }
        }
        blocks
    };
    let ids = || {
        field(
            fails,
            failing.iter().map(|check| check.situation.id).join(", "),
        )
    };
    let first = failing[0].situation;
    let first_look = field(
        lang.pick("Look", "확인할 곳"),
        format!("{}: {}", first.id, first.look.get(lang)),
    );
    // A named mistake has its own fix.
    let forms = if found.diagnosis.named.is_empty() && checklist::points_at_rules(report) {
        vec![
            with_looks(failing.len()),
            with_looks(1),
            vec![ids(), first_look],
            vec![ids()],
        ]
    } else {
        vec![with_looks(0), vec![ids()]]
    };
    let forms = forms
        .iter()
        .map(|blocks| outline::blocks(blocks, lang))
        .collect();
    Some(Part::brief(2, forms))
}

fn tally<P: Generate>(report: &Report<P>, lang: Lang) -> Block {
    let all = report.checklist.len();
    let passing = in_state(report, CheckState::Passes).count();
    let blocked = in_state(report, CheckState::Blocked).count();
    let situations = count(all, "situation");
    let text = if blocked == 0 {
        say!(
            lang,
            "{passing} of the checklist's {situations}.",
            "체크리스트 {all}개 항목 중 {passing}개를 통과했습니다."
        )
    } else {
        say!(
            lang,
            "{passing} of the checklist's {situations}; {blocked} not judged.",
            "체크리스트 {all}개 항목 중 {passing}개를 통과했고, {blocked}개는 보류했습니다."
        )
    };
    field(lang.pick("Passes", "통과"), text)
}

fn commands(next: &NextCommands, lang: Lang) -> String {
    let labelled = [
        (lang.pick("Save it", "반례 저장"), &next.save),
        (lang.pick("Explain it", "풀이 보기"), &next.explain),
        (lang.pick("Try it again", "다시 채점"), &next.retry),
        (lang.pick("Repeat", "같은 채점"), &next.repeat),
    ];
    let blocks = labelled
        .into_iter()
        .filter_map(|(label, line)| Some(verbatim(label, line.clone()?)));
    outline::blocks(&blocks.collect_vec(), lang)
}

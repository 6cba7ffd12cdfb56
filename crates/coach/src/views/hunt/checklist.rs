//! The lines of the checklist, in words.

use super::{
    excerpt,
    sections::{answers, field, verbatim},
};
use crate::{
    engine::hunt::{self, Check, Finding, Report, Verdict},
    generate::Generate,
    language::Lang,
    say,
    views::{
        outline::{Block, CheckState},
        words::count,
    },
};

/// How many lines of the program's own output are shown for a situation.
const BRIEF_OUTPUT_LINES: usize = 12;

/// How the program fares in one situation, as a sentence.
pub(super) fn summary<C>(check: &Check<C>, lang: Lang) -> String {
    let case = check.situation.case.get(lang);
    match &check.state {
        hunt::CheckState::Passes { cases } => say!(
            lang,
            ["Right on {} where {case}.", count(*cases, "case")],
            "{case} {cases}개를 모두 맞혔습니다."
        ),
        hunt::CheckState::Blocked => say!(
            lang,
            "Not judged, since something simpler fails.",
            "더 기본적인 항목이 틀려서 채점하지 않았습니다."
        ),
        hunt::CheckState::OutOfTime => say!(
            lang,
            "Not judged, since the time ran out.",
            "시간이 모자라서 채점하지 않았습니다."
        ),
        hunt::CheckState::Fails {
            failed,
            cases,
            smallest,
            ..
        } => {
            let all = count(*cases, "case");
            match smallest.verdict {
                Verdict::TimeLimit if smallest.weight.is_small() => say!(
                    lang,
                    "Hangs on {failed} of {all} where {case}.",
                    "{case} {cases}개 중 {failed}개에서 끝나지 않습니다."
                ),
                Verdict::TimeLimit => say!(
                    lang,
                    "Runs out of time on {failed} of {all} where {case}.",
                    "{case} {cases}개 중 {failed}개에서 시간 초과가 납니다."
                ),
                Verdict::MemoryLimit => say!(
                    lang,
                    "Runs out of memory on {failed} of {all} where {case}.",
                    "{case} {cases}개 중 {failed}개에서 메모리 초과가 납니다."
                ),
                Verdict::RuntimeError if smallest.said.is_none() => say!(
                    lang,
                    "Ends in a runtime error on {failed} of {all} where {case}.",
                    "{case} {cases}개 중 {failed}개에서 런타임 에러가 납니다."
                ),
                _ => say!(
                    lang,
                    "Wrong on {failed} of {all} where {case}.",
                    "{case} {cases}개 중 {failed}개에서 틀립니다."
                ),
            }
        }
    }
}

/// A program that does the same on every case has not got as far as any rule.
pub(super) fn points_at_rules<P: Generate>(report: &Report<P>) -> bool {
    let always = [
        Finding::AlwaysCrashes,
        Finding::NeverPrints,
        Finding::AlwaysPrintsTheSame,
    ];
    !report
        .findings
        .iter()
        .any(|finding| always.contains(finding))
}

/// One line of the checklist. A failing one has the rule, where to look and, `with_case`, its case.
pub(super) fn line<P: Generate>(
    report: &Report<P>,
    check: &Check<P::Case>,
    with_case: bool,
    lang: Lang,
) -> Block {
    let mut details = Vec::new();
    if let Some(trial) = check.failure() {
        if points_at_rules(report) {
            details.push(field(
                lang.pick("Rule", "규칙"),
                check.situation.rule.get(lang),
            ));
            details.push(field(
                lang.pick("Look", "확인할 곳"),
                check.situation.look.get(lang),
            ));
        }
        if with_case {
            details.push(Block::Case(trial.case.to_string()));
            details.extend(answers(trial, BRIEF_OUTPUT_LINES, lang));
            if !trial.run.stderr.trim().is_empty() {
                let errors = excerpt::both_ends(&trial.run.stderr, BRIEF_OUTPUT_LINES);
                details.push(verbatim(lang.pick("Its stderr", "표준 에러"), errors));
            }
        }
    }
    Block::Check {
        id: check.situation.id.into(),
        state: state_of(check),
        summary: summary(check, lang),
        details,
    }
}

fn state_of<C>(check: &Check<C>) -> CheckState {
    match check.state {
        hunt::CheckState::Passes { .. } => CheckState::Passes,
        hunt::CheckState::Fails { .. } => CheckState::Fails,
        hunt::CheckState::Blocked | hunt::CheckState::OutOfTime => CheckState::Blocked,
    }
}

pub(super) fn title(lang: Lang) -> String {
    lang.pick("Checklist", "체크리스트").into()
}

pub(super) fn in_state<P: Generate>(
    report: &Report<P>,
    state: CheckState,
) -> impl Iterator<Item = &Check<P::Case>> {
    report
        .checklist
        .iter()
        .filter(move |check| state_of(check) == state)
}

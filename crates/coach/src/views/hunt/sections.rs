//! The parts of a report, as blocks that the terminal and the page share.

use itertools::Itertools;
use runner::{Clue, CompileError};

use super::{Submission, code, excerpt, findings, obstacles};
use crate::{
    engine::hunt::{Counterexample, Coverage, GivenResult, Report, Trial},
    generate::Generate,
    language::Lang,
    say,
    views::{
        message::Message,
        mistakes,
        outline::{Block, Section},
    },
};

/// How many lines of a program's own output are shown.
const OUTPUT_LINES: usize = 40;

pub(super) fn field(label: &str, text: impl Into<String>) -> Block {
    Block::Field {
        label: label.into(),
        text: text.into(),
    }
}

pub(super) fn verbatim(label: &str, text: impl Into<String>) -> Block {
    Block::Verbatim {
        label: label.into(),
        text: text.into(),
    }
}

/// The right answer and the program's, which is cut to `most_lines`.
pub(super) fn answers<C>(trial: &Trial<C>, most_lines: usize, lang: Lang) -> Vec<Block> {
    let output = excerpt::both_ends(trial.run.stdout.trim_start(), most_lines);
    let theirs = match &trial.said {
        Some(said) if trial.run.stdout.trim().lines().count() > most_lines => {
            verbatim(lang.pick("Your answer", "내 답"), said.to_string())
        }
        _ if output.is_empty() => verbatim(
            lang.pick("Your output", "내 출력"),
            lang.pick("(nothing)", "(없음)"),
        ),
        _ => verbatim(lang.pick("Your output", "내 출력"), output),
    };
    vec![
        verbatim(lang.pick("Right answer", "정답"), trial.right.to_string()),
        theirs,
    ]
}

/// All that the program printed on the counterexample, if [`answers`] does not show it.
pub(super) fn own_output<C>(trial: &Trial<C>, shown_lines: usize, lang: Lang) -> Vec<Section> {
    let section = |title: &str, text: &str| Section {
        title: title.into(),
        blocks: vec![verbatim("", excerpt::both_ends(text, OUTPUT_LINES))],
    };
    let mut sections = Vec::new();
    if trial.run.stdout.trim().lines().count() > shown_lines {
        let title = lang.pick(
            "Your program's output on the case",
            "반례에서 내 프로그램이 출력한 내용",
        );
        sections.push(section(title, &trial.run.stdout));
    }
    if !trial.run.stderr.trim().is_empty() {
        let title = lang.pick(
            "Your program's standard error on the case",
            "반례에서 내 프로그램의 표준 에러",
        );
        sections.push(section(title, &trial.run.stderr));
    }
    sections
}

pub(super) fn named_mistakes<P: Generate>(
    puzzle: &P,
    found: &Counterexample<P>,
    lang: Lang,
) -> Vec<Block> {
    let mut blocks = Vec::new();
    for mistake in &found.diagnosis.named {
        let wording = puzzle.wording(mistake, lang);
        let does = mistakes::does(&wording, lang);
        blocks.push(field(
            lang.pick("Mistake", "실수"),
            format!("{}: {does}", mistake.id),
        ));
        blocks.push(field(lang.pick("Fix", "고치는 방법"), wording.fix));
    }
    blocks
}

pub(super) fn coverage<P: Generate>(
    coverage: &Coverage,
    report: &Report<P>,
    lang: Lang,
) -> Vec<Block> {
    vec![
        field(
            lang.pick("Covered", "채점 범위"),
            findings::coverage(coverage, lang),
        ),
        field(
            lang.pick("Used", "사용량"),
            findings::usage(coverage, report, lang),
        ),
    ]
}

pub(super) fn notes<P: Generate>(report: &Report<P>, lang: Lang) -> Vec<Block> {
    let notes = findings::notes(report, lang).into_iter();
    notes
        .map(|note| field(lang.pick("Note", "참고"), note))
        .collect()
}

pub(super) fn quote(clue: &Clue, lang: Lang) -> Block {
    Block::Quote {
        line: clue.line,
        code: excerpt::clip(&clue.code),
        remark: findings::remark(clue, lang),
    }
}

pub(super) fn compiler_output(error: &CompileError, lang: Lang) -> Section {
    Section {
        title: lang
            .pick("What the compiler said", "컴파일러 메시지")
            .into(),
        blocks: vec![verbatim("", excerpt::start(&error.output, OUTPUT_LINES))],
    }
}

pub(super) fn why_not_judged(message: &Message, lang: Lang) -> Vec<Block> {
    let mut blocks = vec![field(lang.pick("Cause", "원인"), message.cause.get(lang))];
    if let Some(help) = &message.help {
        blocks.push(field(lang.pick("Help", "도움말"), help.get(lang)));
    }
    blocks
}

pub(super) fn before_submitting<P: Generate>(
    submission: &Submission<P>,
    lang: Lang,
) -> Option<Section> {
    let sentences = submission
        .obstacles
        .iter()
        .map(|each| obstacles::sentence(each, lang));
    let blocks = sentences.map(Block::Paragraph).collect_vec();
    (!blocks.is_empty()).then(|| Section {
        title: obstacles::heading(lang).into(),
        blocks,
    })
}

/// The verdict on each of the user's own cases.
pub(super) fn given<C>(results: &[GivenResult<C>], lang: Lang) -> Option<Section> {
    let line = |result: &GivenResult<C>| {
        let GivenResult {
            name,
            trial,
            is_legal,
        } = result;
        let right = trial.right.value;
        let mut text = match &trial.said {
            Some(said) if trial.failed() => {
                let said = said.value;
                say!(
                    lang,
                    "{name}: right answer {right}, yours {said}",
                    "{name}: 정답 {right}, 내 답 {said}"
                )
            }
            _ => say!(lang, "{name}: right answer {right}", "{name}: 정답 {right}"),
        };
        if !is_legal {
            text += lang.pick(
                " (the judge would never give this case)",
                " (문제의 조건을 벗어난 케이스)",
            );
        }
        field(code(trial.verdict), text)
    };
    let title = lang.pick("Your cases", "내 케이스").into();
    (!results.is_empty()).then(|| Section {
        title,
        blocks: results.iter().map(line).collect(),
    })
}

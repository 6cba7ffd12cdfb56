//! A report as blocks, which the terminal and the page share.

use itertools::Itertools;
use runner::{Clue, ClueKind};

use super::{
    excerpt,
    phrases::{self, megabytes, seconds},
};
use crate::{
    explain::walkthrough::{Walkthrough, can_draw},
    hunt::{
        engine::{Check, Counterexample, Report, State, Trial, most_used},
        submission::{Hunter, Outcome, Submission},
    },
    problem::{Case, KnownMistake, Member, Situation},
    puzzle::Form,
    terminal::outline::{Block, MAX_CASE_LINES, Section},
    text,
    words::Text,
};

/// The lines of a program's output that stand beside the right answer, and in a section.
const BRIEF_LINES: usize = 3;
const OUTPUT_LINES: usize = 40;

pub(super) struct Outline {
    /// The verdict's one case, with only what belongs to it. Other failures follow by title.
    pub(super) summary: Vec<Block>,
    pub(super) details: Vec<Section>,
    pub(super) walkthrough: Option<Walkthrough>,
}

pub(super) fn of(hunter: &Hunter<'_>, submission: &Submission) -> Outline {
    let mut outline = Outline {
        summary: Vec::new(),
        details: Vec::new(),
        walkthrough: None,
    };
    let mut notes = submission
        .notes()
        .into_iter()
        .map(|note| Block::Field("note", note));
    let obstacles = submission
        .obstacles
        .iter()
        .map(|it| Block::Paragraph(submission.obstacle(it)));
    match &submission.outcome {
        Outcome::NotJudged { .. } => outline.summary.extend(notes),
        Outcome::NotCompiled(error) => {
            outline
                .summary
                .extend(error.first.iter().map(|clue| quote(submission, clue)));
            if error.first.as_ref().is_none_or(|clue| clue.cause.is_none()) {
                outline.summary.extend(notes);
            }
            outline.add_output(
                "compiler-said",
                &excerpt::start(&error.output, OUTPUT_LINES),
            );
        }
        Outcome::Ran(report) => {
            let mut clues = report.clues.iter().collect_vec();
            if let Some(found) = &report.counterexample {
                // The summary has room for one line and one note. A warning is about every case.
                clues.splice(..0, &found.clues);
                let own = clues
                    .iter()
                    .position(|it| found.clues.contains(it) || it.kind == ClueKind::Warning);
                let line = own.map(|index| quote(submission, clues.remove(index)));
                outline.add_failure(hunter, report, found, line, notes.next());
                outline.add("other-notes", notes);
                outline.add(
                    "in-your-source",
                    clues.iter().map(|clue| quote(submission, clue)),
                );
            } else {
                outline.summary.extend(coverage(report));
                outline
                    .summary
                    .extend(clues.iter().map(|clue| quote(submission, clue)));
                outline.summary.extend(notes);
            }
            outline.add_checklist(hunter, report);
            outline.add(
                "your-cases",
                hunter
                    .given
                    .iter()
                    .zip(&report.given)
                    .map(|((_, given), trial)| {
                        let id = if trial.case().is_legal() {
                            "given-case"
                        } else {
                            "given-illegal-case"
                        };
                        let said = trial
                            .said
                            .as_ref()
                            .map_or(text!("nothing"), |said| said.value.into());
                        let verdict = phrases::code(trial.verdict);
                        Block::Paragraph(text!(
                            id,
                            verdict,
                            name = phrases::name_of(given),
                            right = trial.case().answer().value,
                            said
                        ))
                    }),
            );
        }
    }
    outline.add("before-you-submit", obstacles);
    outline
}

impl Outline {
    fn add(&mut self, title: &'static str, blocks: impl IntoIterator<Item = Block>) {
        let blocks = Vec::from_iter(blocks);
        if !blocks.is_empty() {
            self.details.push(Section {
                title: text!(title),
                blocks,
            });
        }
    }

    fn add_output(&mut self, title: &'static str, output: &str) {
        self.add(
            title,
            (!output.is_empty()).then(|| Block::Printed(output.into())),
        );
    }

    fn add_failure(
        &mut self,
        hunter: &Hunter<'_>,
        report: &Report,
        found: &Counterexample,
        line: Option<Block>,
        note: Option<Block>,
    ) {
        let trial = &found.trial;
        self.summary = case_and_answers(trial, found.twin.as_ref());
        // A program that has not got to any rule is given none to look at.
        let check = report
            .checklist
            .iter()
            .find(|it| Some(it.id) == found.situation && !report.is_inert);
        self.summary.extend(
            check
                .and_then(phrases::state)
                .map(|state| Block::Field("fails", state)),
        );
        let mistakes = found
            .mistakes
            .iter()
            .map(|member| known(hunter, *member))
            .collect_vec();
        let has_rule = |check: &&Check| matches!(check.state, State::Fails(_, Some(_)));
        let rule = check
            .filter(has_rule)
            .map(|it| it.id)
            .or(mistakes.first().map(|it| it.situation));
        self.summary
            .extend(rule.map(|id| Block::Field("rule", Situation::title(id).attribute("rule"))));
        self.summary
            .extend(mistakes.iter().flat_map(|mistake| named(mistake)));
        let is_exact = !mistakes.is_empty()
            || !found.clues.is_empty()
            || note.is_some() && found.twin.is_none();
        if let Some(check) = check.filter(|_| !is_exact) {
            self.summary.push(Block::Field(
                "look",
                Situation::title(check.id).attribute("look"),
            ));
        }
        self.summary.extend(line.into_iter().chain(note));

        if trial.run.stdout.trim().lines().count() > BRIEF_LINES {
            self.add_output(
                "its-output",
                &excerpt::both_ends(&trial.run.stdout, OUTPUT_LINES),
            );
        }
        self.add_output(
            "its-errors",
            &excerpt::both_ends(&trial.run.stderr, OUTPUT_LINES),
        );
        if can_draw(trial.case()) && !report.is_inert {
            // The wrong run is drawn only if the named mistakes account for the very answer.
            let said = trial.said.as_ref().map(|said| said.value);
            let is_explained =
                !mistakes.is_empty() && said == Some(trial.case().simulate(&report.mistakes));
            let members = if is_explained {
                &report.mistakes[..]
            } else {
                &[]
            };
            self.walkthrough = Walkthrough::new(trial.case())
                .ok()
                .map(|it| it.with_wrong_run(members));
        }
    }

    /// A section for each other failure, and then the situations that pass or were not judged.
    fn add_checklist(&mut self, hunter: &Hunter<'_>, report: &Report) {
        if report.is_inert || report.checklist.is_empty() {
            return;
        }
        let mut also = Vec::new();
        if let Some(found) = &report.counterexample {
            for check in &report.checklist {
                let State::Fails(trial, twin) = &check.state else {
                    continue;
                };
                // The summary's own situation is told again only to show a pair that the summary lacks.
                let is_own = Some(check.id) == found.situation;
                if is_own && (found.twin.is_some() || twin.is_none() || !trial.case().is_small()) {
                    continue;
                }
                let title = Situation::title(check.id);
                let mut blocks = case_and_answers(trial, twin.as_ref());
                blocks.extend(phrases::state(check).map(|state| Block::Field("fails", state)));
                if twin.is_some() {
                    blocks.push(Block::Field("rule", title.attribute("rule")));
                    blocks.push(Block::Field("look", title.attribute("look")));
                }
                also.extend((!is_own).then(|| title.clone()));
                self.details.push(Section { title, blocks });
            }
            for &member in report
                .mistakes
                .iter()
                .filter(|it| !found.mistakes.contains(it))
            {
                also.push(known(hunter, member).title());
                self.add("another-mistake", named(known(hunter, member)));
            }
        }
        if !also.is_empty() {
            self.summary
                .push(Block::Field("also-fails", Text::commas(also)));
        }

        let others = report
            .checklist
            .iter()
            .filter(|check| check.failure().is_none());
        let mut blocks = Vec::new();
        for state in others
            .clone()
            .map(phrases::state)
            .unique_by(|state| format!("{state:?}"))
        {
            let alike = others
                .clone()
                .filter(|check| phrases::state(check) == state);
            let titles = Text::commas(alike.map(|check| Situation::title(check.id)));
            blocks.push(match state {
                None => Block::Field("passes", titles),
                Some(why) => Block::Field("not-judged", text!("not-judged-since", titles, why)),
            });
        }
        let passing = others.filter(|check| check.passes()).count();
        let id = if passing == 0 {
            "none-passes"
        } else {
            "some-pass"
        };
        let title = text!(id, passing, all = report.checklist.len());
        self.details.push(Section { title, blocks });
    }
}

pub(super) fn known<'a>(hunter: &Hunter<'a>, member: Member) -> &'a KnownMistake {
    &hunter.problem.mistakes[member.mistake]
}

fn named(mistake: &KnownMistake) -> [Block; 2] {
    let title = mistake.title();
    [
        Block::Field("mistake", title.attribute("does")),
        Block::Field("fix", title.attribute("fix")),
    ]
}

fn quote(submission: &Submission, clue: &Clue) -> Block {
    Block::Quote {
        place: submission.place(clue.line),
        code: excerpt::clip(&clue.code).into(),
        remark: phrases::remark(clue),
    }
}

/// The input, beside its twin if that can be shown, and both answers.
fn case_and_answers(trial: &Trial, twin: Option<&Case>) -> Vec<Block> {
    let input = trial.input();
    let case = match twin.filter(|_| input.lines().count() <= MAX_CASE_LINES) {
        Some(twin) => Block::pair(&input, &(trial.form.heading(1) + twin.text())),
        None => Block::Case(input),
    };
    let output = trial.run.stdout.trim();
    let theirs = match &trial.said {
        Some(said) if output.lines().count() > BRIEF_LINES && trial.is_alone() => {
            Block::Value("your-answer", said.to_string().into())
        }
        _ if output.is_empty() => Block::Value("your-output", text!("nothing")),
        _ => Block::Value(
            "your-output",
            excerpt::both_ends(output, BRIEF_LINES + 1).into(),
        ),
    };
    let expected = excerpt::both_ends(&trial.expected(), BRIEF_LINES + 1);
    vec![case, Block::Value("right-answer", expected.into()), theirs]
}

/// What an accepted program was tried on, and what it used.
fn coverage(report: &Report) -> [Block; 2] {
    let sizes = report.trials.iter().map(|trial| trial.case().size());
    let (rows, cols) = sizes.max().unwrap_or_default();
    let (most_time, most_memory) = most_used(&report.trials);
    let mut used = vec![text!(
        "time-used",
        time = seconds(most_time),
        limit = seconds(report.limits.time)
    )];
    let limit = megabytes(report.limits.memory);
    used.extend(most_memory.map(|bytes| text!("memory-used", memory = megabytes(bytes), limit)));
    let id = if report.form == Form::Exam {
        "covered-as-an-exam"
    } else {
        "covered-cases"
    };
    [
        Block::Field("covered", text!(id, cases = report.cases, rows, cols)),
        Block::Field("used", Text::paragraph(used)),
    ]
}

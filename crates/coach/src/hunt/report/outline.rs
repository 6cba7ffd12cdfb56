//! A report as blocks, which the terminal and the page share.

use itertools::Itertools;
use runner::{Clue, ClueKind, Run};

use super::{
    excerpt,
    phrases::{self, megabytes, seconds},
};
use crate::{
    explain::walkthrough::{Walkthrough, can_draw},
    hunt::{
        engine::{Check, Counterexample, Report, State, Trial, most_used},
        submission::{Outcome, Submission},
    },
    problem::{Case, Given, KnownMistake, Problem, Situation},
    puzzle::Form,
    terminal::outline::{Block, MAX_CASE_LINES, Section},
    text,
    words::Text,
};

/// The lines of a program's output that stand beside the right answer, and in a section.
const BRIEF_LINES: usize = 3;
const OUTPUT_LINES: usize = 40;

#[derive(Default)]
pub(super) struct Outline {
    /// The verdict's one case, with only what belongs to it. Other failures follow by title.
    pub(super) summary: Vec<Block>,
    pub(super) details: Vec<Section>,
    pub(super) walkthrough: Option<Walkthrough>,
}

pub(super) fn of(problem: &Problem, submission: &Submission) -> Outline {
    let mut outline = Outline::default();
    let notes = submission.notes().into_iter();
    let mut notes = notes.map(|note| Block::Field("note", note));
    let quote = |clue: &Clue| Block::Quote {
        place: submission.place(clue.line),
        code: excerpt::clip(&clue.code).into(),
        remark: phrases::remark(clue),
    };
    match &submission.outcome {
        Outcome::Skipped(_) | Outcome::NotJudged(_) => outline.summary.extend(notes),
        Outcome::NotCompiled(error) => {
            outline.summary.extend(error.first.iter().map(quote));
            if error.first.as_ref().is_none_or(|clue| clue.cause.is_none()) {
                outline.summary.extend(notes);
            }
            outline.add_output("compiler-said", excerpt::start(&error.output, OUTPUT_LINES));
        }
        Outcome::Ran(report) => {
            let mut clues = report.all_clues().collect_vec();
            if let Some(found) = &report.counterexample {
                // The summary has room for one line and one note. A warning is about every case.
                let is_own = |it: &&Clue| found.clues.contains(it) || it.kind == ClueKind::Warning;
                let own = clues.iter().position(is_own);
                let line = own.map(|index| quote(clues.remove(index)));
                outline.summary = failure(problem, report, found, line, notes.next());
                outline.walkthrough = walkthrough(report, found);
                outline.add_outputs_of(&found.trial);
                outline.add("other-notes", notes);
                outline.add("in-your-source", clues.into_iter().map(quote));
                outline.add_other_failures(problem, report, found);
            } else {
                outline.summary.extend(coverage(report));
                outline.summary.extend(clues.into_iter().map(quote));
                outline.summary.extend(notes);
            }
            outline.details.extend(rest_of_the_checklist(report));
            outline.add("your-cases", report.given.iter().map(given_case));
        }
    }
    let obstacles = submission.before_submitting().into_iter();
    outline.add("before-you-submit", obstacles.map(Block::Paragraph));
    outline
}

impl Outline {
    fn add(&mut self, title: &'static str, blocks: impl IntoIterator<Item = Block>) {
        let (title, blocks) = (text!(title), Vec::from_iter(blocks));
        if !blocks.is_empty() {
            self.details.push(Section { title, blocks });
        }
    }

    fn add_output(&mut self, title: &'static str, output: String) {
        if !output.is_empty() {
            self.add(title, [Block::Printed(output.into())]);
        }
    }

    fn add_outputs_of(&mut self, trial: &Trial) {
        let Run { stdout, stderr, .. } = &*trial.run;
        if stdout.trim().lines().count() > BRIEF_LINES {
            self.add_output("its-output", excerpt::both_ends(stdout, OUTPUT_LINES));
        }
        self.add_output("its-errors", excerpt::both_ends(stderr, OUTPUT_LINES));
    }

    /// A section for each, and its title in the summary.
    fn add_other_failures(&mut self, problem: &Problem, report: &Report, found: &Counterexample) {
        if report.is_inert {
            return;
        }
        let mut also = Vec::new();
        for check in &report.checklist {
            let State::Fails(trial, twin) = &check.state else {
                continue;
            };
            let title = Situation::title(check.id);
            if Some(check.id) != found.situation {
                also.push(title.clone());
            } else if found.twin.is_some() || twin.is_none() || !trial.case().is_small() {
                // The summary's own situation is told again only to show a pair that it lacks.
                continue;
            }
            let mut blocks = case_and_answers(trial, twin.as_ref());
            blocks.extend(phrases::state(check).map(|state| Block::Field("fails", state)));
            if twin.is_some() {
                blocks.extend(["rule", "look"].map(|part| Block::attribute(&title, part)));
            }
            self.details.push(Section { title, blocks });
        }
        for member in &report.mistakes {
            if !found.mistakes.contains(member) {
                also.push(problem.known(member).title());
                self.add("another-mistake", named(problem.known(member)));
            }
        }
        if !also.is_empty() {
            let also = Text::commas(also);
            self.summary.push(Block::Field("also-fails", also));
        }
    }
}

/// The counterexample with its answers, its rule, its advice, a `line` of the source and a `note`.
fn failure(
    problem: &Problem,
    report: &Report,
    found: &Counterexample,
    line: Option<Block>,
    note: Option<Block>,
) -> Vec<Block> {
    let mut blocks = case_and_answers(&found.trial, found.twin.as_ref());
    // A program that has not got to any rule is given none to look at.
    let is_own = |check: &&Check| Some(check.id) == found.situation && !report.is_inert;
    let check = report.checklist.iter().find(is_own);
    if let Some(state) = check.and_then(phrases::state) {
        blocks.push(Block::Field("fails", state));
    }
    let mistakes = Vec::from_iter(found.mistakes.iter().map(|it| problem.known(it)));
    let rule = match check {
        Some(check) if matches!(check.state, State::Fails(_, Some(_))) => Some(check.id),
        _ => mistakes.first().map(|it| it.situation),
    };
    blocks.extend(rule.map(|id| Block::attribute(&Situation::title(id), "rule")));
    blocks.extend(mistakes.iter().copied().flat_map(named));
    let is_exact =
        !mistakes.is_empty() || !found.clues.is_empty() || note.is_some() && found.twin.is_none();
    if let Some(check) = check.filter(|_| !is_exact) {
        blocks.push(Block::attribute(&Situation::title(check.id), "look"));
    }
    blocks.extend(line.into_iter().chain(note));
    blocks
}

/// The wrong run is drawn only if the named mistakes account for the very answer.
fn walkthrough(report: &Report, found: &Counterexample) -> Option<Walkthrough> {
    let case = found.trial.case();
    if !can_draw(case) || report.is_inert {
        return None;
    }
    let walkthrough = Walkthrough::new(case).ok()?;
    if !found.mistakes.is_empty() && found.trial.value() == case.simulate(&report.mistakes) {
        return Some(walkthrough.with_wrong_run(&report.mistakes));
    }
    Some(walkthrough)
}

/// The situations that pass, and those that were not judged, by their reason.
fn rest_of_the_checklist(report: &Report) -> Option<Section> {
    if report.is_inert || report.checklist.is_empty() {
        return None;
    }
    let others = report.checklist.iter().filter(|it| it.failure().is_none());
    let mut blocks = Vec::new();
    for state in others.clone().map(phrases::state).unique() {
        let alike = others.clone().filter(|it| phrases::state(it) == state);
        let titles = Text::commas(alike.map(|check| Situation::title(check.id)));
        blocks.push(match state {
            None => Block::Field("passes", titles),
            Some(why) => Block::Field("not-judged", text!("not-judged-since", titles, why)),
        });
    }
    let all = report.checklist.len();
    let title = match others.filter(|check| check.passes()).count() {
        0 => text!("none-passes", all),
        passing => text!("some-pass", passing, all),
    };
    Some(Section { title, blocks })
}

fn given_case((given, trial): &(Given, Trial)) -> Block {
    let name = given.name();
    let verdict = phrases::code(trial.verdict);
    let right = trial.case().answer().value;
    let said = trial.value().map_or(text!("nothing"), Text::from);
    if trial.case().is_legal() {
        return Block::Paragraph(text!("given-case", verdict, name, right, said));
    }
    Block::Paragraph(text!("given-illegal-case", verdict, name, right, said))
}

fn named(mistake: &KnownMistake) -> [Block; 2] {
    let title = mistake.title();
    [
        Block::Field("mistake", title.attribute("does")),
        Block::attribute(&title, "fix"),
    ]
}

/// The input, beside its twin if that can be shown, and both answers.
fn case_and_answers(trial: &Trial, twin: Option<&Case>) -> Vec<Block> {
    let input = trial.input();
    let case = match twin.filter(|_| input.lines().count() <= MAX_CASE_LINES) {
        Some(twin) => Block::pair(&input, &(trial.form.heading(1) + twin.text())),
        None => Block::Case(input),
    };
    let output = trial.run.stdout.trim();
    let excerpt = |text: &str| Text::from(excerpt::both_ends(text, BRIEF_LINES + 1));
    let theirs = match &trial.said {
        Some(said) if output.lines().count() > BRIEF_LINES && trial.is_alone() => {
            Block::Value("your-answer", said.to_string().into())
        }
        _ if output.is_empty() => Block::Value("your-output", text!("nothing")),
        _ => Block::Value("your-output", excerpt(output)),
    };
    let expected = Block::Value("right-answer", excerpt(&trial.expected()));
    vec![case, expected, theirs]
}

/// What an accepted program was tried on, and what it used.
fn coverage(report: &Report) -> [Block; 2] {
    let sizes = report.trials.iter().map(|trial| trial.case().size());
    let (rows, cols) = sizes.max().unwrap_or_default();
    let (most_time, most_memory) = most_used(&report.trials);
    let (time, limit) = (seconds(most_time), seconds(report.limits.time));
    let mut used = vec![text!("time-used", time, limit)];
    let limit = megabytes(report.limits.memory);
    used.extend(most_memory.map(|bytes| text!("memory-used", memory = megabytes(bytes), limit)));
    let id = match report.form {
        Form::Single => "covered-cases",
        Form::Exam => "covered-as-an-exam",
    };
    [
        Block::Field("covered", text!(id, cases = report.cases, rows, cols)),
        Block::Field("used", Text::paragraph(used)),
    ]
}

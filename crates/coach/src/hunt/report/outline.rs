//! What the terminal and the page both say of a program, as blocks.

use itertools::Itertools;
use runner::{Clue, ClueKind, Run};

use super::phrases::{self, megabytes};
use crate::{
    explain::walkthrough::{Walkthrough, can_draw},
    hunt::{
        engine::{Finding, Report, Trial},
        submission::{Outcome, Submission},
    },
    problem::{Given, Problem, Situation},
    puzzle::Form,
    terminal::{
        excerpt,
        outline::Block,
        pair::{Marked, compare},
    },
    text,
    words::Text,
};

/// How Python and Java begin the report of a crash.
const CRASH_REPORTS: [&str; 2] = ["Traceback (most recent", "Exception in thread"];

/// What follows the verdict. For a failure: its case, its cause, one line of the source and one note.
pub(super) fn summary(problem: &Problem, submission: &Submission) -> Vec<Block> {
    let notes = submission.notes().into_iter();
    let mut notes = notes.map(|note| Block::Field("note", note));
    let mut blocks = Vec::new();
    match &submission.outcome {
        Outcome::Skipped(_) | Outcome::NotRun(_) | Outcome::NotJudged(_) => blocks.extend(notes),
        Outcome::NotCompiled(error) => {
            blocks.extend(error.first.iter().map(|clue| submission.quote(clue)));
            if error.first.as_ref().is_none_or(|clue| clue.cause.is_none()) {
                blocks.extend(notes);
            }
        }
        Outcome::Ran(report) => match report.counterexample() {
            Some(found) => {
                blocks = case_and_answers(found);
                // What is wrong with the output as such comes before any rule.
                let is_unreadable = found.trial.said.is_none() && found.trial.numbers_printed() > 1;
                let note = notes.next();
                let (first, last) = if is_unreadable {
                    (note, None)
                } else {
                    (None, note)
                };
                blocks.extend(first);
                blocks.extend(cause(problem, report, found));
                blocks.extend(own_clue(report, found).map(|clue| submission.quote(clue)));
                blocks.extend(last);
            }
            None => {
                blocks.extend(coverage(report));
                blocks.extend(report.all_clues().map(|clue| submission.quote(clue)));
                blocks.extend(notes);
            }
        },
    }
    blocks
}

/// The line that belongs to `found`, or else a warning, which is about every case.
pub(super) fn own_clue<'a>(report: &'a Report, found: &'a Finding) -> Option<&'a Clue> {
    let warning = || {
        report
            .clues
            .iter()
            .find(|clue| clue.kind == ClueKind::Warning)
    };
    found.clues.first().or_else(warning)
}

/// The lines of the source that the summary has no room for. Those of another case say so.
pub(super) fn other_clues(submission: &Submission, report: &Report) -> Vec<Block> {
    let Some(found) = report.counterexample() else {
        return Vec::new();
    };
    let own_line = own_clue(report, found).map(|clue| clue.line);
    let quote = |clue: &Clue| {
        let mut block = submission.quote(clue);
        if let Block::Quote { remark, .. } = &mut block
            && clue.kind != ClueKind::Warning
            && !found.clues.contains(clue)
        {
            *remark = text!("on-another-case", remark = remark.clone());
        }
        block
    };
    report
        .all_clues()
        .filter(|clue| Some(clue.line) != own_line)
        .map(quote)
        .collect()
}

/// The failures besides the `shown` one, without any that only repeat its mistakes.
pub(super) fn other_failures<'a>(
    problem: &Problem,
    report: &'a Report,
    shown: &Finding,
) -> Vec<&'a Finding> {
    let title = |found: &Finding| phrases::title(problem, found);
    let is_news = |it: &&Finding| {
        let is_repeated =
            !it.mistakes.is_empty() && it.mistakes.iter().all(|it| shown.mistakes.contains(it));
        !report.is_inert
            && !is_repeated
            && title(it) != title(shown)
            && it.trial.cases != shown.trial.cases
    };
    report
        .findings
        .iter()
        .filter(is_news)
        .unique_by(|it| title(it))
        .collect()
}

/// The named mistakes with their advice. Without a name: what was observed, and the rule.
pub(super) fn cause(problem: &Problem, report: &Report, found: &Finding) -> Vec<Block> {
    let mut blocks = Vec::new();
    for member in &found.mistakes {
        let title = problem.known(member).title();
        blocks.push(Block::Field("mistake", title.attribute("does")));
        blocks.push(Block::attribute(&title, "fix"));
    }
    let check = report
        .failing()
        .find(|check| Some(check.id) == found.situation);
    if let Some(check) = check.filter(|_| blocks.is_empty() && !report.is_inert) {
        blocks.extend(phrases::state(check).map(|state| Block::Field("fails", state)));
        if check.has_a_rule {
            blocks.push(Block::attribute(&Situation::title(check.id), "rule"));
        }
    }
    blocks
}

/// The input, beside its twin if it has one, and the answers.
pub(super) fn case_and_answers(found: &Finding) -> Vec<Block> {
    let trial = &found.trial;
    let Some(twin) = &found.twin else {
        let answers = trial
            .answers()
            .map(|(label, answer)| Block::Value(label, answer));
        return [Block::Case(trial.input())]
            .into_iter()
            .chain(answers)
            .collect();
    };
    let marked = |label, one: &Trial, other: &Trial| Marked {
        label,
        lines: compare(&one.input(), &other.input()),
        answers: one.answers(),
    };
    vec![Block::Pair([
        marked("wrong-on-this", trial, twin),
        marked("right-on-this", twin, trial),
    ])]
}

/// All that the program printed in `trial`, unless that is only its answer. What a runtime says of a
/// crash is left out, since its line is quoted.
pub(super) fn prints(trial: &Trial) -> Option<String> {
    let Run { stdout, stderr, .. } = &*trial.run;
    let mut own_errors = stderr
        .lines()
        .take_while(|line| !CRASH_REPORTS.iter().any(|it| line.starts_with(it)));
    let own_errors = own_errors.join("\n");
    let [_, (_, shown)] = trial.answers();
    let is_shown = stdout.trim().is_empty()
        || shown == stdout.trim().into()
        || !trial.is_alone() && stdout.lines().count() <= trial.cases.len();
    let streams = [stdout.trim_end(), own_errors.trim_end()];
    (!is_shown || !streams[1].is_empty())
        .then(|| streams.iter().filter(|it| !it.is_empty()).join("\n"))
}

/// The right run of the counterexample. The wrong run is added if named mistakes account for it.
pub(super) fn walkthrough(report: &Report) -> Option<Walkthrough> {
    let found = report.counterexample()?;
    let case = Some(found.trial.case()).filter(|case| can_draw(case))?;
    let walkthrough = Walkthrough::new(case).ok()?;
    if !found.mistakes.is_empty() && found.trial.value() == case.simulate(&report.mistakes) {
        return Some(walkthrough.with_wrong_run(&report.mistakes));
    }
    Some(walkthrough)
}

pub(super) fn given_case((given, trial): &(Given, Trial)) -> Text {
    let name = given.name();
    let verdict = phrases::code(trial.verdict);
    let right = trial.case().answer().value;
    let said = trial.value().map_or(text!("nothing"), Text::from);
    if trial.case().is_legal() {
        return text!("given-case", verdict, name, right, said);
    }
    text!("given-illegal-case", verdict, name, right, said)
}

/// What an accepted program was tried on, and what it used.
fn coverage(report: &Report) -> [Block; 2] {
    let sizes = report.trials.iter().map(|trial| trial.case().size());
    let (rows, cols) = sizes.max().unwrap_or_default();
    let (time, most_memory) = report.trials.most_used();
    let mut used = vec![text!("time-used", time, limit = report.limits.time)];
    let limit = megabytes(report.limits.memory);
    used.extend(most_memory.map(|bytes| text!("memory-used", memory = megabytes(bytes), limit)));
    let id = match report.form {
        Form::Single => "covered-cases",
        Form::Exam => "covered-as-an-exam",
    };
    [
        Block::Field(
            "covered",
            text!(id, cases = report.trials.inputs, rows, cols),
        ),
        Block::Field("used", Text::paragraph(used)),
    ]
}

impl Submission {
    pub(super) fn quote(&self, clue: &Clue) -> Block {
        Block::Quote {
            place: self.place(clue.line),
            code: excerpt::clip(&clue.code).into(),
            remark: phrases::remark(clue),
        }
    }
}

//! The short report for a terminal. Its last screen has all that is needed to mend one thing.
//! Above that stand the steps that matter, and the other failures in brief.

use itertools::Itertools;

use super::{commands, outline, phrases, screen, trace};
use crate::{
    explain,
    hunt::{
        engine::{Report, Trial, Verdict},
        submission::{Hunter, Outcome, Submission},
    },
    problem::Problem,
    terminal::{
        excerpt,
        layout::{WIDTH, height, paragraph},
        outline::{Block, Section, blocks_as_text, blocks_within},
    },
    text,
    words::{Text, Words},
};

/// The rows of the whole report, and of its last screen without the shell's prompt.
const MOST_ROWS: usize = 60;
const SCREEN_ROWS: usize = 23;
/// A list has at most so many items, and an output so many lines.
const MOST_ITEMS: usize = 5;
const OUTPUT_LINES: usize = 10;
/// The lines of the program's prints that are shown as a rule, and when they are asked for.
const MOST_PRINTS: usize = 30;
pub(super) const ALL_PRINTS: usize = 1_000;

pub(crate) fn whole(hunter: &Hunter<'_>, submission: &Submission, words: &Words) -> String {
    let problem = hunter.problem;
    let mut above = Vec::new();
    let mut last = outline::summary(problem, submission);
    match &submission.outcome {
        Outcome::Ran(report) if submission.is_accepted() => {
            last.splice(..0, obstacles(submission));
            last.extend(checklist(report));
            above.extend(own_cases(report));
        }
        Outcome::Ran(report) => above = in_brief(problem, submission, report),
        Outcome::NotCompiled(error) => {
            above.push(Block::Printed(
                excerpt::start(&error.output, OUTPUT_LINES).into(),
            ));
            last.extend(obstacles(submission));
        }
        Outcome::Skipped(_) | Outcome::NotRun(_) | Outcome::NotJudged(_) => {}
    }
    last.extend(commands::next(hunter, submission));

    let headline = headline(submission, which_case(submission), words);
    let room = SCREEN_ROWS - height(&headline, WIDTH);
    let shown = submission.report().and_then(|it| hunter.shown_trial(it));
    let most_prints = if hunter.args.trace {
        ALL_PRINTS
    } else {
        MOST_PRINTS
    };
    let mut parts = vec![
        blocks_as_text(&above, words),
        shown
            .map(|trial| prints(trial, most_prints, words))
            .unwrap_or_default(),
        headline + &blocks_within(&last, room, words),
    ];
    if let Some(trial) = shown.filter(|_| hunter.args.trace) {
        parts.insert(
            1,
            submission
                .trace
                .as_ref()
                .map(|it| trace::text(it, words))
                .unwrap_or_default(),
        );
        parts.insert(2, screen::right_steps(trial, words));
    } else {
        let room = MOST_ROWS.saturating_sub(height(&parts.join("\n"), WIDTH) + 1);
        parts.splice(
            ..0,
            submission
                .report()
                .and_then(|report| steps(report, room, words)),
        );
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// What the program printed beside its answer, under a heading.
pub(super) fn prints(trial: &Trial, lines: usize, words: &Words) -> String {
    let section = |prints: String| Section {
        title: text!("your-prints"),
        blocks: vec![Block::Printed(excerpt::prints(&prints, lines))],
    };
    outline::prints(trial)
        .map(|it| section(it).text(words))
        .unwrap_or_default()
}

/// The verdict, and then `which` case follows.
pub(super) fn headline(submission: &Submission, which: Option<Text>, words: &Words) -> String {
    let style = submission.style();
    let code = submission.code().unwrap_or("-");
    let verdict = format!(
        "{style}{code}: {}{style:#}",
        words.say(&submission.headline())
    );
    let which = which.map(|which| words.say(&which));
    paragraph("", &[verdict].into_iter().chain(which).join(". "))
}

pub(super) fn which_case(submission: &Submission) -> Option<Text> {
    let report = submission.report()?;
    let trial = &report.counterexample()?.trial;
    Some(match report.failing_given() {
        Some(given) => text!("first-failing-case", name = given.name()),
        None if trial.case().is_small() && !trial.was_stopped() && report.given.is_empty() => {
            text!("smallest-case")
        }
        None => text!("a-failing-case"),
    })
}

/// All that the last screen of a failure has no room for.
fn in_brief(problem: &Problem, submission: &Submission, report: &Report) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut others = outline::other_failures(problem, report, &report.findings[0]);
    // A time-out hides no wrong answer, so that gets its case.
    if report.findings[0].trial.was_stopped()
        && let Some(index) = others.iter().position(|it| !it.trial.was_stopped())
    {
        let found = others.remove(index);
        blocks.push(Block::Field("also-fails", text!("also-wrong")));
        blocks.extend(outline::case_and_answers(found));
        blocks.extend(outline::cause(problem, report, found));
    }
    let titles = others.iter().map(|found| phrases::title(problem, found));
    blocks.extend(list("also-fails", titles));
    blocks.extend(outline::other_clues(submission, report).into_iter().take(2));
    blocks.extend(list("note", submission.notes().into_iter().skip(1)));
    blocks.extend(obstacles(submission));
    blocks.extend(own_cases(report));
    blocks.extend(checklist(report));

    // Where no line is known, the runtime's own words are the only clue to a crash.
    let found = &report.findings[0];
    let errors = excerpt::both_ends(&found.trial.run.stderr, OUTPUT_LINES);
    let is_printed = outline::prints(&found.trial)
        .is_some_and(|it| it.ends_with(found.trial.run.stderr.trim_end()));
    if found.trial.verdict == Verdict::RuntimeError
        && found.clues.is_empty()
        && !errors.is_empty()
        && !is_printed
    {
        blocks.push(Block::Printed(errors.into()));
    }
    blocks
}

pub(super) fn obstacles(submission: &Submission) -> Vec<Block> {
    list("to-submit", submission.before_submitting().into_iter())
}

/// The user's cases that fail, unless the only case is the one that the report shows.
fn own_cases(report: &Report) -> Vec<Block> {
    let all = report.given.len();
    let failing = report
        .given
        .iter()
        .filter(|(_, trial)| trial.failed())
        .collect_vec();
    if all < 2 || failing.is_empty() {
        return Vec::new();
    }
    let count = text!("cases-failing", failing = failing.len(), all);
    list(
        "your-cases",
        [count]
            .into_iter()
            .chain(failing.into_iter().map(outline::given_case)),
    )
}

fn checklist(report: &Report) -> Option<Block> {
    let counts = text!("whole-checklist", counts = phrases::counts(report)?);
    Some(Block::Field("checklist", counts))
}

/// One item below the other, beside one label.
fn list(label: &'static str, items: impl Iterator<Item = Text>) -> Vec<Block> {
    let mut items = items.collect_vec();
    if items.len() > MOST_ITEMS {
        let more = items.drain(MOST_ITEMS - 1..).count();
        items.push(text!("and-more", more));
    }
    let field = |(index, item)| Block::Field(if index == 0 { label } else { "" }, item);
    items.into_iter().enumerate().map(field).collect()
}

/// The whole right run if it fits into so many `rows`, and else the step that matters, if that does.
fn steps(report: &Report, rows: usize, words: &Words) -> Option<String> {
    let found = report
        .counterexample()
        .filter(|it| it.trial.is_wrong() && !it.trial.was_stopped())?;
    let walkthrough =
        outline::walkthrough(report).filter(|_| found.trial.is_alone() && !report.is_inert)?;
    let step = found
        .situation
        .and_then(|id| found.trial.case().step_showing(id));
    let told = [
        Some(explain::text::story(&walkthrough, None, words)),
        explain::text::one_step(&walkthrough, step, words),
    ];
    let mut told = told
        .into_iter()
        .flatten()
        .map(|text| text.trim_start().to_owned());
    told.find(|text| height(text, WIDTH) <= rows)
}

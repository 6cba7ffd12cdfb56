//! The report for a terminal. The details come first, since they scroll away. It ends with the
//! summary, and the commands to go on with.

use std::path::Path;

use comfy_table::{ContentArrangement, presets};
use itertools::Itertools;

use super::{outline, table::Table};
use crate::{
    explain,
    hunt::{
        args::argument,
        submission::{Hunter, Submission},
    },
    problem::{KnownMistake, Situation},
    terminal::{
        Status,
        layout::{BAD, BOLD, DIM, GOOD, WIDTH, paragraph},
        outline::{Block, blocks_as_text},
    },
    text,
    words::{Text, Words},
};

/// A longer story is left to `explain`.
const MAX_STEPS: usize = 8;

pub(crate) fn whole(hunter: &Hunter<'_>, submission: &Submission, words: &Words) -> String {
    let outline = outline::of(hunter.problem, submission);
    let mut parts = Vec::new();
    if let Some(walkthrough) = &outline.walkthrough
        && walkthrough.story.steps.len() <= MAX_STEPS
        && submission
            .counterexample()
            .is_some_and(|found| found.trial.case().is_small())
    {
        let story = explain::text::story(walkthrough, None, words);
        let title = words.get("how-it-comes-about");
        parts.push(format!("{BOLD}{title}{BOLD:#}\n{story}"));
    }
    parts.extend(outline.details.iter().map(|section| section.text(words)));
    parts.push(summary(hunter, submission, outline.summary, words));
    parts.push(blocks_as_text(&next_commands(hunter, submission), words));
    parts.join("\n").trim_end().to_owned() + "\n"
}

/// For `--watch`: what has changed since the `last` hunt, and then the summary alone.
pub(crate) fn after_a_save(
    hunter: &Hunter<'_>,
    submission: &Submission,
    last: Option<&Submission>,
    words: &Words,
) -> String {
    let mut changes = Vec::new();
    if let Some((before, now)) = last.and_then(Submission::report).zip(submission.report()) {
        let [failed, fails] =
            [before, now].map(|it| it.failing().map(|check| check.id).collect_vec());
        let passes = |id: &&str| now.checklist.iter().any(|it| it.id == *id && it.passes());
        let titles = |ids: Vec<&str>| ids.into_iter().map(Situation::title).collect_vec();
        let mut mended = titles(failed.iter().copied().filter(passes).collect());
        let (still, newly): (Vec<_>, Vec<_>) =
            fails.into_iter().partition(|id| failed.contains(id));
        let mut still = titles(still);
        if let Some(last) = &before.counterexample
            && let Some(again) = now.trials.iter().find(|it| it.cases == last.trial.cases)
        {
            let list = if again.failed() {
                &mut still
            } else {
                &mut mended
            };
            list.insert(0, text!("the-last-counterexample"));
        }
        for (label, titles) in [
            ("mended", mended),
            ("still-failing", still),
            ("newly-failing", titles(newly)),
        ] {
            changes.extend((!titles.is_empty()).then(|| Block::Field(label, Text::commas(titles))));
        }
    }
    let mut outline = outline::of(hunter.problem, submission);
    outline
        .details
        .retain(|section| section.title == text!("before-you-submit"));
    let mut parts =
        vec![format!("{DIM}{}{DIM:#}\n", "=".repeat(WIDTH)) + &blocks_as_text(&changes, words)];
    parts.extend(outline.details.iter().map(|section| section.text(words)));
    parts.push(summary(hunter, submission, outline.summary, words));
    parts.join("\n") + "\n"
}

fn summary(
    hunter: &Hunter<'_>,
    submission: &Submission,
    mut blocks: Vec<Block>,
    words: &Words,
) -> String {
    let code = submission.code().unwrap_or("-");
    let style = if code == "AC" { GOOD } else { BAD };
    let verdict = words.say(&submission.headline());
    let mut headline = format!("{style}{code}: {verdict}{style:#}");
    if let Some(found) = submission.counterexample() {
        let which = match hunter.given.get(found.first_failure - 1) {
            Some(given) => text!("first-failing-case", name = given.name()),
            None if found.trial.case().is_small() && hunter.given.is_empty() => {
                text!("smallest-case")
            }
            None => text!("a-failing-case"),
        };
        headline += &format!(". {}", words.say(&which));
    }
    if !submission.obstacles.is_empty() {
        blocks.push(Block::Field("note", text!("obstacles-above")));
    }
    paragraph("", &headline) + &blocks_as_text(&blocks, words)
}

fn next_commands(hunter: &Hunter<'_>, submission: &Submission) -> Vec<Block> {
    let Hunter { args, seed, .. } = *hunter;
    let source = submission.source.as_deref();
    let Some(found) = submission.counterexample() else {
        let repeats = submission.report().is_some() && hunter.given.is_empty();
        return Vec::from_iter(
            repeats.then(|| Block::Value("repeat", hunt(hunter, source, args.same_cases(seed)))),
        );
    };
    if !hunter.given.is_empty() {
        // Standard input cannot be read a second time.
        let given = hunter.given.get(found.first_failure - 1);
        let Some(given) = given.filter(|given| given.path != *"-") else {
            return Vec::new();
        };
        let number = (given.all > 1).then_some(given.number);
        return vec![explain(hunter, &argument(&given.path), number, None)];
    }
    let file = args.case_file();
    let mut commands = Vec::new();
    if args.save.is_none() {
        let flags = [args.same_cases(seed), vec!["--save".into(), file.clone()]].concat();
        commands.push(Block::Value("save-it", hunt(hunter, source, flags)));
    }
    // `--got` is suggested only if it would point at no mistake that the hunt has ruled out.
    let case = found.trial.case();
    let said = found.trial.value();
    let gives_it = |known: &KnownMistake| {
        let mut answers = known.members.iter().map(|&it| case.simulate(&[it]));
        answers.contains(&said)
    };
    let giving = hunter.problem.mistakes.iter().positions(gives_it);
    let got = said.filter(|_| {
        !found.mistakes.is_empty() && giving.eq(found.mistakes.iter().map(|it| it.mistake))
    });
    let number = Some(found.trial.cases.len()).filter(|&cases| cases > 1);
    commands.push(explain(hunter, &file, number, got));
    let again = hunt(hunter, source, vec!["--input".into(), file]);
    commands.push(Block::Value("try-it-again", again));
    commands
}

fn explain(hunter: &Hunter<'_>, file: &str, number: Option<usize>, got: Option<i64>) -> Block {
    let mut arguments = vec![file.to_owned()];
    if let Some(number) = number {
        arguments.extend(["--case".into(), number.to_string()]);
    }
    if let Some(got) = got {
        arguments.extend(["--got".into(), got.to_string()]);
    }
    Block::Value("explain-it", hunter.problem.command("explain", &arguments))
}

fn hunt(hunter: &Hunter<'_>, source: Option<&Path>, mut flags: Vec<String>) -> Text {
    if let Some(form) = hunter.form {
        flags.extend(["--form".into(), format!("{form:?}").to_lowercase()]);
    }
    let arguments = hunter.args.again(source, flags);
    hunter.problem.command("hunt", &arguments)
}

/// A group's table, and the command for the whole report of its first program that fails.
pub(crate) fn table(
    hunter: &Hunter<'_>,
    submissions: &[Submission],
    elsewhere: usize,
    words: &Words,
) -> String {
    let cells = Table::new(hunter.problem, submissions, elsewhere, words);
    let mut table = comfy_table::Table::new();
    table
        .load_style(presets::NOTHING)
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(WIDTH as u16)
        .set_header(cells.headings)
        .add_rows(cells.rows);
    let mut blocks = vec![Block::Paragraph(cells.summary)];
    if let Some(first) = submissions
        .iter()
        .find(|it| it.status() == Status::Rejected)
    {
        let flags = hunter.args.same_cases(hunter.seed);
        let command = hunt(hunter, first.source.as_deref(), flags);
        blocks.push(Block::Value("one-in-full", command));
    }
    format!("{}\n\n{}", table.trim_fmt(), blocks_as_text(&blocks, words))
}

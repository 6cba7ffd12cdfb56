//! A group of programs as one table, and the files that were set aside.

use std::cmp::Reverse;

use itertools::{Itertools, chain};

use super::{commands, phrases};
use crate::{
    hunt::{
        engine::{Report, Verdict},
        submission::{Hunter, Outcome, Submission},
    },
    problem::{Problem, Situation},
    terminal::{
        Status,
        layout::{BOLD, padded, paragraph},
        outline::{Block, blocks_as_text},
    },
    text,
    words::{Text, Words},
};

/// In text, the verdict and the time each take so many columns.
const COLUMN: usize = 9;

type Row<Cell> = [Cell; 5];

const HEADINGS: Row<&str> = [
    "column-file",
    "column-verdict",
    "column-what",
    "column-to-change",
    "column-time",
];

/// A column that would be empty is left out.
pub(super) struct Table {
    pub(super) headings: Vec<String>,
    pub(super) rows: Vec<Vec<Text>>,
    pub(super) summary: Text,
    /// Each reason for setting files aside, and their names. They have no rows.
    pub(super) set_aside: Vec<(Text, Vec<String>)>,
}

impl Table {
    pub(super) fn new(problem: &Problem, submissions: &[Submission], words: &Words) -> Self {
        let rows = Vec::from_iter(members(submissions).map(|it| row(problem, it)));
        let is_used = |&column: &usize| rows.iter().any(|row| !words.say(&row[column]).is_empty());
        let columns = (0..HEADINGS.len()).filter(is_used).collect_vec();
        let used = |row: &Row<Text>| columns.iter().map(|&it| row[it].clone()).collect();
        Self {
            headings: columns.iter().map(|&it| words.get(HEADINGS[it])).collect(),
            rows: rows.iter().map(used).collect(),
            summary: summary(submissions),
            set_aside: set_aside(submissions, words),
        }
    }
}

fn members(submissions: &[Submission]) -> impl Iterator<Item = &Submission> {
    submissions.iter().filter(|it| !it.is_set_aside())
}

/// The commonest reason comes first, so that in text the rare ones stay near the verdicts.
fn set_aside(submissions: &[Submission], words: &Words) -> Vec<(Text, Vec<String>)> {
    let files = submissions.iter().filter_map(|it| match &it.outcome {
        Outcome::Skipped(why) => Some((why.clone(), words.say(&it.name()))),
        _ => None,
    });
    let reasons = files.into_group_map().into_iter();
    let order = |(why, files): &(Text, Vec<String>)| (Reverse(files.len()), words.say(why));
    reasons.sorted_by_key(order).collect()
}

fn summary(submissions: &[Submission]) -> Text {
    let all = members(submissions).count();
    let right = submissions.iter().filter(|it| it.is_accepted());
    let (ready, not_ready): (Vec<_>, Vec<_>) = right.partition(|it| !it.is_not_ready());
    let files = submissions.len() - all;
    Text::paragraph(chain!(
        (all > 0).then(|| text!("programs-accepted", accepted = ready.len(), all)),
        (!not_ready.is_empty()).then(|| text!("programs-not-ready", programs = not_ready.len())),
        (files > 0).then(|| text!("files-set-aside", files)),
    ))
}

fn row(problem: &Problem, submission: &Submission) -> Row<Text> {
    let mut what = Vec::new();
    if let Some(report) = submission.report() {
        what = what_fails(problem, report);
    } else if let Outcome::NotCompiled(error) = &submission.outcome
        && let Some(clue) = &error.first
    {
        let parts = vec![text!("line", line = clue.line), phrases::remark(clue)];
        what.push(Text::Joined(parts, ": "));
    }
    let has_notes = submission.report().is_some_and(|it| !it.notes.is_empty());
    if what.is_empty() && (has_notes || !submission.is_accepted()) {
        what.extend(submission.notes().into_iter().take(1));
    }
    let lines = submission.obstacles.iter().map(|obstacle| obstacle.line);
    let to_change = lines.sorted().dedup().map(|line| match line {
        Some(line) => text!("line", line),
        None => text!("the-output"),
    });
    [
        submission.name(),
        submission.code().unwrap_or("-").into(),
        Text::commas(what),
        Text::commas(to_change),
        Text::commas(submission.report().map(longest_time)),
    ]
}

fn longest_time(report: &Report) -> Text {
    if report.verdict() == Verdict::TimeLimit {
        return Text::Joined(vec![">".into(), report.limits.time.into()], "");
    }
    report.trials.most_used().0.into()
}

/// The failing situations, the named mistakes, the user's failing cases and the quoted lines.
fn what_fails(problem: &Problem, report: &Report) -> Vec<Text> {
    if report.is_inert {
        return Vec::new();
    }
    let situations = report.failing().map(|check| Situation::title(check.id));
    let mistakes = report.mistakes.iter().map(|it| problem.known(it).title());
    let given = report.given.iter().filter(|(_, trial)| trial.failed());
    let given = given.map(|(given, _)| given.name());
    let lines = report.all_clues().map(|clue| clue.line).sorted().dedup();
    let lines = lines.map(|line| text!("line", line));
    chain!(situations, mistakes, given, lines).collect()
}

/// The files that were set aside, the table, and the command for the whole report of the first
/// program that fails. A name ends its line, so that it stays whole however long it is.
pub(crate) fn text(hunter: &Hunter<'_>, submissions: &[Submission], words: &Words) -> String {
    let mut parts = Vec::new();
    for (why, files) in set_aside(submissions, words) {
        let names = files.iter().map(|it| format!("  {it}\n")).join("");
        parts.push(paragraph("", &words.say(&why)) + &names);
    }
    let lead = |verdict: &str, time: &str| padded(verdict, COLUMN) + &padded(time, COLUMN);
    let [file, verdict, .., time] = HEADINGS.map(|id| words.get(id));
    let mut table = format!("{BOLD}{}{file}{BOLD:#}\n", lead(&verdict, &time));
    for submission in members(submissions) {
        let [file, code, what, places, time] = row(hunter.problem, submission);
        let is_ready = submission.obstacles.is_empty();
        let (style, mark) = (
            submission.style(),
            if submission.is_not_ready() { "*" } else { "" },
        );
        let verdict = format!("{style}{}{mark}{style:#}", words.say(&code));
        table += &format!(
            "{}{}\n",
            lead(&verdict, &words.say(&time)),
            words.say(&file)
        );
        let to_change = (!is_ready).then(|| text!("change-before-submitting", places));
        let below = chain!([what], to_change).map(|it| words.say(&it));
        let indent = " ".repeat(2 * COLUMN + 2);
        table.extend(
            below
                .filter(|it| !it.is_empty())
                .map(|it| paragraph(&indent, &it)),
        );
    }
    parts.extend(members(submissions).next().map(|_| table));
    let mut blocks = vec![Block::Paragraph(summary(submissions))];
    if let Some(first) = submissions
        .iter()
        .find(|it| it.status() == Status::Rejected)
    {
        let flags = hunter.args.same_cases(hunter.seed);
        let command = commands::hunt(hunter, first.source.as_deref(), flags);
        blocks.push(Block::Value("one-in-full", command));
    }
    parts.push(blocks_as_text(&blocks, words));
    parts.join("\n")
}

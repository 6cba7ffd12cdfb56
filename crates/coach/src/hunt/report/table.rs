//! A group of programs as one table.

use comfy_table::{ContentArrangement, presets};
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
        layout::WIDTH,
        outline::{Block, blocks_as_text},
    },
    text,
    words::{Text, Words},
};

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
    pub(super) rows: Vec<Vec<String>>,
    pub(super) summary: Text,
}

impl Table {
    /// So many more files are `elsewhere`, since they belong to other problems.
    pub(super) fn new(
        problem: &Problem,
        submissions: &[Submission],
        elsewhere: usize,
        words: &Words,
    ) -> Self {
        let say = |each| row(problem, each).map(|cell| words.say(&cell));
        let rows = submissions.iter().map(say).collect_vec();
        let is_used = |&column: &usize| rows.iter().any(|row| !row[column].is_empty());
        let columns = (0..HEADINGS.len()).filter(is_used).collect_vec();
        let used = |row: &Row<String>| columns.iter().map(|&it| row[it].clone()).collect();

        let is_skipped = |each: &&Submission| matches!(each.outcome, Outcome::Skipped(_));
        let skipped = submissions.iter().filter(is_skipped).count();
        let is_accepted = |each: &&Submission| each.is_accepted();
        let accepted = submissions.iter().filter(is_accepted).count();
        let all = submissions.len() - skipped;
        let mut summary = vec![text!("programs-accepted", accepted, all)];
        if skipped > 0 {
            summary.push(text!("files-skipped", files = skipped));
        }
        if elsewhere > 0 {
            summary.push(text!("files-of-other-problems", files = elsewhere));
        }
        Self {
            headings: used(&HEADINGS.map(|id| words.get(id))),
            rows: rows.iter().map(used).collect(),
            summary: Text::paragraph(summary),
        }
    }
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
    if what.is_empty() && !submission.is_accepted() {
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

/// A group's table, and the command for the whole report of its first program that fails.
pub(crate) fn text(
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
        let command = commands::hunt(hunter, first.source.as_deref(), flags);
        blocks.push(Block::Value("one-in-full", command));
    }
    format!("{}\n\n{}", table.trim_fmt(), blocks_as_text(&blocks, words))
}

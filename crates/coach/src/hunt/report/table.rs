//! A group of programs as one table.

use itertools::Itertools;

use super::{outline::known, phrases};
use crate::{
    hunt::{
        engine::{Report, Verdict},
        submission::{Hunter, Outcome, Submission},
    },
    problem::Situation,
    text,
    words::{Text, Words},
};

const HEADINGS: [&str; 5] = [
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
        hunter: &Hunter<'_>,
        submissions: &[Submission],
        elsewhere: usize,
        words: &Words,
    ) -> Self {
        let rows = submissions
            .iter()
            .map(|each| row(hunter, each).map(|cell| words.say(&cell)))
            .collect_vec();
        let columns = (0..HEADINGS.len())
            .filter(|&it| rows.iter().any(|row| !row[it].is_empty()))
            .collect_vec();
        let is_skipped = |each: &&Submission| {
            matches!(
                each.outcome,
                Outcome::NotJudged {
                    is_skipped: true,
                    ..
                }
            )
        };
        let skipped = submissions.iter().filter(is_skipped).count();
        let accepted = submissions
            .iter()
            .filter(|each| each.code() == Some("AC"))
            .count();
        let mut summary = vec![text!(
            "programs-accepted",
            accepted,
            all = submissions.len() - skipped
        )];
        summary.extend((skipped > 0).then(|| text!("files-skipped", files = skipped)));
        summary
            .extend((elsewhere > 0).then(|| text!("files-of-other-problems", files = elsewhere)));
        Self {
            headings: columns
                .iter()
                .map(|&column| words.get(HEADINGS[column]))
                .collect(),
            rows: rows
                .iter()
                .map(|row| columns.iter().map(|&it| row[it].clone()).collect())
                .collect(),
            summary: Text::paragraph(summary),
        }
    }
}

fn row(hunter: &Hunter<'_>, submission: &Submission) -> [Text; HEADINGS.len()] {
    let mut what = match &submission.outcome {
        Outcome::Ran(report) => what_fails(hunter, report),
        Outcome::NotCompiled(error) => Vec::from_iter(error.first.as_ref().map(|clue| {
            Text::Joined(
                vec![text!("line", line = clue.line), phrases::remark(clue)],
                ": ",
            )
        })),
        Outcome::NotJudged { .. } => Vec::new(),
    };
    if what.is_empty() && submission.code() != Some("AC") {
        what.extend(submission.notes().into_iter().take(1));
    }
    let to_change = submission
        .obstacles
        .iter()
        .map(|obstacle| obstacle.line)
        .sorted()
        .dedup();
    let to_change =
        to_change.map(|line| line.map_or(text!("the-output"), |line| text!("line", line)));
    let time = submission.report().map(|report| match report.verdict() {
        Verdict::TimeLimit => {
            Text::Joined(vec![">".into(), phrases::seconds(report.limits.time)], "")
        }
        _ => phrases::seconds(
            report
                .trials
                .iter()
                .map(|it| it.run.time)
                .max()
                .unwrap_or_default(),
        ),
    });
    let verdict = submission.code().unwrap_or("-").into();
    [
        submission.name(),
        verdict,
        Text::commas(what),
        Text::commas(to_change),
        Text::commas(time),
    ]
}

/// The failing situations, the named mistakes, the user's failing cases and the quoted lines.
fn what_fails(hunter: &Hunter<'_>, report: &Report) -> Vec<Text> {
    if report.is_inert {
        return Vec::new();
    }
    let mut items = report
        .failing()
        .map(|check| Situation::title(check.id))
        .collect_vec();
    items.extend(
        report
            .mistakes
            .iter()
            .map(|&member| known(hunter, member).title()),
    );
    let given = hunter
        .given
        .iter()
        .zip(&report.given)
        .filter(|(_, trial)| trial.failed());
    items.extend(given.map(|((_, given), _)| phrases::name_of(given)));
    let lines = report.all_clues().map(|clue| clue.line).sorted().dedup();
    items.extend(lines.map(|line| text!("line", line)));
    items
}

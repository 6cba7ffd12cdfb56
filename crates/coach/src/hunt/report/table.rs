//! A group of programs as one table, and the files that were set aside.

use std::cmp::Reverse;

use itertools::{Itertools, chain};
use runner::Clue;

use super::{commands, outline, phrases};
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

pub(super) struct Table<'a> {
    /// The mistakes that several programs have.
    pub(super) shared: Vec<Text>,
    pub(super) rows: Vec<Row<'a>>,
    pub(super) summary: Text,
    /// Each reason for setting files aside, and their names. They have no rows.
    pub(super) set_aside: Vec<(Text, Vec<String>)>,
}

pub(super) struct Row<'a> {
    pub(super) submission: &'a Submission,
    pub(super) what: Option<Text>,
    /// For a file that was not run: how to judge it.
    pub(super) command: Option<Text>,
    pub(super) time: Option<Text>,
}

impl<'a> Table<'a> {
    pub(super) fn new(hunter: &Hunter<'_>, submissions: &'a [Submission], words: &Words) -> Self {
        let row = |submission: &'a Submission| Row {
            submission,
            what: what_was_found(hunter.problem, submission),
            command: commands::to_judge(hunter, submission),
            time: submission.report().map(longest_time),
        };
        Self {
            shared: shared_mistakes(hunter.problem, submissions),
            rows: submissions
                .iter()
                .filter(|it| !it.is_set_aside())
                .map(row)
                .collect(),
            summary: summary(submissions),
            set_aside: set_aside(submissions, words),
        }
    }
}

/// The commonest first.
fn shared_mistakes(problem: &Problem, submissions: &[Submission]) -> Vec<Text> {
    let named = submissions
        .iter()
        .flat_map(Submission::report)
        .flat_map(|it| &it.mistakes);
    let counts = named.counts_by(|member| member.mistake).into_iter();
    let shared = counts.filter(|&(_, programs)| programs > 1);
    let shared = shared.sorted_by_key(|&(mistake, programs)| (Reverse(programs), mistake));
    let say = |(mistake, programs): (usize, usize)| {
        text!(
            "shared-mistake",
            programs,
            title = problem.mistakes[mistake].title()
        )
    };
    shared.map(say).collect()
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
    let count = |holds: fn(&Submission) -> bool| submissions.iter().filter(|it| holds(it)).count();
    let (files, not_ready) = (
        count(Submission::is_set_aside),
        count(Submission::is_not_ready),
    );
    let (all, unjudged) = (
        submissions.len() - files,
        count(|it| it.code().is_none()) - files,
    );
    let accepted = count(Submission::is_accepted) - not_ready;
    Text::paragraph(chain!(
        (all > 0).then(|| text!("programs-accepted", accepted, all)),
        (not_ready > 0).then(|| text!("programs-not-ready", programs = not_ready)),
        (unjudged > 0).then(|| text!("programs-not-judged", programs = unjudged)),
        (files > 0).then(|| text!("files-set-aside", files)),
    ))
}

fn longest_time(report: &Report) -> Text {
    if report.verdict() == Verdict::TimeLimit {
        return Text::Joined(vec![">".into(), report.limits.time.into()], "");
    }
    report.trials.most_used().0.into()
}

/// The one thing to look at first.
fn what_was_found(problem: &Problem, submission: &Submission) -> Option<Text> {
    let at_line = |line: Option<usize>, what: Text| match line {
        Some(line) => text!("at-line", line, what),
        None => what,
    };
    let of_clue = |clue: &Clue| at_line(Some(clue.line), phrases::remark(clue));
    let note = submission.notes().into_iter().next();
    let report = match &submission.outcome {
        Outcome::Ran(report) => report,
        Outcome::NotCompiled(error) => return error.first.as_ref().map(of_clue).or(note),
        _ => return note,
    };
    let Some(found) = report.counterexample() else {
        let obstacle = submission
            .obstacles
            .first()
            .map(|it| at_line(it.line, phrases::obstacle(it)));
        let remarks = chain!(phrases::about_own_cases(report), report.notes.clone());
        return chain!(report.clues.first().map(of_clue), obstacle, remarks).next();
    };
    let mistakes = report.mistakes.iter().map(|it| problem.known(it).title());
    let named =
        (!report.mistakes.is_empty()).then(|| text!("named-mistake", title = Text::list(mistakes)));
    let rule = report
        .failing()
        .find(|it| it.has_a_rule && Some(it.id) == found.situation);
    let how = phrases::how(&found.trial);
    let rule = rule.map(|it| {
        text!(
            "fails-when",
            how = how.clone(),
            case = Situation::title(it.id).attribute("case")
        )
    });
    let own_case = report
        .failing_given()
        .map(|it| text!("fails-on", how, name = it.name()));
    let line = outline::own_clue(report, found).map(of_clue);
    let simplest = found
        .situation
        .filter(|_| report.notes.is_empty())
        .map(|_| phrases::title(problem, found));
    chain!(named, line, rule, own_case, simplest, note).next()
}

/// The files that were set aside, the shared mistakes, the table, the command for the whole report
/// of the first program that fails, and the count. A name ends its line, so that it stays whole.
pub(crate) fn text(hunter: &Hunter<'_>, submissions: &[Submission], words: &Words) -> String {
    let table = Table::new(hunter, submissions, words);
    let mut parts = Vec::new();
    for (why, files) in &table.set_aside {
        let names = files.iter().map(|it| format!("  {it}\n")).join("");
        parts.push(paragraph("", &words.say(why)) + &names);
    }
    parts.push(
        table
            .shared
            .iter()
            .map(|it| paragraph("", &words.say(it)))
            .collect(),
    );
    let line = |verdict: &str, time: &str, file: &str| {
        format!(
            "{}{}{file}\n",
            padded(verdict, COLUMN),
            padded(time, COLUMN)
        )
    };
    let [verdict, time, file] = ["column-verdict", "column-time", "column-file"]
        .map(|id| format!("{BOLD}{}{BOLD:#}", words.get(id)));
    let mut lines = line(&verdict, &time, &file);
    let indent = " ".repeat(2 * COLUMN + 2);
    for Row {
        submission,
        what,
        command,
        time,
    } in &table.rows
    {
        let (style, mark) = (
            submission.style(),
            if submission.is_not_ready() { "*" } else { "" },
        );
        let verdict = format!("{style}{}{mark}{style:#}", submission.code().unwrap_or("-"));
        lines += &line(
            &verdict,
            &words.say(&Text::commas(time.clone())),
            &words.say(&submission.name()),
        );
        lines.extend(what.iter().map(|it| paragraph(&indent, &words.say(it))));
        lines.extend(
            command
                .iter()
                .map(|it| format!("{indent}{}\n", words.say(it))),
        );
    }
    parts.extend((!table.rows.is_empty()).then_some(lines));
    let first_failing = submissions
        .iter()
        .find(|it| it.status() == Status::Rejected);
    let in_full = first_failing.map(|first| {
        let mut flags = hunter.args.same_cases(hunter.seed);
        flags.extend(hunter.args.trace.then(|| "--trace".into()));
        Block::Value(
            "one-in-full",
            commands::hunt(hunter, first.source.as_deref(), flags),
        )
    });
    let last = chain!(in_full, [Block::Paragraph(table.summary)]).collect_vec();
    parts.push(blocks_as_text(&last, words));
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

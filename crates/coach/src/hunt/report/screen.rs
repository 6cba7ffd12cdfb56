//! The screen of `--watch`: one case, with the right steps beside the program's own prints.

use itertools::{Itertools, izip};
use textwrap::core::display_width;

use super::{
    outline, phrases,
    text::{ALL_PRINTS, headline, obstacles, prints, which_case},
    trace,
};
use crate::{
    explain::walkthrough::can_draw,
    hunt::{
        engine::{Finding, Report, Trial},
        submission::Submission,
    },
    problem::{Problem, Situation},
    terminal::{
        excerpt,
        layout::{BOLD, WIDTH, height, padded, wrapped},
        outline::{Block, blocks_as_text},
    },
    text,
    words::{Text, Words},
};

/// The case's column is no wider than this, and the columns are no lower than that.
const MOST_CASE_COLUMNS: usize = 23;
const LEAST_ROWS: usize = 4;
/// The rows of the right steps below a trace.
const MOST_STEPS: usize = 12;

pub(crate) fn shown(submission: &Submission) -> Option<&Finding> {
    submission.report()?.to_work_on()
}

/// What `submission` does, and what has changed since the `last` one, in so many `columns` and `rows`.
pub(crate) fn text(
    problem: &Problem,
    submission: &Submission,
    last: Option<&Submission>,
    (columns, rows): (usize, usize),
    words: &Words,
) -> String {
    let changes = last
        .zip(submission.report())
        .map(|(last, now)| changes(last, now));
    let top = blocks_as_text(&changes.unwrap_or_default(), words);
    // What has no room on the screen stands above it.
    let mut above = submission
        .trace
        .as_ref()
        .map(|it| trace::text(it, words) + "\n")
        .unwrap_or_default();
    let Some((report, found)) = submission.report().zip(shown(submission)) else {
        let blocks = obstacles(submission)
            .into_iter()
            .chain(outline::summary(problem, submission));
        return above
            + &top
            + &headline(submission, None, words)
            + &blocks_as_text(&blocks.collect_vec(), words);
    };
    let is_kept = last
        .and_then(shown)
        .is_some_and(|it| it.trial.cases == found.trial.cases);
    let which = if is_kept {
        Some(text!("the-same-case"))
    } else {
        which_case(submission)
    };
    let top = top + &headline(submission, which, words);

    let answers = found
        .trial
        .answers()
        .map(|(label, it)| Block::Value(label, it));
    let mut below = Vec::from(answers);
    below.extend(outline::cause(problem, report, found));
    below.extend(outline::own_clue(report, found).map(|clue| submission.quote(clue)));
    if below.len() == 2 || !found.trial.is_wrong() {
        below.extend(
            submission
                .notes()
                .into_iter()
                .take(1)
                .map(|it| Block::Field("note", it)),
        );
    }
    let others = outline::other_failures(problem, report, found)
        .into_iter()
        .filter(|it| it.trial.is_wrong());
    let others = others.map(|it| phrases::title(problem, it)).collect_vec();
    if !others.is_empty() {
        below.push(Block::Field("also-fails", Text::Joined(others, "; ")));
    }
    // What does not fit is dropped from the end.
    loop {
        let bottom = blocks_as_text(&below, words);
        let room = rows.saturating_sub(height(&top, columns) + height(&bottom, columns));
        if room >= LEAST_ROWS.max(found.trial.input().lines().count().min(rows / 2))
            || below.len() <= 2
        {
            let (middle, has_all_prints) =
                side_by_side(&found.trial, columns, room.max(LEAST_ROWS), words);
            if !has_all_prints {
                above += &(prints(&found.trial, ALL_PRINTS, words) + "\n");
            }
            return above + &top + &middle + &bottom;
        }
        below.pop();
    }
}

fn changes(last: &Submission, now: &Report) -> Vec<Block> {
    let Some(before) = last.report() else {
        return Vec::new();
    };
    let passes = |report: &Report, id| report.checklist.iter().any(|it| it.id == id && it.passes());
    let titles = |failing: &Report, passing| {
        let changed = failing.failing().filter(|check| passes(passing, check.id));
        changed
            .map(|check| Situation::title(check.id))
            .collect_vec()
    };
    let mut mended = titles(before, now);
    let last_case = shown(last)
        .map(|found| &found.trial)
        .filter(|trial| trial.is_wrong());
    if mended.is_empty()
        && last_case
            .and_then(|it| now.trials.get(&it.cases))
            .is_some_and(Trial::is_right)
    {
        mended.push(text!("the-last-counterexample"));
    }
    let lists = [("mended", mended), ("newly-failing", titles(now, before))].into_iter();
    let lists = lists.filter(|(_, titles)| !titles.is_empty());
    lists
        .map(|(label, titles)| Block::Field(label, Text::commas(titles)))
        .collect()
}

/// The case, the right steps and the program's prints, each under its heading. Also whether
/// all the prints found room.
fn side_by_side(trial: &Trial, columns: usize, rows: usize, words: &Words) -> (String, bool) {
    let input = trial.input();
    let case_width = input
        .lines()
        .map(str::len)
        .max()
        .unwrap_or(0)
        .clamp(8, MOST_CASE_COLUMNS);
    let rest = columns
        .min(2 * WIDTH)
        .saturating_sub(case_width + 6)
        .max(20);
    let (steps_width, prints_width) = (rest * 3 / 5, rest * 2 / 5);

    let prints = outline::prints(trial).unwrap_or_else(|| trial.run.stdout.clone());
    let prints = words.say(&prints.trim_end().replace('\t', " ").into());
    let prints = textwrap::fill(&prints, prints_width);
    let has_all_prints = prints.lines().count() < rows;
    let column = |heading, text: &str, width: usize| {
        let lines = excerpt::both_ends(text, rows - 1);
        let lines = lines
            .lines()
            .map(|line| console::truncate_str(line, width, "~").into_owned())
            .collect_vec();
        let heading = format!("{BOLD}{}{BOLD:#}", words.get(heading));
        [heading].into_iter().chain(lines).collect_vec()
    };
    let all = [
        column("the-case", &input, case_width),
        column(
            "right-steps",
            &steps(trial, steps_width, rows - 1, words),
            steps_width,
        ),
        column("your-prints", &prints, prints_width),
    ];
    let steps_width = all[1]
        .iter()
        .map(|line| display_width(line))
        .max()
        .unwrap_or(0);
    let used = all.iter().map(Vec::len).max().unwrap_or(0);
    let [case, steps, prints] =
        all.map(|lines| lines.into_iter().pad_using(used, |_| String::new()));
    let row = |(case, step, print): (String, String, String)| {
        let row = format!(
            "{} | {} | {print}",
            padded(&case, case_width),
            padded(&step, steps_width)
        );
        format!("{}\n", row.trim_end())
    };
    (
        izip!(case, steps, prints).map(row).collect(),
        has_all_prints,
    )
}

/// The right steps under their heading, to compare a trace with.
pub(super) fn right_steps(trial: &Trial, words: &Words) -> String {
    let steps = steps(trial, WIDTH, MOST_STEPS, words);
    if steps.is_empty() {
        return steps;
    }
    format!(
        "{BOLD}{}{BOLD:#}\n{}\n",
        words.get("steps-to-compare"),
        excerpt::both_ends(&steps, MOST_STEPS)
    )
}

/// Each step with its reasons if they all fit, and else only with the state after it.
fn steps(trial: &Trial, columns: usize, rows: usize, words: &Words) -> String {
    let Some(story) = can_draw(trial.case())
        .then(|| trial.case().story().ok())
        .flatten()
    else {
        return String::new();
    };
    let tell = |is_whole: bool| {
        let mut text = String::new();
        for (scene, step) in story.steps.iter().zip(1..) {
            let rest = if is_whole {
                Text::paragraph(scene.caption.clone())
            } else {
                Text::paragraph(scene.state.clone())
            };
            let line = format!("{}: {}", words.say(&scene.title), words.say(&rest));
            text += &wrapped(&format!("{step}. "), &line, columns);
        }
        text + &wrapped(
            "",
            &words.say(&Text::paragraph(story.ending.caption.clone())),
            columns,
        )
    };
    Some(tell(true))
        .filter(|text| text.lines().count() <= rows)
        .unwrap_or_else(|| tell(false))
}

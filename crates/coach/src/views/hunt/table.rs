//! A group of programs as one table.

use itertools::Itertools;
use textwrap::core::display_width;

use super::{Judged, Submission, findings, obstacles, seconds};
use crate::{
    engine::hunt::{Outcome, Report, Verdict},
    generate::Generate,
    language::Lang,
    say,
    views::terminal::{BAD, BOLD, GOOD, WIDTH, margin, padded, printable},
};

const COLUMNS: usize = 5;
/// The columns whose text is wrapped: what fails, and what to change.
const WRAPPED: [usize; 2] = [2, 3];
const GAP: &str = "  ";
/// A longer name gets a line of its own.
const MAX_NAME_WIDTH: usize = 22;

type Row = [String; COLUMNS];

pub(super) fn headings(lang: Lang) -> Row {
    let english = ["File", "Verdict", "What fails", "To change", "Time"];
    let korean = ["파일", "결과", "틀린 곳", "제출 전 수정", "시간"];
    lang.pick(english, korean).map(String::from)
}

pub(super) fn row<P: Generate>(submission: &Submission<P>, lang: Lang) -> Row {
    let what_fails = match &submission.result {
        Judged::Ran(report) => what_fails(report, lang),
        Judged::NotCompiled(error) => match &error.first {
            Some(clue) => say!(
                lang,
                ["line {}: {}", clue.line, clue.text],
                ["{}번째 줄: {}", clue.line, clue.text]
            ),
            None => String::new(),
        },
        Judged::Not(message) => message
            .cause
            .get(lang)
            .lines()
            .next()
            .unwrap_or_default()
            .into(),
    };
    let mut to_change = submission
        .obstacles
        .iter()
        .map(|each| obstacles::label(each, lang))
        .unique();
    let time = match submission.report() {
        Some(report) if report.verdict() == Verdict::TimeLimit => {
            format!(">{}", seconds(report.limits.time, lang))
        }
        Some(report) => seconds(report.longest_run, lang),
        None => String::new(),
    };
    [
        submission.name(lang),
        submission.code().unwrap_or("-").into(),
        what_fails,
        to_change.join(", "),
        time,
    ]
}

/// The named mistakes, the failing situations and the quoted lines. Failing those, the first note.
fn what_fails<P: Generate>(report: &Report<P>, lang: Lang) -> String {
    let mut items = Vec::new();
    if let Outcome::Failed(found) = &report.outcome {
        items.extend(
            found
                .diagnosis
                .named
                .iter()
                .map(|mistake| mistake.id.to_owned()),
        );
    }
    let failing = report
        .checklist
        .iter()
        .filter(|check| check.failure().is_some());
    items.extend(failing.map(|check| check.situation.id.to_owned()));
    let failing = report.given.iter().filter(|result| result.trial.failed());
    items.extend(failing.map(|result| result.name.clone()));
    for line in report.clues.iter().map(|clue| clue.line).unique() {
        items.push(say!(lang, "line {line}", "{line}번째 줄"));
    }
    if items.is_empty() && report.verdict() != Verdict::Accepted {
        let first = findings::notes(report, lang)
            .into_iter()
            .next()
            .unwrap_or_default();
        return first
            .split_inclusive(". ")
            .next()
            .unwrap_or_default()
            .trim()
            .into();
    }
    items.join(", ")
}

/// The table, and then `details_command`, which gives the whole report of one program.
pub(crate) fn text<P: Generate>(
    submissions: &[Submission<P>],
    details_command: Option<&str>,
    lang: Lang,
) -> String {
    let rows = submissions
        .iter()
        .map(|each| row(each, lang).map(|cell| printable(&cell)))
        .collect_vec();
    let headings = headings(lang);
    let widths = widths(&headings, &rows);
    let mut text = format!("{BOLD}{}{BOLD:#}\n", lines(&headings, &widths).trim_end());
    for mut row in rows {
        let style = if row[1] == "AC" { GOOD } else { BAD };
        row[1] = format!("{style}{}{style:#}", row[1]);
        text += &lines(&row, &widths);
    }
    let all = submissions.len();
    let accepted = submissions
        .iter()
        .filter(|each| each.code() == Some("AC"))
        .count();
    text += &say!(
        lang,
        "\n{accepted} of {all} accepted.\n",
        "\n{all}개 중 {accepted}개가 맞았습니다.\n"
    );
    if let Some(command) = details_command {
        text += &format!(
            "{}{command}\n",
            margin(lang.pick("One in full", "자세히 보기"))
        );
    }
    text
}

/// Each column is as wide as its text, but the wrapped ones give way until the table fits.
fn widths(headings: &Row, rows: &[Row]) -> [usize; COLUMNS] {
    let cells = |column: usize| {
        rows.iter()
            .chain([headings])
            .map(move |row| row[column].as_str())
    };
    let mut widths: [usize; COLUMNS] = std::array::from_fn(|column| {
        let widths = cells(column).map(display_width);
        widths
            .filter(|&width| column > 0 || width <= MAX_NAME_WIDTH)
            .max()
            .unwrap_or(0)
    });
    let least = |column: usize| {
        let words = cells(column)
            .flat_map(str::split_whitespace)
            .map(display_width);
        // A word that is longer than any id, such as a path, is broken.
        words
            .max()
            .unwrap_or(0)
            .min(30)
            .max(display_width(&headings[column]))
    };
    let least = std::array::from_fn::<_, COLUMNS, _>(least);
    while widths.iter().sum::<usize>() + GAP.len() * (COLUMNS - 1) > WIDTH {
        let slack = |&column: &usize| widths[column].saturating_sub(least[column]);
        match WRAPPED.into_iter().max_by_key(slack) {
            Some(column) if slack(&column) > 0 => widths[column] -= 1,
            _ => break,
        }
    }
    widths
}

/// The lines of one row.
fn lines(row: &Row, widths: &[usize; COLUMNS]) -> String {
    let mut text = String::new();
    let mut cells = row.each_ref().map(|cell| vec![cell.clone()]);
    if display_width(&row[0]) > widths[0] {
        text += &format!("{}\n", row[0]);
        cells[0].clear();
    }
    for column in WRAPPED {
        let options = textwrap::Options::new(widths[column])
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        cells[column] = textwrap::wrap(&row[column], options)
            .into_iter()
            .map(String::from)
            .collect();
    }
    for index in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
        let piece = |column: usize| {
            padded(
                cells[column].get(index).map_or("", String::as_str),
                widths[column],
            )
        };
        text += (0..COLUMNS).map(piece).join(GAP).trim_end();
        text.push('\n');
    }
    text
}

#[test]
fn columns_line_up_after_hangul_and_long_cells_wrap() {
    let rows = [
        ["철수/a.py", "WA", "one-two, three", "", "1 s"],
        ["b.py", "AC", "", "package", "2 s"],
    ];
    let text = rows
        .map(|row| lines(&row.map(String::from), &[9, 2, 8, 7, 3]))
        .concat();
    let expected = "\
철수/a.py  WA  one-two,           1 s
               three
b.py       AC            package  2 s
";
    assert_eq!(text, expected);
}

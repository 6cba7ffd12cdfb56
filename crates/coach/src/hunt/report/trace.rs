//! The learner's source, with what each line did, folded until it can be read.
//!
//! ```text
//! 23   8     nx = x + dx[i]; ny = y + dy[i]    nx, ny = (0,1) (1,0) ... (2,1)
//! 25   8     if 0 < nx < n and 0 < ny < n:
//! 26   -       dist[nx][ny] = dist[x][y] + 1   never ran (+1 line)
//! ```

use itertools::{Itertools, chain};
use runner::{Role, Trace, TracedLine, Values};
use textwrap::core::display_width;

use crate::{
    terminal::layout::{BAD, BOLD, HINT, WIDTH, padded, paragraph},
    text,
    words::{Text, Words, printable},
};

/// Two screens, less the heading.
const MOST_ROWS: usize = 46;
/// The columns of a line's number and count.
const MARGIN: usize = 9;
/// Values start at this column or later, and the code beside them is cut at the other.
const VALUES_START: usize = 32;
const CODE_END: usize = 44;
/// Where a round has several values, a longer one than this is a table, and is left out.
const LONGEST_IN_A_ROUND: usize = 24;
/// A line that runs no more often than this tells the course of the run, and not that of one search.
const SELDOM: u64 = 8;

/// From the roomiest to the tightest: whether counters and first values are left out, and the rows
/// for a line that runs seldom, and for one that runs often.
const LAYOUTS: [(bool, usize, usize); 5] = [
    (false, 3, 3),
    (false, 2, 2),
    (true, 2, 2),
    (true, 2, 1),
    (true, 1, 1),
];

/// One line or several, as they are shown.
struct Row {
    line: usize,
    runs: u64,
    depth: usize,
    code: String,
    values: Vec<Values>,
    /// How many further lines that never ran it stands for.
    hides: usize,
    /// For a test and the `continue` or `break` below it: how often that ran.
    jumps: Option<u64>,
    is_last: bool,
}

/// What is said above a trace.
pub(super) fn heading(trace: &Trace) -> Text {
    let stopped = trace
        .was_stopped
        .then(|| text!("trace-was-stopped", line = trace.last_line));
    Text::paragraph(chain!([text!("trace-heading")], stopped))
}

/// The roomiest layout that fits two screens, or else the tightest.
pub(super) fn text(trace: &Trace, words: &Words) -> String {
    let mut body = String::new();
    for (is_tight, if_seldom, if_often) in LAYOUTS {
        let text = |row: &Row| {
            row.text(
                if row.runs <= SELDOM {
                    if_seldom
                } else {
                    if_often
                },
                words,
            )
        };
        body = rows(trace, is_tight).iter().map(text).collect();
        if body.lines().count() <= MOST_ROWS {
            break;
        }
    }
    let heading = format!("{BOLD}{}{BOLD:#}", words.say(&heading(trace)));
    paragraph("", &heading) + &body
}

fn rows(trace: &Trace, is_tight: bool) -> Vec<Row> {
    let indent = |it: &TracedLine| it.code.len() - it.code.trim_start().len();
    let statements = trace.lines.iter().filter(|it| it.role != Role::Continued);
    let indents = statements
        .clone()
        .map(indent)
        .sorted()
        .dedup()
        .collect_vec();
    let mut rows: Vec<Row> = Vec::new();
    for traced in statements {
        // Where a run ends by itself, its last line is the one that crashed or gave the answer.
        let is_last = traced.line == trace.last_line;
        let is_noise = match traced.role {
            Role::Setup => true,
            Role::Counter => is_tight && traced.runs > 0,
            Role::Plain => is_tight && indent(traced) == 0,
            _ => false,
        };
        if is_noise && !is_last {
            continue;
        }
        let row = Row {
            line: traced.line,
            runs: traced.runs,
            depth: indents.binary_search(&indent(traced)).unwrap_or(0),
            code: printable(without_comment(traced.code.trim())),
            values: Vec::from_iter(
                traced
                    .values
                    .iter()
                    .filter(|it| it.count > 0 && traced.role == Role::Work)
                    .cloned(),
            ),
            hides: 0,
            jumps: None,
            is_last: is_last && trace.was_stopped,
        };
        match rows.last_mut() {
            Some(above) if above.runs == 0 && row.runs == 0 && above.opens_or_precedes(&row) => {
                above.hides += 1;
            }
            Some(above)
                if above.code.starts_with("if ")
                    && above.code.ends_with(':')
                    && row.is_a_jump() =>
            {
                above.code += &format!(" {}", row.code);
                above.jumps = Some(row.runs);
            }
            Some(above)
                if above.code == "else:" && row.values.len() == 1 && !row.code.ends_with(':') =>
            {
                *above = Row {
                    code: format!("else: {}", row.code),
                    depth: above.depth,
                    ..row
                };
            }
            Some(above) if above.goes_with(&row) => above.join(row),
            _ => rows.push(row),
        }
    }
    rows
}

/// A `#` after a quote may be in a string, and stays.
fn without_comment(code: &str) -> &str {
    match code.rsplit_once('#') {
        Some((before, comment)) if !comment.contains(['"', '\'']) => before.trim_end(),
        _ => code,
    }
}

impl Row {
    /// Whether `next` lies in this line's block, or follows it in the same one.
    fn opens_or_precedes(&self, next: &Self) -> bool {
        next.depth > self.depth || next.depth == self.depth && self.depth > 0
    }

    fn is_a_jump(&self) -> bool {
        ["break", "continue", "return"].contains(&&*self.code) && !self.is_last
    }

    /// Whether both set variables in the same rounds, as the lines for `x` and for `y` do.
    fn goes_with(&self, next: &Self) -> bool {
        let is_short_setting = |row: &Self| {
            let is_short = |value: &String| value.len() <= 5;
            let has_short_values = row
                .values
                .iter()
                .all(|it| it.first.iter().flatten().all(is_short));
            row.code
                .split_once('=')
                .is_some_and(|(target, _)| !target.contains(','))
                && !row.code.contains(':')
                && row.values.len() <= 1
                && has_short_values
        };
        let counts = |row: &Self| (row.runs, row.depth, row.values.first().map(|it| it.count));
        let end = MARGIN + self.depth + self.code.len() + next.code.len();
        counts(self) == counts(next)
            && is_short_setting(self)
            && is_short_setting(next)
            && end + 2 < WIDTH
            && !next.is_last
    }

    fn join(&mut self, next: Self) {
        self.code += &format!("; {}", next.code);
        for (own, other) in self.values.iter_mut().zip(next.values) {
            own.names.extend(other.names);
            let rounds = chain!(&mut own.first, &mut own.last);
            rounds
                .zip(chain!(other.first, other.last))
                .for_each(|(own, other)| own.extend(other));
        }
    }

    /// In at most so many `rows`.
    fn text(&self, rows: usize, words: &Words) -> String {
        let runs = match self.runs {
            0 => "-".into(),
            runs @ ..10_000 => runs.to_string(),
            runs => format!("{}k", runs / 1_000),
        };
        let code = format!(
            "{:>3} {runs:>4} {}{}",
            self.line,
            " ".repeat(self.depth),
            self.code
        );
        let note = match self.runs {
            0 if self.hides == 0 => Some(words.get("never-ran")),
            0 => Some(words.say(&text!("never-ran-with-more", more = self.hides))),
            _ if self.is_last => Some(format!("{BAD}{}{BAD:#}", words.get("stopped-here"))),
            _ => self.jumps.map(|times| words.say(&text!("was-true", times))),
        };
        let items = chain!(self.values.iter().flat_map(items), note).collect_vec();
        if items.is_empty() {
            return format!("{}\n", console::truncate_str(&code, WIDTH - 1, "..."));
        }
        let needed = display_width(&items.join(" "));
        let mut text = String::new();
        let mut lead =
            console::truncate_str(&code, CODE_END.max(WIDTH.saturating_sub(needed + 3)), "...");
        // Where the code must be cut to make room, the values get a row of their own if they may.
        if lead != code && (rows > 1 || self.code.contains("; ")) {
            text = format!("{}\n", console::truncate_str(&code, WIDTH - 1, "..."));
            lead = "".into();
        }
        let start = VALUES_START.max(display_width(&lead) + 2);
        let rows = fitted(
            items,
            WIDTH - 1 - start,
            rows.saturating_sub(text.lines().count()).max(1),
        );
        let leads = chain!([padded(&lead, start)], std::iter::repeat(" ".repeat(start)));
        text.extend(
            leads
                .zip(rows)
                .map(|(lead, row)| format!("{lead}{HINT}{row}{HINT:#}\n")),
        );
        text
    }
}

/// The names, and then each round. A value that never changes stands once.
fn items(values: &Values) -> Vec<String> {
    let is_table = |index: usize| {
        values
            .first
            .iter()
            .any(|round| round[index].len() > LONGEST_IN_A_ROUND)
    };
    let width = values.names.len();
    let tables = (0..width)
        .filter(|&it| width > 1 && is_table(it))
        .collect_vec();
    let round = |round: Option<&Vec<String>>| {
        let Some(round) = round else {
            return "...".into();
        };
        let value = |index| {
            if tables.contains(&index) {
                "_".into()
            } else {
                printable(&round[index])
            }
        };
        let text = (0..width)
            .map(value)
            .join(",")
            .replace(", ", ",")
            .replace("] = ", "]=");
        if width > 1 { format!("({text})") } else { text }
    };
    let mut rounds = values.rounds().map(round).collect_vec();
    if rounds.iter().all_equal() {
        rounds.truncate(1);
    }
    // The code shows the names too, so they are repeated only where there is room.
    let names = values.names.join(",");
    let is_set = !values.first[0][0].starts_with('+')
        && !values.first[0][0].contains("] = ")
        && names != "return";
    let has_room = names.len() + rounds.join(" ").len() < WIDTH - CODE_END - 8;
    chain!((is_set && has_room).then(|| format!("{names} =")), rounds).collect()
}

/// The `items` in so many `columns` and `rows`. Where they find no room, the first ones and the last
/// are kept, and else the first alone.
fn fitted(items: Vec<String>, columns: usize, rows: usize) -> Vec<String> {
    let fill = |items: &[String]| {
        let mut filled: Vec<String> = Vec::new();
        for item in items {
            match filled.last_mut() {
                Some(row) if display_width(row) + 1 + display_width(item) <= columns => {
                    *row += &format!(" {item}");
                }
                _ => filled.push(console::truncate_str(item, columns, "...").into()),
            }
        }
        filled
    };
    let (all, gap) = (items.len(), ["...".to_owned()]);
    let shortened = (1..all.saturating_sub(1))
        .rev()
        .map(|kept| [&items[..kept], &gap, &items[all - 1..]].concat());
    let mut choices = chain!([items.clone()], shortened, [[&items[..1], &gap].concat()]);
    let fitting = choices.find_map(|it| Some(fill(&it)).filter(|it| it.len() <= rows));
    fitting.unwrap_or_else(|| fill(&items[..1]))
}

/// For the page: the first rounds of a line, on one row.
pub(super) fn brief(traced: &TracedLine) -> String {
    let values = traced.values.iter().filter(|it| it.count > 0);
    let items = values.flat_map(items).collect_vec();
    if items.is_empty() {
        return String::new();
    }
    fitted(items, WIDTH / 2, 1).concat()
}

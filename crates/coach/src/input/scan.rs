//! Goes down the lines of a text, and finds its cases and its claims.
//!
//! A number alone on its line is a size if a case follows it. Otherwise it is a blog's line number,
//! a claimed answer or the count T. At a line that is nothing of all this, and no prose, the error
//! is that of the attempt at a case which got furthest.

use rayon::prelude::*;

use super::{
    attempt::{self, Failed, ROWS_TO_BE_SURE, Taken, missing_size_line},
    claims::{self, Mention, Separator},
    classify::{is_aside, is_data, is_ellipsis},
    entry::Entry,
    labels::{self, Labelled, OpenLabel, Opening, Rank, split_number},
    line::{Fault, Line, Span, integer},
    lines::Lines,
    reader::Read,
    remark::has_marker,
    series::Series,
};
use crate::{puzzle::Answer, text};

/// A text with fewer lines is read before threads could start.
const LINES_FOR_THREADS: usize = 20_000;
/// Fewer lines than this that count up are not taken for numbered.
const MIN_NUMBERED_LINES: usize = 3;

/// What a text holds.
pub(crate) struct Contents<C> {
    /// Each is of the right shape, though it may break a rule.
    pub(crate) entries: Vec<Entry<C>>,
    /// Whether they follow a count T.
    pub(crate) has_count: bool,
    /// Why the claimed answers were left out, if they were.
    pub(super) warning: Option<Fault>,
}

/// Reads all of `text`, which is shorter than 4 GB.
pub(super) fn scan<P: Read>(text: &str) -> Result<Contents<P::Case>, Fault> {
    let lines = Line::all_of(text);
    let mut scan = Scan::<P> {
        entries: Vec::new(),
        next: 0,
        unread: None,
        mentions: Vec::new(),
        count: None,
        gap: Gap::default(),
        numbering_checked_to: 0,
        furthest: None,
        lines,
    };
    match bare_cases_on_all_cores::<P>(&scan.lines) {
        Some(entries) => scan.entries = entries,
        None => scan.take_all()?,
    }
    let has_count = scan.count.is_some();
    let mut entries = scan.entries;
    let mut warning = None;
    if !entries.is_empty() {
        warning = claims::attach(scan.mentions, &mut entries, has_count).err();
    }
    Ok(Contents {
        entries,
        has_count,
        warning,
    })
}

/// A long text of nothing but cases can be cut before any size line. If a part turns out to hold
/// anything else, or a cut was not at a size line after all, this gives up.
fn bare_cases_on_all_cores<P: Read>(mut lines: &[Line<'_>]) -> Option<Vec<Entry<P::Case>>> {
    // A size line of one number could as well be a claim.
    if lines.len() < LINES_FOR_THREADS || P::FORMAT.sizes == 1 {
        return None;
    }
    let is_size_line =
        |line: &Line<'_>| line.starts_with_number() && line.words().count() == P::FORMAT.sizes;
    let share = lines.len().div_ceil(rayon::current_num_threads());
    let mut parts = Vec::new();
    while let Some(more) = lines.iter().skip(share).position(is_size_line) {
        parts.extend(lines.split_off(..share + more));
    }
    parts.push(lines);
    let read_part = |mut part: &[Line<'_>]| {
        let mut entries = Vec::new();
        while let [first, below @ ..] = part {
            let taken = attempt::at_start::<P>(*first, Lines(below)).ok();
            let taken = taken.filter(|taken| !taken.is_flat() && taken.unread.is_none())?;
            part = &below[below.len() - taken.lines_left..];
            entries.push(taken.entry);
        }
        Some(entries)
    };
    let parts: Vec<_> = parts
        .into_par_iter()
        .map(read_part)
        .collect::<Option<_>>()?;
    parts.into_iter().reduce(|mut entries, mut more| {
        entries.append(&mut more);
        entries
    })
}

struct Scan<'a, P: Read> {
    lines: Vec<Line<'a>>,
    /// The index of the next line, and what is still unread of the one before.
    next: usize,
    unread: Option<Line<'a>>,
    entries: Vec<Entry<P::Case>>,
    mentions: Vec<Mention<'a>>,
    /// The count T at the top.
    count: Option<(i64, Span)>,
    gap: Gap,
    /// Up to this index, it is settled whether the lines have numbers down their side.
    numbering_checked_to: usize,
    furthest: Option<Failed>,
}

/// What has been met since the last case.
#[derive(Clone, Copy, Default)]
struct Gap {
    /// The last lines of that case, until a line of text intervenes.
    series: Option<Series>,
    /// How many `#` stood before its lines.
    hashes: usize,
    /// The numbers of its last line, and of the last line that was read.
    case_end: usize,
    last_line: usize,
    /// The strongest separator so far.
    separator: Separator,
    /// The rank of a claim on the line before. This line may hold its moves.
    claim_above: Option<Rank>,
    /// A label on the line before, whose number may stand on this one.
    label: Option<OpenLabel>,
    /// The last of a blog's line numbers, which paste as a column above the block.
    line_number: Option<(i64, Span)>,
    /// The one number that needs no label, a count or a claim, has been met.
    had_bare_number: bool,
}

impl<'a, P: Read> Scan<'a, P> {
    fn take_all(&mut self) -> Result<(), Fault> {
        while let Some(line) = self.next_line() {
            self.separate(match line.number() - self.gap.last_line {
                0 => Separator::Space,
                1 => Separator::LineEnd,
                _ => Separator::BlankLine,
            });
            self.gap.last_line = line.number();
            if let Err(failed) = self.take(line) {
                return Err(failed.or_earlier(self.furthest.take()).fault);
            }
        }
        let found = self.entries.len();
        match (self.gap.line_number, self.count) {
            (Some((_, span)), _) | (_, Some((_, span)))
                if found == 0 || self.gap.line_number.is_some() =>
            {
                let failed = Failed::at_once(span.fault(text!("no-case-follows")));
                Err(failed.or_earlier(self.furthest.take()).fault)
            }
            (_, Some((count, span))) if count != found as i64 => {
                Err(span.fault(text!("wrong-count", count, found)))
            }
            _ => Ok(()),
        }
    }

    fn next_line(&mut self) -> Option<Line<'a>> {
        if self.unread.is_some() {
            return self.unread.take();
        }
        self.drop_line_numbers();
        let mut lines = self.below();
        let line = lines.take(0)?.ok();
        self.next = self.lines.len() - lines.0.len();
        line
    }

    fn below(&self) -> Lines<'_, 'a> {
        Lines(&self.lines[self.next..])
    }

    /// Takes the line numbers off a block that starts with the next line and has them down its
    /// side. Numbers that count up are left where they are a case's own, or a list's of remarks.
    fn drop_line_numbers(&mut self) {
        if self.next < self.numbering_checked_to
            || self
                .below()
                .unnumbered()
                .nth(MIN_NUMBERED_LINES - 1)
                .is_none()
        {
            return;
        }
        let bare = Vec::from_iter(self.below().unnumbered());
        let block = self.next..self.next + bare.len();
        self.numbering_checked_to = block.end;
        let holds_case = |(index, &line): (usize, &Line<'a>)| {
            let below = Lines(&bare[index + 1..]);
            is_data(line, &P::FORMAT)
                || attempt::at_start::<P>(line, below).is_ok()
                || attempt::after_label::<P>(line, below, None).is_ok()
        };
        if bare.iter().enumerate().any(holds_case)
            && !block.clone().any(|it| self.starts_sure_case(it))
        {
            self.lines[block].copy_from_slice(&bare);
        }
    }

    fn starts_sure_case(&self, index: usize) -> bool {
        let mut below = Lines(&self.lines[index..]);
        let line = below.take(0).and_then(Result::ok);
        line.is_some_and(|line| {
            attempt::at_start::<P>(line, below)
                .is_ok_and(|it| it.is_sure() && !it.unread.is_some_and(Line::starts_with_number))
        })
    }

    fn take(&mut self, line: Line<'a>) -> Result<(), Failed> {
        let body = line.body().text;
        if Answer::is_moves(body)
            && let Some(rank) = self.gap.claim_above.take()
        {
            if let Some(latest) = self.mentions.last_mut().filter(|_| rank != Rank::Wrong) {
                latest.claim.moves = Some(body);
            }
            return Ok(());
        }
        let number = split_number(body);
        if let Some((number, "")) = number {
            return self.take_number(line, number);
        }
        let numbered_answer = self.numbered_answer(line);
        let failed = match self.case_in(line) {
            // After a case, `#1 9` is its answer, and not a sea of one cell.
            Ok(taken)
                if numbered_answer.is_some() && taken.is_flat() && !self.entries.is_empty() =>
            {
                None
            }
            Ok(taken) => {
                self.add_case(taken);
                return Ok(());
            }
            Err(failed) => failed,
        };
        if let Some(value) = numbered_answer {
            self.note_if_begun(failed);
            self.pass_text();
            self.add_answer(Rank::Right, value, line);
            return Ok(());
        }
        if let Some((series, line)) = self.continuation(line)
            && let Some(excess) = series.excess_in_prose(line, &P::FORMAT)
        {
            return Err(Failed::at_once(excess));
        }
        let labels = labels::read(body);
        if let Some((value, aside)) = number.map(|(value, rest)| (value, rest.trim_start()))
            && (aside.starts_with('(') || has_marker(aside))
            && is_aside(aside, &P::FORMAT)
            && labels.claims.iter().all(|claim| claim.rank != Rank::Right)
            && let Some(rank) = self.rank_of_bare_claim()
        {
            self.note_if_begun(failed);
            self.add_bare_claim(rank, value, line);
            return Ok(());
        }
        let is_claim = !labels.claims.is_empty() && !labels.aside.is_empty() && {
            let claim = line.body().split_before(line.part(labels.aside)).0;
            !is_data(claim, &P::FORMAT) && is_aside(labels.aside, &P::FORMAT)
        };
        if !is_claim && is_data(line, &P::FORMAT) && !is_ellipsis(line) {
            match failed.map_or_else(|| attempt::at_start::<P>(line, self.below()), Err) {
                Ok(taken) => self.add_case(taken),
                Err(failed) => return Err(self.likeliest_cause(failed, line)),
            }
            return Ok(());
        }
        self.note_if_begun(failed);
        self.add_text(line);
        Ok(())
    }

    /// The case that starts anywhere in `line`. There is no error if there was nothing to try.
    fn case_in(&self, line: Line<'a>) -> Result<Taken<'a, P::Case>, Option<Failed>> {
        if !line.body().starts_with_number() {
            return attempt::after_label::<P>(line, self.below(), None);
        }
        let failed = match attempt::at_start::<P>(line, self.below()) {
            Ok(taken) => match self.row_that_reads_as(&taken, line) {
                Some(fault) => Failed::at_once(fault),
                None => return Ok(taken),
            },
            Err(failed) => failed,
        };
        attempt::after_label::<P>(line, self.below(), Some(failed))
    }

    /// What reads as a case on one line may be a row, of the case before or of one with no size.
    fn row_that_reads_as(&self, taken: &Taken<'a, P::Case>, line: Line<'a>) -> Option<Fault> {
        if !taken.is_flat() || self.is_on_last_line_of_case() {
            return None;
        }
        let excess = self
            .excess(line)
            .filter(|_| line.number() == self.gap.case_end + 1);
        excess.or_else(|| {
            taken
                .unread
                .and(missing_size_line(line, self.below(), &P::FORMAT))
        })
    }

    /// Takes a `number` that is alone on its `line`.
    fn take_number(&mut self, line: Line<'a>, number: i64) -> Result<(), Failed> {
        if P::FORMAT.sizes == 1 {
            match attempt::at_start::<P>(line, self.below()) {
                Ok(taken) if taken.is_sure() || !self.starts_sure_case(self.next) => {
                    self.refuse_two_readings(line, &taken)?;
                    self.add_case(taken);
                    return Ok(());
                }
                Ok(_) => {}
                Err(failed) => {
                    let failed = self.likeliest_cause(failed, line);
                    self.furthest = Some(failed.or_earlier(self.furthest.take()));
                }
            }
        }
        if let Some(excess) = self.excess(line) {
            return Err(Failed::at_once(excess));
        }
        let gap = self.gap;
        let hashes = line.hashes();
        let next = self.below().peek(hashes);
        let has_own_hash = hashes > 0 && hashes != gap.hashes && !self.is_on_last_line_of_case();
        let next_number = next.and_then(|next| integer(next.text));
        let starts_column =
            number == 1 && next_number == Some(2) && !self.starts_sure_case(self.next);
        let counts_on = gap.label.is_none() && gap.line_number.is_some_and(|it| it.0 + 1 == number);
        // Nobody writes an answer or a count as `010`: that is a row.
        let is_padded = line.body().text.len() > 1 && line.body().text.starts_with('0');
        if has_own_hash && !next.is_some_and(Line::starts_with_number) && gap.label.is_none() {
            self.pass_text();
            self.separate(Separator::Heading);
        } else if starts_column || counts_on {
            self.pass_text();
            self.separate(Separator::Rule);
            self.gap.line_number = Some((number, line.span()));
        } else if let Some(rank) = self.rank_of_bare_claim().filter(|_| !is_padded) {
            self.add_bare_claim(rank, number, line);
        } else if self.entries.is_empty() && !gap.had_bare_number && !is_padded {
            self.pass_text();
            self.count = Some((number, line.span()));
            self.gap.had_bare_number = true;
            self.gap.line_number = None;
        } else {
            return Err(Failed::at_once(line.fault(text!("stray-number"))));
        }
        Ok(())
    }

    /// `2`, `1 9`, `10` is a sea. After a case it is also a claim, a sea of one cell, and a claim.
    fn refuse_two_readings(
        &self,
        size: Line<'a>,
        taken: &Taken<'a, P::Case>,
    ) -> Result<(), Failed> {
        if let [first, last] = self.lines[self.next..self.lines.len() - taken.lines_left]
            && self.rank_of_bare_claim().is_some()
            && integer(last.text).is_some()
            && attempt::at_start::<P>(first, Lines(&[])).is_ok()
        {
            let text = text!("two-readings", line = size.number(), other = first.number());
            return Err(Failed::at_once(size.fault(text)));
        }
        Ok(())
    }

    /// The rank that a number without a label on its line would have here, as a claim.
    fn rank_of_bare_claim(&self) -> Option<Rank> {
        let follows_case = !self.entries.is_empty();
        match self.gap.label {
            Some(label) if follows_case || label.kind == Opening::Alone => Some(label.rank),
            _ if self.gap.had_bare_number || self.gap.line_number.is_some() => None,
            _ => follows_case.then_some(Rank::Unlabelled),
        }
    }

    /// The 4 of `#1 4`, which is how the exam wants the answer to case 1 printed.
    fn numbered_answer(&self, line: Line<'_>) -> Option<i64> {
        // In a commented block, and below a size, it is a row.
        if line.hashes() == 0 || line.hashes() == self.gap.hashes || self.gap.had_bare_number {
            return None;
        }
        let (place, answer) = line.body().split_words(1)?;
        let place = integer(place.text.trim_end_matches(':'))?;
        let (value, rest) = split_number(answer.text)?;
        let is_numbered = match self.entries.len() {
            0 => line.touches_hash() && place == 1,
            cases => line.touches_hash() && place >= 1 || place == cases as i64,
        };
        (is_numbered && rest.is_empty()).then_some(value)
    }

    /// An attempt that failed within a row or two may not have been at a size line at all.
    fn likeliest_cause(&self, mut failed: Failed, line: Line<'_>) -> Failed {
        if failed.rows >= ROWS_TO_BE_SURE {
            return failed;
        }
        // A bare size that is far too large outranks a case that starts on the next line.
        if !line.is_spaced()
            && line.body().text.len() > 3
            && let Some(next) = self.below().peek(0)
        {
            failed.last_line = failed.last_line.max(next.number());
        }
        if let Some(excess) = self.excess(line) {
            failed.fault = excess;
        } else if let Some(missing) = missing_size_line(line, self.below(), &P::FORMAT) {
            failed.fault = missing;
            // Then the number just before was more likely the size line: any other fault is better.
            if self.gap.had_bare_number {
                failed.last_line = 0;
            }
        }
        failed
    }

    /// Notes the fault of what need not have been a case, if it at least began like one.
    fn note_if_begun(&mut self, failed: Option<Failed>) {
        if let Some(failed) = failed.filter(|failed| failed.rows > 0) {
            self.furthest = Some(failed.or_earlier(self.furthest.take()));
        }
    }

    fn is_on_last_line_of_case(&self) -> bool {
        self.gap.last_line == self.gap.case_end
    }

    /// `line` without the margin of the case before, and the series that it may carry on.
    fn continuation<'l>(&self, line: Line<'l>) -> Option<(Series, Line<'l>)> {
        let series = self.gap.series.filter(|_| !self.is_on_last_line_of_case());
        series.zip(line.unhashed(self.gap.hashes))
    }

    /// The fault, if `line` is one more line of the case before.
    fn excess(&self, line: Line<'_>) -> Option<Fault> {
        let (series, line) = self.continuation(line)?;
        series.excess(line, &P::FORMAT)
    }

    fn add_case(&mut self, taken: Taken<'a, P::Case>) {
        if let Some(label) = taken.label {
            self.add_text(label);
        }
        self.entries.push(taken.entry);
        self.next = self.lines.len() - taken.lines_left;
        self.unread = taken.unread.map(Line::unwrapped);
        self.gap = Gap {
            series: taken.series,
            hashes: taken.hashes,
            case_end: taken.last_line,
            last_line: taken.last_line,
            ..Gap::default()
        };
    }

    /// Takes in prose, with any claims that it makes.
    fn add_text(&mut self, line: Line<'a>) {
        let text = line.body().text;
        // A lone `#` is a blank line of a commented block.
        if text.is_empty() {
            return self.separate(Separator::BlankLine);
        }
        self.pass_text();
        if labels::is_case_heading(text) {
            self.separate(Separator::Heading);
        } else if !text.contains(char::is_alphanumeric) {
            self.separate(Separator::Rule);
        }
        let labels = labels::read(text);
        for claim in labels.claims {
            self.add_claim(claim, line);
        }
        self.gap.label = labels.open;
    }

    fn add_bare_claim(&mut self, rank: Rank, value: i64, line: Line<'a>) {
        // The 2 of `Output 2` turns out to have only numbered the label.
        if self
            .gap
            .label
            .is_some_and(|it| it.kind == Opening::Numbered)
            && rank != Rank::Wrong
        {
            self.mentions.pop();
        }
        self.pass_text();
        self.add_answer(rank, value, line);
        self.gap.had_bare_number = true;
        self.gap.line_number = None;
    }

    fn add_answer(&mut self, rank: Rank, value: i64, line: Line<'a>) {
        let moves = None;
        self.add_claim(Labelled { rank, value, moves }, line);
    }

    fn add_claim(&mut self, claim: Labelled<'a>, line: Line<'a>) {
        self.gap.claim_above = Some(claim.rank);
        if claim.rank != Rank::Wrong {
            self.mentions.push(Mention {
                claim,
                span: line.span(),
                cases_before: self.entries.len() as u32,
                before: self.gap.separator,
                after: Separator::Space,
            });
        }
    }

    fn separate(&mut self, separator: Separator) {
        self.gap.separator = self.gap.separator.max(separator);
        if let Some(latest) = self.mentions.last_mut()
            && latest.cases_before as usize == self.entries.len()
        {
            latest.after = latest.after.max(separator);
        }
    }

    /// Forgets what only the very next line could have carried on.
    fn pass_text(&mut self) {
        if !self.is_on_last_line_of_case() {
            self.gap.series = None;
        }
        self.gap.label = None;
        self.gap.claim_above = None;
    }
}

//! Goes down the lines of a text, and finds its cases and its claims.
//!
//! A number alone on its line is a size if a case follows it. Otherwise it is a blog's line number,
//! a claimed answer or the count T. At a line that is nothing of all this, and no prose, the error
//! is that of the attempt at a case which got furthest.

use rayon::prelude::*;

use super::{
    attempt::{self, Failed, ROWS_TO_BE_SURE, Taken, missing_size_line},
    claims::{self, Mention, Separator},
    classify::{is_data, is_prose, number_with_aside},
    entry::Entry,
    gap::Gap,
    labels::{Labelled, Rank, split_number},
    line::{Fault, Line, Span, integer},
    lines::Lines,
    reader::Read,
};
use crate::{puzzle::Answer, text};

/// A text is shared among threads in parts of this length. One is read before threads could start.
const PART_BYTES: usize = 1 << 17;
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
    if let Some(entries) = bare_cases_on_all_cores::<P>(text) {
        return Ok(Contents {
            entries,
            has_count: false,
            warning: None,
        });
    }
    let mut scan = Scan::<P> {
        entries: Vec::new(),
        next: 0,
        unread: None,
        mentions: Vec::new(),
        count: None,
        gap: Gap::default(),
        numbering_checked_to: 0,
        furthest: None,
        lines: Line::all_in(text, 0..text.len(), 1).collect(),
    };
    scan.take_all()?;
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
fn bare_cases_on_all_cores<P: Read>(text: &str) -> Option<Vec<Entry<P::Case>>> {
    // A size line of one number could as well be a claim.
    if text.len() < PART_BYTES || P::FORMAT.sizes == 1 {
        return None;
    }
    let is_size_line =
        |line: &Line<'_>| line.starts_with_number() && line.words().count() == P::FORMAT.sizes;
    let mut parts = Vec::new();
    let (mut start, mut number) = (0, 1);
    while start < text.len() {
        let beyond = text.ceil_char_boundary(start + PART_BYTES)..text.len();
        // The first of these lines may lack its beginning.
        let cut = Line::all_in(text, beyond, 1).skip(1).find(is_size_line);
        let end = cut.map_or(text.len(), |line| line.span().bytes().start);
        parts.push((start..end, number));
        number += memchr::memchr_iter(b'\n', &text.as_bytes()[start..end]).count() as u32;
        start = end;
    }
    let read_part = |(bytes, number)| {
        let lines = Vec::from_iter(Line::all_in(text, bytes, number));
        let mut part = &lines[..];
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
    let mut entries = Vec::with_capacity(parts.iter().map(Vec::len).sum());
    entries.extend(parts.into_iter().flatten());
    Some(entries)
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
    gap: Gap<'a>,
    /// Up to this index, it is settled whether the lines have numbers down their side.
    numbering_checked_to: usize,
    furthest: Option<Failed>,
}

impl<'a, P: Read> Scan<'a, P> {
    fn take_all(&mut self) -> Result<(), Fault> {
        while let Some(line) = self.next_line() {
            self.gap.enter(line);
            if let Err(failed) = self.take(line) {
                return Err(failed.or_earlier(self.furthest.take()).fault);
            }
        }
        self.mentions.append(&mut self.gap.mentions);
        let found = self.entries.len();
        if let Some((_, span)) = self.gap.line_number.or(self.count.filter(|_| found == 0)) {
            let failed = Failed::at_once(span.fault(text!("no-case-follows")));
            return Err(failed.or_earlier(self.furthest.take()).fault);
        }
        match self.count {
            Some((count, span)) if count != found as i64 => {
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
            if let Some(latest) = self.gap.mentions.last_mut().filter(|_| rank != Rank::Wrong) {
                latest.claim.moves = Some(body);
            }
            return Ok(());
        }
        if let Some((number, "")) = split_number(body) {
            return self.take_number(line, number);
        }
        let numbered_answer = self.gap.numbered_answer(line);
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
        self.take_text(line, numbered_answer, failed)
    }

    /// No case starts on `line`, as `failed` may show. It is skipped only if it is no data.
    fn take_text(
        &mut self,
        line: Line<'a>,
        numbered_answer: Option<i64>,
        failed: Option<Failed>,
    ) -> Result<(), Failed> {
        let format = &P::FORMAT;
        let continuation = self.gap.continuation(line);
        if let Some(value) = numbered_answer {
            let (rank, moves) = (Rank::Right, None);
            self.gap.pass(Separator::Space);
            self.gap.add_claim(Labelled { rank, value, moves }, line);
        } else if let Some(excess) =
            continuation.and_then(|(series, line)| series.excess_in_prose(line, format))
        {
            return Err(Failed::at_once(excess));
        } else if let Some(value) = number_with_aside(line, format)
            && let Some(rank) = self.gap.rank_of_bare_claim()
        {
            self.gap.add_bare_number(Some(rank), value, line);
        } else if is_prose(line, format) {
            self.gap.add_text(line);
        } else {
            match failed.map_or_else(|| attempt::at_start::<P>(line, self.below()), Err) {
                Ok(taken) => self.add_case(taken),
                Err(failed) => return Err(self.likeliest_cause(failed, line)),
            }
            return Ok(());
        }
        // It need not have been a case. But if it began like one, that may explain a later error.
        if let Some(failed) = failed.filter(|failed| failed.rows > 0) {
            self.furthest = Some(failed.or_earlier(self.furthest.take()));
        }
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
        if !taken.is_flat() || self.gap.is_on_last_line_of_case() {
            return None;
        }
        let excess = self
            .gap
            .excess(line, &P::FORMAT)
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
        if let Some(excess) = self.gap.excess(line, &P::FORMAT) {
            return Err(Failed::at_once(excess));
        }
        let next = self.below().peek(line.hashes());
        let starts_column = number == 1
            && next.is_some_and(|it| it.text == "2")
            && !self.starts_sure_case(self.next);
        let gap = &mut self.gap;
        let counts_on = gap.label.is_none() && gap.line_number.is_some_and(|it| it.0 + 1 == number);
        let has_own_hash =
            line.hashes() > 0 && line.hashes() != gap.hashes && !gap.is_on_last_line_of_case();
        let rank = gap.rank_of_bare_claim();
        let may_be_count = gap.cases_before == 0 && !gap.had_bare_number;
        // Nobody writes an answer or a count as `010`: that is a row.
        let is_padded = line.body().text.len() > 1 && line.body().text.starts_with('0');
        if has_own_hash && !next.is_some_and(Line::starts_with_number) && gap.label.is_none() {
            gap.pass(Separator::Heading);
        } else if starts_column || counts_on {
            gap.pass(Separator::Rule);
            gap.line_number = Some((number, line.span()));
        } else if is_padded || rank.is_none() && !may_be_count {
            return Err(Failed::at_once(line.fault(text!("stray-number"))));
        } else {
            gap.add_bare_number(rank, number, line);
            if rank.is_none() {
                self.count = Some((number, line.span()));
            }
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
            && self.gap.rank_of_bare_claim().is_some()
            && integer(last.text).is_some()
            && attempt::at_start::<P>(first, Lines(&[])).is_ok()
        {
            let text = text!("two-readings", line = size.number(), other = first.number());
            return Err(Failed::at_once(size.fault(text)));
        }
        Ok(())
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
        if let Some(excess) = self.gap.excess(line, &P::FORMAT) {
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

    fn add_case(&mut self, taken: Taken<'a, P::Case>) {
        if let Some(label) = taken.label {
            self.gap.add_text(label);
        }
        self.entries.push(taken.entry);
        self.mentions.append(&mut self.gap.mentions);
        self.next = self.lines.len() - taken.lines_left;
        self.unread = taken.unread.map(Line::unwrapped);
        self.gap = Gap {
            cases_before: self.entries.len(),
            series: taken.series,
            hashes: taken.hashes,
            case_end: taken.last_line,
            last_line: taken.last_line,
            ..Gap::default()
        };
    }
}

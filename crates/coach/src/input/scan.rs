//! Goes down the lines of a text, and hands out its cases one by one, keeping none.
//!
//! At a line that is no case, no number and no prose, the error is that of the attempt at a case
//! which got furthest.

use std::marker::PhantomData;

use super::{
    attempt::{self, Failed, ROWS_TO_BE_SURE, Taken, missing_size_line, starts_sure_case},
    claims::{self, Mention, Written},
    classify::{is_data, is_prose, number_with_aside},
    columns,
    ending::Ending,
    entry::{Claim, Entry},
    gap::Gap,
    headings,
    labels::{Rank, is_case_heading, only_numbers, whole_number},
    line::{Fault, Line},
    lines::Lines,
    reader::{Read, Reader},
};
use crate::text;

/// What is known of a text once all of it has been read.
pub(crate) struct Contents {
    /// Each is of the right shape, though it may break a rule.
    pub(crate) cases: usize,
    /// Whether they follow a count T.
    pub(crate) has_count: bool,
    /// Why the first case that cannot be solved cannot.
    pub(crate) rejection: Option<Fault>,
    pub(crate) claims: Vec<Claim>,
    /// Why some numbers are not judged, though they may be claims.
    pub(crate) warnings: Vec<Fault>,
}

impl Contents {
    /// The claims about the case with this index.
    pub(crate) fn claims_about(&self, case: usize) -> impl Iterator<Item = &Claim> {
        let start = self.claims.partition_point(|claim| claim.case < case);
        self.claims[start..]
            .iter()
            .take_while(move |claim| claim.case == case)
    }
}

/// The cases of a text, up to its first error.
pub(crate) struct Scan<'a, P> {
    lines: Lines<'a>,
    /// What is still unread of the line before those.
    unread: Option<Line<'a>>,
    /// Up to this line, it is settled whether the lines have numbers down their side.
    numbering_checked_to: usize,
    gap: Gap<'a>,
    /// Those of the gaps before.
    mentions: Vec<Mention<'a>>,
    /// The count T at the top.
    count: Option<Mention<'a>>,
    ending: Ending,
    rejection: Option<Fault>,
    error: Option<Fault>,
    problem: PhantomData<P>,
}

/// What a line gives: the case that starts on it, if one does.
type Found<'a, C> = Result<Option<Taken<'a, C>>, Failed>;

impl<P: Read> Iterator for Scan<'_, P> {
    type Item = Entry<P::Case>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.error.is_some() {
            return None;
        }
        if let Some(entry) = self.plain_case() {
            return Some(entry);
        }
        self.next_case().unwrap_or_else(|fault| {
            self.error = Some(fault);
            None
        })
    }
}

impl<'a, P: Read> Scan<'a, P> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            lines: Lines::new(text),
            unread: None,
            numbering_checked_to: 0,
            gap: Gap::default(),
            mentions: Vec::new(),
            count: None,
            ending: Ending::default(),
            rejection: None,
            error: None,
            problem: PhantomData,
        }
    }

    /// Reads the rest of the text.
    pub(super) fn finish(mut self) -> Result<Contents, Fault> {
        self.by_ref().for_each(drop);
        if let Some(fault) = self.error {
            return Err(fault);
        }
        let cases = self.gap.cases_before;
        columns::settle_at_the_end(&mut self.gap.mentions, cases)
            .map_err(|it| self.gap.misfit(it))?;
        if let Some(Mention { claim, line, .. }) = self.count
            && claim.value != cases as i64
        {
            return Err(line.fault(text!("wrong-count", count = claim.value, found = cases)));
        }
        let has_count = self.count.is_some();
        let mut warnings = Vec::new();
        self.mentions.append(&mut self.gap.mentions);
        headings::dismiss(&mut self.mentions, cases, &mut warnings);
        Ok(Contents {
            cases,
            has_count,
            rejection: self.rejection,
            claims: claims::assign(self.mentions, cases, has_count, &mut warnings),
            warnings,
        })
    }

    fn next_case(&mut self) -> Result<Option<Entry<P::Case>>, Fault> {
        while let Some(line) = self.unread.take().or_else(|| self.next_line()) {
            self.gap.enter(line);
            let taken = match self.take(line) {
                Ok(Some(taken)) => taken,
                Ok(None) => continue,
                Err(failed) => return Err(failed.or_earlier(self.gap.furthest.take()).fault),
            };
            if let Some(label) = taken.label {
                self.gap.add_text(label);
            }
            columns::settle_above_a_case(&mut self.gap.mentions, &mut self.count)
                .map_err(|it| self.gap.misfit(it))?;
            self.mentions.append(&mut self.gap.mentions);
            self.rejection = self.rejection.take().or(taken.entry.rejection.clone());
            self.go_past(&taken.reader);
            return Ok(Some(taken.entry));
        }
        Ok(None)
    }

    /// The quick way through a long text: a case that comes at once, and can be nothing else.
    fn plain_case(&mut self) -> Option<Entry<P::Case>> {
        let mut below = self.lines.clone();
        let first = below.next().filter(|_| self.unread.is_none())?;
        let mut reader = Reader::new::<P>(first, 0, below);
        let case = P::read(&mut reader).ok()?;
        let is_sure = reader.rows.len() >= ROWS_TO_BE_SURE && reader.rejection.is_none();
        let may_be_answers = P::FORMAT.sizes == 1 && !reader.line.is_spaced();
        if !is_sure || may_be_answers || reader.is_flat || reader.unread.is_some() {
            return None;
        }
        self.go_past(&reader);
        Some(reader.entry(case))
    }

    /// Starts the gap after the case that `reader` has read.
    fn go_past(&mut self, reader: &Reader<'a>) {
        self.gap = Gap {
            cases_before: self.gap.cases_before + 1,
            last_row: reader.rows.last().map_or("", |row| row.text),
            hashes: reader.hashes,
            series: reader.series.filter(|_| !reader.is_flat),
            case_end: reader.line.number(),
            last_line: reader.line.number(),
            ..Gap::default()
        };
        self.lines = reader.lines.clone();
        self.unread = reader.unread.map(Line::unwrapped);
    }

    /// Takes the line numbers off a block that has them down its side. Numbers that count up are
    /// left where they are a case's own, or a list's of remarks.
    fn next_line(&mut self) -> Option<Line<'a>> {
        if self.gap.last_line >= self.numbering_checked_to
            && let Some(last) = self.lines.end_of_numbering()
        {
            self.numbering_checked_to = last;
            let mut bare = self.lines.clone();
            bare.numbered_to = last;
            let holds_case = |line, below: &Lines<'a>| {
                is_data(line, &P::FORMAT)
                    || attempt::at_start::<P>(line, below).is_ok()
                    || attempt::after_label::<P>(line, below, None).is_ok()
            };
            if bare.any_up_to(last, holds_case)
                && !self.lines.clone().any_up_to(last, starts_sure_case::<P>)
            {
                self.lines.numbered_to = last;
            }
        }
        self.lines.next()
    }

    fn take(&mut self, line: Line<'a>) -> Found<'a, P::Case> {
        let body = line.body().text;
        if self.gap.add_moves(body) {
            return Ok(None);
        }
        if let Some(number) = whole_number(body) {
            return self.take_number(line, number);
        }
        let numbered_answer = self.gap.numbered_answer(line);
        let failed = match self.case_in(line) {
            // After a case, `#1 9` is its answer, and not a sea of one cell.
            Ok(it)
                if numbered_answer.is_some() && it.reader.is_flat && self.gap.cases_before > 0 =>
            {
                None
            }
            Ok(taken) => return Ok(Some(taken)),
            Err(failed) => failed,
        };
        if let Some(value) = numbered_answer {
            self.gap
                .add_alone(Rank::Right, value, Written::Announced, line);
        } else if !self.take_text(line)? {
            let attempt = failed.map_or_else(|| attempt::at_start::<P>(line, &self.lines), Err);
            return attempt
                .map(Some)
                .map_err(|it| self.likeliest_cause(it, line));
        }
        if let Some(failed) = failed.filter(|failed| failed.rows > 0) {
            self.gap.remember(failed);
        }
        Ok(None)
    }

    /// Takes in a `line` on which no case starts, unless it is data.
    fn take_text(&mut self, line: Line<'a>) -> Result<bool, Fault> {
        let (format, gap) = (&P::FORMAT, &mut self.gap);
        if let Some((series, line)) = gap.continuation(line)
            && let Some(excess) = series.excess_in_prose(line, format)
        {
            return Err(excess);
        }
        if let Some(value) = number_with_aside(line, format)
            && (gap.cases_before > 0 || gap.rank_above().is_some())
        {
            gap.add_number(value, Written::Bare, line);
        } else if let Some(&[value]) = only_numbers(line.text).as_deref()
            && !is_data(line, format)
            && (line.text.starts_with('(') || !is_case_heading(line.body().text))
        {
            gap.add_number(value, Written::Marked, line);
        } else if !gap.add_list(line) {
            if !is_prose(line, format) {
                return Ok(false);
            }
            gap.add_text(line);
        }
        Ok(true)
    }

    /// The case that starts anywhere in `line`. There is no error if there was nothing to try.
    fn case_in(&self, line: Line<'a>) -> Result<Taken<'a, P::Case>, Option<Failed>> {
        if !line.body().starts_with_number() {
            return attempt::after_label::<P>(line, &self.lines, None);
        }
        let failed = match attempt::at_start::<P>(line, &self.lines) {
            Ok(taken) => match self.row_that_reads_as(&taken, line) {
                Some(fault) => fault.into(),
                None => return Ok(taken),
            },
            Err(failed) => failed,
        };
        attempt::after_label::<P>(line, &self.lines, Some(failed))
    }

    /// What reads as a case on one line may be a row, of the case before or of one with no size.
    fn row_that_reads_as(&self, taken: &Taken<'a, P::Case>, line: Line<'a>) -> Option<Fault> {
        if !taken.reader.is_flat || line.number() == self.gap.case_end {
            return None;
        }
        let excess = self.gap.excess(line, &P::FORMAT);
        let excess = excess.filter(|_| line.number() == self.gap.case_end + 1);
        let goes_on = taken.reader.unread;
        excess.or_else(|| goes_on.and(missing_size_line(line, &self.lines, &P::FORMAT)))
    }

    /// Takes a `number` that is alone on its `line`. It is a size if a case follows it.
    fn take_number(&mut self, line: Line<'a>, number: i64) -> Found<'a, P::Case> {
        if P::FORMAT.sizes == 1 {
            let attempt = attempt::at_start::<P>(line, &self.lines);
            // After a case of one cell, another is no surprise.
            let may_be_list = self.gap.cases_before > 1 && self.gap.last_row.len() > 1;
            let count = self.count.map(|it| it.claim.value);
            let is_answer = may_be_list
                && self.ending.includes(line, &self.lines, &P::FORMAT)
                && self
                    .ending
                    .has_answer_on(line, &attempt, &self.gap, count)?;
            match attempt {
                Ok(taken) if !is_answer && (taken.is_sure() || !self.sure_case_follows()) => {
                    return Ok(Some(taken));
                }
                Ok(_) => {}
                Err(failed) => self.gap.remember(self.likeliest_cause(failed, line)),
            }
        }
        if let Some(excess) = self.gap.excess(line, &P::FORMAT) {
            return Err(excess.into());
        }
        // Nobody writes an answer or a count as `010`: that is a row.
        if line.body().text.len() > 1 && line.body().text.starts_with('0') {
            return Err(line.fault(text!("stray-number")).into());
        }
        let hashes = line.hashes();
        let is_margin = match self.gap.cases_before {
            0 => self
                .lines
                .peek(hashes)
                .is_some_and(Line::starts_with_number),
            _ => hashes == self.gap.hashes || line.number() == self.gap.case_end,
        };
        let is_bare = hashes == 0 || is_margin;
        self.gap.add_number(
            number,
            if is_bare {
                Written::Bare
            } else {
                Written::Marked
            },
            line,
        );
        Ok(None)
    }

    fn sure_case_follows(&self) -> bool {
        let mut below = self.lines.clone();
        below
            .next()
            .is_some_and(|next| starts_sure_case::<P>(next, &below))
    }

    /// An attempt that failed within a row or two may not have been at a size line at all.
    fn likeliest_cause(&self, mut failed: Failed, line: Line<'a>) -> Failed {
        if failed.rows >= ROWS_TO_BE_SURE {
            return failed;
        }
        // A bare size that is far too large outranks a case that starts on the next line.
        if !line.is_spaced()
            && line.body().text.len() > 3
            && let Some(next) = self.lines.peek(0)
        {
            failed.last_line = failed.last_line.max(next.number());
        }
        if let Some(excess) = self.gap.excess(line, &P::FORMAT) {
            failed.fault = excess;
        } else if let Some(missing) = missing_size_line(line, &self.lines, &P::FORMAT) {
            failed.fault = missing;
            // Then the number just before was more likely the size line: any other fault is better.
            if self.gap.mentions.iter().any(Mention::stands_alone) {
                failed.last_line = 0;
            }
        }
        failed
    }
}

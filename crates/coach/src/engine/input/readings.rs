//! Finds the cases and claims of a whole text.
//!
//! A number alone on its line may be a size, a claimed answer, a count of cases or a blog's line
//! number, and only what follows tells which. So each meaning starts a *reading* of its own, and
//! the readings go down the text side by side. Nearly all fail within a line or two.
//!
//! - If one reaches the end, it is the result.
//! - If two do, with different cases, that is an error: we never guess.
//! - If none does, the error is that of the reading which got furthest.

mod attempt;
mod choice;
mod failed;
mod gap;
mod history;
mod parts;
mod reading;
mod side_numbers;

use itertools::Itertools;

use self::{
    attempt::Taken,
    failed::{Failed, diagnose},
    history::History,
    reading::{Finds, Reading},
};
use super::{
    Contents, Fault, MEGABYTE, Read,
    classify::{is_data, is_ellipsis},
    fault::LayoutFault,
    labels::{Rank, split_number},
    line::Line,
};
use crate::{Answer, Progress};

/// More readings than this at once are refused. Real text has two or three.
const MAX_READINGS: usize = 32;

struct Search<'a, P: Read> {
    live: Vec<Reading<'a>>,
    complete: Vec<Reading<'a>>,
    finds: Finds<'a, P::Case>,
    /// The line that the furthest failed reading reached, and its fault.
    furthest: Option<(usize, Fault)>,
}

/// `progress` counts megabytes.
pub(super) fn read<P: Read>(text: &str, progress: &Progress) -> Result<Contents<P::Case>, Fault> {
    if let Some(cases) = parts::read::<P>(text, progress) {
        let warning = None;
        return Ok(Contents { cases, warning });
    }
    let mut search = Search::<P> {
        live: vec![Reading::new(text)],
        complete: Vec::new(),
        finds: Finds {
            cases: History::new(),
            mentions: History::new(),
        },
        furthest: None,
    };
    while let Some(mut reading) = search.take_hindmost() {
        let Some(line) = reading.next_line() else {
            search.finish(reading);
            continue;
        };
        let done = line.span().bytes().start;
        progress.set(done / MEGABYTE, text.len().div_ceil(MEGABYTE));
        search.advance(reading, line);
        if search.live.len() > MAX_READINGS {
            return Err(LayoutFault::ManyReadings.at(line.span()));
        }
    }
    match search.furthest {
        Some((_, fault)) if search.complete.is_empty() => Err(fault),
        _ => choice::contents(&search.complete, search.finds),
    }
}

impl<'a, P: Read> Search<'a, P> {
    /// Removes the live reading that has the most text left.
    fn take_hindmost(&mut self) -> Option<Reading<'a>> {
        let bytes_left = |reading: &Reading<'_>| reading.lines.bytes_left();
        let index = self.live.iter().position_max_by_key(bytes_left)?;
        Some(self.live.remove(index))
    }

    /// Carries `reading` over `line`, in every way that it can go.
    fn advance(&mut self, mut reading: Reading<'a>, line: Line<'a>) {
        let body = line.body().text;
        if reading.gap.claim_above.is_some() && Answer::is_moves(body) {
            reading.add_moves(body);
            return self.live.push(reading);
        }
        if let Some((number, "")) = split_number(body) {
            return self.advance_over_number(reading, line, number);
        }
        let numbered_answer = reading.gap.numbered_answer(line, reading.case_count);
        let failed = match attempt::anywhere::<P>(line, reading.lines, &reading.gap) {
            // After a case, `#1 9` is its answer, and not a sea of one cell.
            Ok(taken)
                if numbered_answer.is_some() && taken.end.is_flat() && reading.case_count > 0 =>
            {
                None
            }
            Ok(taken) => return self.go_on_after(reading, taken),
            Err(failed) => failed,
        };
        if let Some(value) = numbered_answer {
            self.fail_if_begun(failed);
            reading.gap.pass_text();
            reading.add_answer(Rank::Right, value, line, &mut self.finds);
            return self.live.push(reading);
        }
        self.advance_without_case(reading, line, failed);
    }

    /// Tries each meaning of a number that is alone on its line.
    fn advance_over_number(&mut self, mut reading: Reading<'a>, line: Line<'a>, number: i64) {
        let Reading { lines, gap, .. } = reading;
        if P::FORMAT.size_line.len() == 1 {
            match attempt::at_start::<P>(line, lines, &gap) {
                Ok(taken) => self.go_on_after(reading, taken),
                Err(failed) => self.fail_at(reading, line, failed),
            }
        }
        if let Some(fault) = gap.excess(line, &P::FORMAT) {
            return self.fail(line.number(), fault);
        }
        // It may be the number of a blank line, in a block with line numbers down its side.
        self.live
            .extend(side_numbers::fork::<P>(&mut reading, line));
        let meanings = gap.meanings(line, number, lines, reading.case_count);
        if meanings.iter().all(Option::is_none) {
            self.fail(line.number(), LayoutFault::StrayNumber.at(line.span()));
        }
        for meaning in meanings.into_iter().flatten() {
            let mut fork = reading;
            fork.add_number(number, meaning, line, &mut self.finds);
            self.live.push(fork);
        }
    }

    /// No case starts on `line` as it stands. It is skipped only if it is prose.
    fn advance_without_case(
        &mut self,
        mut reading: Reading<'a>,
        line: Line<'a>,
        failed: Option<Failed>,
    ) {
        let format = &P::FORMAT;
        let disguised_excess = reading
            .gap
            .continuation(line)
            .and_then(|(series, line)| series.disguised_excess(line, format));
        let is_prose = if let Some(fault) = disguised_excess {
            self.fail(line.number(), fault);
            false
        } else if is_data(line, format) && !is_ellipsis(line) {
            let attempt = || attempt::at_start::<P>(line, reading.lines, &reading.gap);
            match failed.map_or_else(attempt, Err) {
                Ok(taken) => return self.go_on_after(reading, taken),
                Err(failed) => self.fail_at(reading, line, failed),
            }
            false
        } else {
            self.fail_if_begun(failed);
            true
        };

        if let Some(fork) = side_numbers::fork::<P>(&mut reading, line) {
            self.live.push(fork);
        } else if is_prose {
            reading.add_text(line, &mut self.finds);
            self.live.push(reading);
        }
    }

    fn go_on_after(&mut self, mut reading: Reading<'a>, taken: Taken<'a, P::Case>) {
        // A lone `1` is not a column of line numbers.
        if let Some((1, span)) = reading.gap.line_number {
            return self.fail(span.line(), LayoutFault::StrayNumber.at(span));
        }
        reading.add_case(taken, &mut self.finds);
        self.live.push(reading);
    }

    /// Ends a reading that has reached the end of the text.
    fn finish(&mut self, mut reading: Reading<'a>) {
        if let Some((_, span)) = reading.gap.line_number {
            return self.fail(span.line(), LayoutFault::NoCaseFollows.at(span));
        }
        match (reading.promised, reading.case_count) {
            (Some((_, span)), 0) => self.fail(span.line(), LayoutFault::NoCaseFollows.at(span)),
            (Some((promised, span)), found) if promised != found as i64 => {
                let fault = LayoutFault::WrongCount { promised, found };
                self.fail(usize::MAX, fault.at(span));
            }
            _ => {
                reading.store_latest_claim(&mut self.finds);
                self.complete.push(reading);
            }
        }
    }

    /// Notes why no case starts on `line`, where one had to.
    fn fail_at(&mut self, reading: Reading<'a>, line: Line<'a>, failed: Failed) {
        let failed = diagnose(failed, line, reading.lines, &reading.gap, &P::FORMAT);
        self.fail(failed.last_line, failed.fault);
    }

    /// Notes the fault of what need not have been a case, if it at least began like one.
    fn fail_if_begun(&mut self, failed: Option<Failed>) {
        if let Some(failed) = failed
            && failed.rows > 0
        {
            self.fail(failed.last_line, failed.fault);
        }
    }

    /// Keeps `fault` if its reading got further than any other that has failed.
    fn fail(&mut self, last_line: usize, fault: Fault) {
        let furthest = self.furthest.as_ref().map(|(line, _)| *line);
        if Some(last_line) > furthest {
            self.furthest = Some((last_line, fault));
        }
    }
}

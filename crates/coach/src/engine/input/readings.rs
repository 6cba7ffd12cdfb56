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
mod gap;
mod parts;
mod trail;

use itertools::Itertools;

use self::{
    gap::{Between, Gap},
    trail::{Found, Mark, Trail},
};
use super::{
    Fault, Parsed, Read, Span,
    classify::{Kind, classify},
    fault::LayoutFault,
    lines::{Line, Lines},
};
use crate::Answer;

/// More readings than this at once are refused. Real text has two or three.
const MAX_READINGS: usize = 32;

/// One way to read the text so far.
#[derive(Clone, Copy)]
struct Reading<'a> {
    lines: Lines<'a>,
    /// What follows a flattened case on its line.
    rest_of_line: Option<Line<'a>>,
    /// The last thing found.
    mark: Mark,
    cases: usize,
    /// The leading count T.
    promised: Option<(i64, Span)>,
    gap: Gap,
}

struct Search<'a, P: Read> {
    live: Vec<Reading<'a>>,
    complete: Vec<Mark>,
    trail: Trail<P::Case>,
    /// The fault of the reading that got furthest, and the line that it reached.
    furthest: Option<(usize, Fault)>,
}

pub(super) fn read<P: Read>(text: &str) -> Result<Vec<Parsed<P::Case>>, Fault> {
    if let Some(entries) = parts::read::<P>(text) {
        return Ok(entries);
    }
    let first = Reading {
        lines: Lines::new(text),
        rest_of_line: None,
        mark: Mark::START,
        cases: 0,
        promised: None,
        gap: Gap::default(),
    };
    let mut search = Search::<P> {
        live: vec![first],
        complete: Vec::new(),
        trail: Trail::new(),
        furthest: None,
    };
    while let Some(index) = search
        .live
        .iter()
        .position_max_by_key(|reading| reading.lines.bytes_left())
    {
        let mut reading = search.live.remove(index);
        let Some(line) = reading.rest_of_line.take().or_else(|| reading.lines.take()) else {
            search.finish(reading);
            continue;
        };
        search.advance(reading, line);
        if search.live.len() > MAX_READINGS {
            return Err(LayoutFault::ManyReadings.at(line.span()));
        }
    }
    match search.furthest {
        Some((_, fault)) if search.complete.is_empty() => Err(fault),
        _ => search.trail.into_entries(&search.complete),
    }
}

impl<'a, P: Read> Search<'a, P> {
    /// Carries `reading` over `line`, in every way that it can go.
    fn advance(&mut self, mut reading: Reading<'a>, line: Line<'a>) {
        let body = line.unhashed(line.hashes()).unwrap_or(line);
        if reading.gap.after_claim && Answer::is_moves(body.text) {
            reading.mark = self
                .trail
                .push(reading.mark, Found::Moves(body.text.into()));
            reading.gap.after_claim = false;
            return self.live.push(reading);
        }
        match classify(line, &P::FORMAT) {
            Kind::Data => self.try_case(reading, line),
            Kind::Number(number) => {
                if P::FORMAT.size_line.len() == 1 {
                    self.try_case(reading, line);
                }
                self.try_number(reading, line, number);
            }
            Kind::Label {
                rank,
                beside,
                below,
            } => {
                let before = reading.mark;
                reading.gap.pass_text();
                reading.gap.label = below.then_some((rank, before));
                if let Some(answer) = beside {
                    reading.mark = self.trail.push(before, Found::claim(rank, answer, line));
                    reading.gap.after_claim = true;
                }
                self.live.push(reading);
            }
            Kind::Prose => {
                // A lone `#` is a blank line of a commented block.
                if !body.text.is_empty() {
                    reading.gap.pass_text();
                }
                self.live.push(reading);
            }
        }
    }

    fn try_case(&mut self, mut reading: Reading<'a>, line: Line<'a>) {
        match attempt::case::<P>(line, reading.lines, &reading.gap) {
            Ok(taken) => {
                reading.mark = self.trail.push_case(reading.mark, taken.entry);
                (reading.lines, reading.rest_of_line) = (taken.lines, taken.rest_of_line);
                reading.gap = taken.gap;
                reading.cases += 1;
                self.live.push(reading);
            }
            Err((reach, fault)) => self.fail(reach, fault),
        }
    }

    /// Tries each meaning of a bare number but that of a size.
    fn try_number(&mut self, reading: Reading<'a>, line: Line<'a>, number: i64) {
        if let Some(fault) = reading.gap.excess(line, &P::FORMAT) {
            return self.fail(line.number, fault);
        }
        let mut meanings = reading
            .gap
            .meanings(line, number, reading.lines, reading.cases)
            .peekable();
        if meanings.peek().is_none() {
            let fault = LayoutFault::StrayNumber.at(line.span());
            self.fail(line.number, fault);
        }
        for (meaning, gap) in meanings {
            let mut reading = Reading { gap, ..reading };
            match meaning {
                Between::Skipped => {}
                Between::Count => reading.promised = Some((number, line.span())),
                Between::Claim { rank, replacing } => {
                    let claim = Found::claim(rank, number.into(), line);
                    reading.mark = self.trail.push(replacing.unwrap_or(reading.mark), claim);
                }
            }
            self.live.push(reading);
        }
    }

    fn finish(&mut self, reading: Reading<'a>) {
        let unmet_count = reading.promised.filter(|_| reading.cases == 0);
        if let Some((_, span)) = reading.gap.gutter.or(unmet_count) {
            return self.fail(span.line, LayoutFault::NoCaseFollows.at(span));
        }
        match reading.promised {
            Some((promised, span)) if promised != reading.cases as i64 => {
                let found = reading.cases;
                self.fail(
                    usize::MAX,
                    LayoutFault::WrongCount { promised, found }.at(span),
                );
            }
            _ => self.complete.push(reading.mark),
        }
    }

    fn fail(&mut self, reach: usize, fault: Fault) {
        if self
            .furthest
            .as_ref()
            .is_none_or(|(furthest, _)| reach > *furthest)
        {
            self.furthest = Some((reach, fault));
        }
    }
}

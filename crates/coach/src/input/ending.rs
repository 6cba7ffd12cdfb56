//! Tells the answers at the end of a text from one more case.
//!
//! If a size line has one number, a column of answers can look like a case whose rows have no
//! spaces. The answers `1` and `9` are also a sea of one cell. The numbers are the answers if no
//! other data follows, and there is one for each case.

use super::{
    attempt::{Failed, Taken},
    classify::is_prose,
    format::Format,
    gap::Gap,
    labels::whole_number,
    line::{Fault, Line},
    lines::Lines,
};
use crate::text;

/// What a look ahead has found. It is kept, so that no line is looked at twice.
#[derive(Default)]
pub(super) struct Ending {
    /// The next line that is neither prose nor a bare number, or `usize::MAX`.
    next_data: usize,
    /// The lines of the bare numbers before it.
    numbers: Vec<u32>,
}

impl Ending {
    /// Whether only prose and bare numbers are `below` the `line`.
    pub(super) fn includes(&mut self, line: Line<'_>, below: &Lines<'_>, format: &Format) -> bool {
        if line.number() > self.next_data {
            self.numbers.clear();
            self.next_data = usize::MAX;
            for line in below.clone() {
                if whole_number(line.body().text).is_some() {
                    self.numbers.push(line.number() as u32);
                } else if !is_prose(line, format) {
                    self.next_data = line.number();
                    break;
                }
            }
        }
        self.next_data == usize::MAX
    }

    /// Whether the number on such a `line` is one of the answers, though an `attempt` at a case starts
    /// with it. It is an error if nothing tells. `count` is the count T at the top.
    pub(super) fn has_answer_on<C>(
        &self,
        line: Line<'_>,
        attempt: &Result<Taken<'_, C>, Failed>,
        gap: &Gap<'_>,
        count: Option<i64>,
    ) -> Result<bool, Fault> {
        let cases = gap.cases_before;
        if count.is_some_and(|count| count != cases as i64) {
            return Ok(false);
        }
        let (rows, is_sure) = match attempt {
            Ok(taken) => (taken.reader.rows.len(), taken.is_sure()),
            Err(failed) => (failed.rows, false),
        };
        let passed = self
            .numbers
            .partition_point(|&it| it as usize <= line.number());
        let found = gap.mentions.len() + 1 + self.numbers.len() - passed;
        // The answers may start with a count of their own.
        let fit = found == cases || found == cases + 1 && !is_sure;
        // Whoever wrote the case above without spaces may have written a faulty one here.
        let begins_like_a_case = rows > 0 && whole_number(line.body().text) > Some(1);
        let may_be_a_case = is_sure || begins_like_a_case && !gap.follows_spaced_rows();
        if count.is_some() || gap.rank_above().is_some() {
            Ok(fit || !may_be_a_case)
        } else if fit && may_be_a_case {
            Err(line.fault(text!("two-readings")))
        } else {
            Ok(fit)
        }
    }
}

//! Where a case may start in a line that opens with something else: `Input: 3`, `1) 3 5 ##### …`.

use super::{
    format::Format,
    labels::{self, Rank},
    line::{Line, integer},
};

/// After so many runs of numbers, a line is left to [`classify`](super::classify).
const MAX_RUNS: usize = 100;
const MAX_LABEL_BYTES: usize = 200;

/// A line in two parts.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    pub(super) label: Line<'a>,
    /// From the first size to the end of the line.
    pub(super) case: Line<'a>,
    /// How many `#` may stand before the other lines of the case.
    pub(super) hashes: usize,
}

impl Start<'_> {
    /// Whether the label ends in a mark that sets it apart from the numbers.
    pub(super) fn is_delimited(self) -> bool {
        let last = self.label.text.chars().next_back();
        last.is_some_and(|c| !c.is_alphanumeric())
    }
}

/// The places to try in `line`, the likeliest first.
pub(super) fn after_labels<'a>(line: Line<'a>, format: &Format) -> impl Iterator<Item = Start<'a>> {
    let sizes = format.sizes;
    let start_at = move |number| {
        let (label, case) = line.body().split_before(number);
        Start {
            label,
            case,
            hashes: line.hashes(),
        }
    };
    let choices = move |first: Line<'a>| {
        let at_first = start_at(first);
        let second = at_first.case.words().nth(1);
        let Some(second) = second else {
            let is_size = sizes == 1 && is_lone_size(at_first);
            return [is_size.then_some(at_first), None];
        };
        if !format.is_data_word(second.text) {
            return [None, None];
        }
        // The first number may belong to the label, as its answer or as the number of the case.
        let at_second = integer(second.text).map(|_| start_at(second));
        if claim_rank(at_first).is_some() {
            [at_second, Some(at_first)]
        } else if at_first.is_delimited() {
            [Some(at_first), None]
        } else {
            [Some(at_first), at_second]
        }
    };
    let in_runs = run_starts(line.body()).take(MAX_RUNS).flat_map(choices);
    let after_number = after_case_number(line).map(|size| Start {
        hashes: 0,
        ..start_at(size)
    });
    after_number.into_iter().chain(in_runs.flatten())
}

/// The 3 of `#1 3 5`, where the `#` is no comment mark.
fn after_case_number(line: Line<'_>) -> Option<Line<'_>> {
    let (number, rest) = line.body().split_words(1)?;
    let is_numbered = line.touches_hash() && number.starts_with_number();
    (is_numbered && rest.starts_with_number()).then_some(rest)
}

/// The first number of each run of numbers, but for a run that opens the line.
fn run_starts(line: Line<'_>) -> impl Iterator<Item = Line<'_>> {
    let mut is_in_run = true;
    line.words().filter_map(move |word| {
        let was_in_run = is_in_run;
        // `Input:3`
        let label = word.text.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = &word.text[label.len()..];
        let is_joined = label.ends_with([':', '=', ')', ']', '>', '`']);
        is_in_run = !digits.is_empty() && (label.is_empty() || label == "-" || is_joined);
        let starts_run = is_in_run && (is_joined || !was_in_run);
        let number = if is_joined { digits } else { word.text };
        starts_run.then(|| word.part(number))
    })
}

/// Whether a number that ends its line can be a size. In `예제 입력 3` it numbers the heading, and
/// in `answer: 3` it is a claim.
fn is_lone_size(start: Start<'_>) -> bool {
    let label = start.label;
    let has_own_number = label.text.ends_with(|c: char| c.is_ascii_digit());
    let is_one_heading_word = !label.is_spaced() && labels::is_case_heading(label.text);
    let is_apart = start.is_delimited() || has_own_number || is_one_heading_word;
    is_apart && claim_rank(start).is_none_or(|rank| rank == Rank::Wrong)
}

/// The rank of the claim, if the first number at `start` is one.
fn claim_rank(start: Start<'_>) -> Option<Rank> {
    // Only the end of the label can lead to the number.
    let label = start.label.text;
    let end = &label[label.floor_char_boundary(label.len().saturating_sub(MAX_LABEL_BYTES))..];
    let open = labels::read(end).open?;
    (open.kind == labels::Opening::Alone).then_some(open.rank)
}

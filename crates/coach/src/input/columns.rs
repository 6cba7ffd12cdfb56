//! Decides what the bare numbers of a gap are, once the gap has ended.

use super::{
    claims::{Mention, Separator, Written},
    line::Fault,
};
use crate::text;

/// Above a case there may be a blog's line numbers, and one bare claim. Above the first case, that
/// number is the `count` T.
pub(super) fn settle_above_a_case<'a>(
    mentions: &mut [Mention<'a>],
    count: &mut Option<Mention<'a>>,
) -> Result<(), Fault> {
    let mut line_number = None;
    let mut has_number = false;
    for index in 0..mentions.len() {
        let is_bare_number = |index: usize, value: i64| {
            let mention = mentions.get(index);
            mention.is_some_and(|it| it.written == Written::Bare && it.claim.value == value)
        };
        let starts_column = mentions[index].claim.value == 1 && is_bare_number(index + 1, 2);
        let counts_on = line_number.is_some_and(|last| is_bare_number(index, last + 1));
        let number = &mut mentions[index];
        match number.written {
            Written::InProse | Written::Marked => {}
            _ if starts_column || counts_on => {
                line_number = Some(number.claim.value);
                number.dismiss(Separator::Rule);
            }
            Written::Bare if number.cases_before == 0 && count.is_none() => {
                *count = Some(*number);
                has_number = true;
                number.dismiss(Separator::Space);
            }
            Written::Bare if has_number || line_number.is_some() => {
                return Err(number.line.fault(text!("stray-number")));
            }
            Written::Bare | Written::Announced => has_number = true,
        }
    }
    Ok(())
}

/// After all the `cases`, a column of numbers has an answer for each. It may start with their count.
pub(super) fn settle_at_the_end(mentions: &mut [Mention<'_>], cases: usize) -> Result<(), Fault> {
    let carries_on = |one: &Mention<'_>, next: &Mention<'_>| {
        matches!(one.written, Written::Announced | Written::Bare) && next.written == Written::Bare
    };
    for column in mentions.chunk_by_mut(carries_on) {
        let found = column.len();
        match column {
            [.., last] if cases == 0 && last.written == Written::Bare => {
                return Err(last.line.fault(text!("no-case-follows")));
            }
            [_, second, ..] if cases == 1 => return Err(second.line.fault(text!("stray-number"))),
            [first, _, ..] if found == cases + 1 && first.claim.value == cases as i64 => {
                first.dismiss(Separator::Space);
            }
            [first, _, ..] if found != cases => {
                return Err(first.line.fault(text!("answers-miscounted", cases, found)));
            }
            _ => {}
        }
    }
    Ok(())
}

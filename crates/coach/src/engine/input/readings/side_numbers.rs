//! Finds a block that has line numbers down its side, as an editor or a blog shows it.

use super::{attempt, gap::Gap, reading::Reading};
use crate::engine::input::{Read, classify::is_data, line::Line};

/// A reading that drops the line numbers from `line` on, if they count up and have data beside
/// them. A numbered list of remarks is left as it is.
pub(super) fn fork<'a, P: Read>(reading: &mut Reading<'a>, line: Line<'a>) -> Option<Reading<'a>> {
    if line.number() <= reading.gap.side_checked_to {
        return None;
    }
    let (rest, lines) = reading.lines.numbered_from(line)?;
    let rest_of_line = (!rest.text.is_empty()).then_some(rest);

    let mut ahead = lines;
    let mut next = rest_of_line.or_else(|| ahead.take());
    while let Some(line) = next
        && ahead.is_numbered()
    {
        reading.gap.side_checked_to = line.number();
        if is_data(line, &P::FORMAT) || attempt::anywhere::<P>(line, ahead, &Gap::default()).is_ok()
        {
            return Some(Reading {
                lines,
                rest_of_line,
                ..*reading
            });
        }
        next = ahead.take();
    }
    reading.gap.side_checked_to = next.map_or(usize::MAX, |unnumbered| unnumbered.number() - 1);
    None
}

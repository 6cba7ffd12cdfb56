//! Numbers and lists as words, for messages and captions.

pub mod korean;

use std::fmt::Display;

use gridcore::Pos;
use itertools::Itertools;

use crate::{
    language::Lang,
    story::{TieBreak, tie_break},
};

/// A longer list names one item fewer than this, and counts the rest.
const MAX_LISTED: usize = 8;

/// A count with its noun.
///
/// ```
/// assert_eq!([1, 2].map(|n| coach::words::count(n, "step")), ["1 step", "2 steps"]);
/// ```
pub fn count(number: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        thousands(number as i64),
        if number == 1 { "" } else { "s" }
    )
}

/// Items as a phrase. Past eight, the rest are only counted.
///
/// ```
/// assert_eq!(coach::words::list([1, 2, 3]), "1, 2 and 3");
/// assert_eq!(coach::words::list(1..=20), "1, 2, 3, 4, 5, 6, 7 and 13 more");
/// ```
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).collect_vec();
    if items.len() > MAX_LISTED {
        let more = items.drain(MAX_LISTED - 1..).count();
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// [`list`] in Korean, where what is only counted needs a `counter` such as 명 or 곳.
///
/// ```
/// use coach::words::list_in_korean;
///
/// assert_eq!(list_in_korean([1, 2, 3], "개"), "1, 2, 3");
/// assert_eq!(list_in_korean(1..=20, "개"), "1, 2, 3, 4, 5, 6, 7 외 13개");
/// ```
pub fn list_in_korean(items: impl IntoIterator<Item = impl Display>, counter: &str) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).collect_vec();
    if items.len() <= MAX_LISTED {
        return items.join(", ");
    }
    let more = items.drain(MAX_LISTED - 1..).count();
    format!("{} 외 {more}{counter}", items.join(", "))
}

/// [`tie_break`] in `lang`: a clause in English, and a whole sentence in Korean.
pub fn tie_break_in(tied: &[Pos], lang: Lang) -> &'static str {
    let korean = match TieBreak::among(tied) {
        TieBreak::Row => "거리가 같으면 위쪽 행이 먼저입니다.",
        TieBreak::Column => "행까지 같으면 왼쪽이 먼저입니다.",
        TieBreak::RowThenColumn => {
            "거리가 같으면 위쪽 행이 먼저이고, 행도 같으면 왼쪽이 먼저입니다."
        }
    };
    lang.pick(tie_break(tied), korean)
}

/// A number with commas between its thousands.
///
/// ```
/// assert_eq!([-100, 2_000].map(coach::words::thousands), ["-100", "2,000"]);
/// ```
pub fn thousands(number: i64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        high => format!("{},{:03}", thousands(high), (number % 1000).abs()),
    }
}

/// `a second`, `an 11th`.
pub(crate) fn ordinal(place: usize) -> String {
    const FIRST: [&str; 7] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh",
    ];
    if let Some(word) = FIRST.get(place - 1) {
        return format!("a {word}");
    }
    let digits = place.to_string();
    let article = if digits.starts_with('8') || matches!(place, 11 | 18) {
        "an"
    } else {
        "a"
    };
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{article} {digits}{ending}")
}

#[test]
fn ordinals_read_aloud() {
    let expected = ["a second", "an 8th", "an 11th", "a 21st", "a 112th"];
    assert_eq!([2, 8, 11, 21, 112].map(ordinal), expected);
}

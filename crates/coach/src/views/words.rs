//! Numbers and lists as words, for messages and captions.

pub mod korean;

use std::fmt::Display;

use itertools::Itertools;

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
    const MOST: usize = 8;
    let mut items = items.into_iter().map(|item| item.to_string()).collect_vec();
    if items.len() > MOST {
        let more = items.drain(MOST - 1..).count();
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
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

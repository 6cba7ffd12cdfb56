//! What the name of a file or a folder, or a comment, says of a program's problem.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::regex;

/// Titles on BOJ and Codetree, in lower case and without spaces, and the problems that each may
/// mean. A longer title stands before a shorter one that it holds.
const TITLES: [(&str, &[u32]); 9] = [
    (
        "스타트와?택시|start?taxi|자율주행전기차|autonomouselectriccar",
        &[19238],
    ),
    ("택시|taxi", &[19238, 3053, 17247]),
    ("(아기상어|babyshark)2", &[17086]),
    ("(아기상어|babyshark)_2", &[16236, 17086]),
    ("아기상어|babyshark|전투로봇|fightingrobot", &[16236]),
    ("(구슬탈출|marbleescape)_?2|2개의사탕|twocandies", &[13460]),
    ("(구슬탈출|marbleescape)_?3", &[15644]),
    ("(구슬탈출|marbleescape)_?4", &[15653]),
    // People often leave out the 2 of 13460, and what is left is the title of 13459.
    ("구슬탈출|marbleescape", &[13459, 13460]),
];

/// A number that is no part of a title: a long one, or one that counts attempts or weeks.
static COUNT: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\d\d+|\d ?회|\d(차|번|트|주|nd|rd|th)|\(\d\)"));
/// All but letters and digits. The `_` of `_2` stays, since that may count attempts too.
static SEPARATOR: LazyLock<Regex> = LazyLock::new(|| regex(r"(_\d)|[^a-z\d가-힣]"));
/// A problem's number after the name of a judge, or in its address. `boj_1000_2000` is a range.
static CITED: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?i)(?:boj|baekjoon|백준|swea|problem)\D{0,3}(\d{4,5})(?:[^\d_~-]|[_~-]\D|$)")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    Ours,
    /// Another problem of our family, or a sequel.
    Relative,
    /// It may mean our problem, or a relative.
    Unsure,
    /// A number that we do not know, and that looks like a problem's.
    OtherNumber,
}

/// A number that we know decides, then a title, and then any other number. Ours is `own`.
pub(super) fn of_name(name: &str, own: u32) -> Option<Hint> {
    // macOS spells each Korean syllable as two or three letters.
    let name = String::from_iter(name.nfc()).to_lowercase();
    let digits = name.split(|letter: char| !letter.is_ascii_digit());
    let numbers = digits
        .filter(|it| !it.starts_with('0'))
        .flat_map(str::parse);
    let is_known = |number: &u32| TITLES.iter().any(|(_, known)| known.contains(number));
    let (mut meant, others): (Vec<_>, Vec<_>) = numbers.partition(is_known);
    if meant.is_empty() {
        meant = by_title(&name);
    }
    if meant.is_empty() {
        let is_a_problems = |&number: &u32| (1000..40_000).contains(&number) && !is_date(number);
        let has_number = others.iter().any(is_a_problems) || CITED.is_match(&name);
        has_number.then_some(Hint::OtherNumber)
    } else if !meant.contains(&own) {
        Some(Hint::Relative)
    } else if meant.iter().all_equal() {
        Some(Hint::Ours)
    } else {
        Some(Hint::Unsure)
    }
}

/// A source may cite other problems beside its own.
pub(super) fn of_source(source: &str, own: u32) -> Option<Hint> {
    let mut cited = CITED
        .captures_iter(source)
        .map(|it| it[1].parse() == Ok(own));
    match cited.all_equal_value() {
        Ok(true) => Some(Hint::Ours),
        Ok(false) => Some(Hint::OtherNumber),
        Err(differing) => differing.0.map(|_| Hint::Unsure),
    }
}

/// The problems that the titles in `name` may mean.
fn by_title(name: &str) -> Vec<u32> {
    static PATTERNS: LazyLock<[Regex; TITLES.len()]> =
        LazyLock::new(|| TITLES.map(|(title, _)| regex(title)));
    let name = COUNT.replace_all(name, "");
    let mut name = SEPARATOR.replace_all(&name, "$1").into_owned();
    let mut meant = Vec::new();
    for (title, (_, numbers)) in PATTERNS.iter().zip(TITLES) {
        if title.is_match(&name) {
            name = title.replace_all(&name, " ").into();
            meant.extend(numbers);
        }
    }
    meant
}

/// `1105` may be a month and a day, `2024` a year, and `2403` a year and a month.
fn is_date(number: u32) -> bool {
    matches!(
        (number / 100, number % 100),
        (10..=12, 1..=31) | (20, 15..=35) | (19..=29, 1..=12)
    )
}

//! What the name of a file or a folder, or a comment, says of a program's problem.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

use crate::problem::Problem;

/// A number that is no part of a title: a long one, or one that counts attempts or weeks.
static COUNT: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\d\d+|\d ?회|\d(차|번|트|주|일|nd|rd|th)|\(\d\)"));
/// All but letters and digits. The `_` of `_2` stays, since that may count attempts too.
static SEPARATOR: LazyLock<Regex> = LazyLock::new(|| regex(r"(_\d)|[^a-z\d가-힣]"));
/// A problem's number after the name of a judge, or in its address. `boj_1000_2000` is a range.
static CITED: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?i)(?:boj|baekjoon|백준|swea|problem)\D{0,3}(\d{4,5})(?:[^\d_~-]|[_~-]\D|$)")
});

/// A number that ends a word, with the letters before it. After most letters, as in `kim9712`, it is
/// part of a member's id.
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?:^|[^a-z\d])([a-z]*)[^a-z\d]?([1-9]\d{3,4})(?:$|[^a-z\d])"));
const BEFORE_A_PROBLEM: &str =
    "b p q bj boj baekjoon swea jungol main solution sol prob problem no";
/// A file of such a name may be for any problem.
static GENERIC: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?i)^(main|sol|solution|solve|answer|code|source|index|app|풀이|소스)\W?_?\d?$")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    Ours,
    /// It may mean our problem, or another.
    Unsure,
    /// The title or the number of another problem that ours knows of.
    Relative,
    /// A number that we do not know, and that looks like a problem's.
    OtherNumber,
}

/// The titles and the number of one problem, and those of its relatives.
pub(super) struct Names {
    own: u32,
    titles: Vec<(Regex, Vec<u32>)>,
}

impl Names {
    pub(super) fn new(problem: &Problem) -> Self {
        let titles = problem
            .titles
            .iter()
            .map(|&(title, numbers)| (regex(title), numbers.into()));
        let command = (regex(&problem.name.replace('-', "")), vec![problem.number]);
        Self {
            own: problem.number,
            titles: titles.chain([command]).collect(),
        }
    }

    /// A number that we know decides, then a title, and then any other number.
    pub(super) fn of_name(&self, name: &str) -> Option<Hint> {
        // macOS spells each Korean syllable as two or three letters.
        let name = String::from_iter(name.nfc()).to_lowercase();
        let numbers = name
            .split(|it: char| !it.is_ascii_digit())
            .flat_map(str::parse);
        let is_known = |number: &u32| self.titles.iter().any(|(_, known)| known.contains(number));
        let mut meant = numbers.filter(is_known).collect_vec();
        if meant.is_empty() {
            meant = self.by_title(&name);
        }
        if meant.is_empty() {
            has_a_problems_number(&name).then_some(Hint::OtherNumber)
        } else if !meant.contains(&self.own) {
            Some(Hint::Relative)
        } else if meant.iter().all_equal() {
            Some(Hint::Ours)
        } else {
            Some(Hint::Unsure)
        }
    }

    /// A source may cite other problems beside its own.
    pub(super) fn of_source(&self, source: &str) -> Option<Hint> {
        let mut cited = CITED
            .captures_iter(source)
            .map(|it| it[1].parse() == Ok(self.own));
        match cited.all_equal_value() {
            Ok(true) => Some(Hint::Ours),
            Ok(false) => Some(Hint::OtherNumber),
            Err(differing) => differing.0.map(|_| Hint::Unsure),
        }
    }

    /// The problems that the titles in `name` may mean.
    fn by_title(&self, name: &str) -> Vec<u32> {
        let name = COUNT.replace_all(name, "");
        let mut name = SEPARATOR.replace_all(&name, "$1").into_owned();
        let mut meant = Vec::new();
        for (title, numbers) in &self.titles {
            if title.is_match(&name) {
                name = title.replace_all(&name, " ").into();
                meant.extend(numbers);
            }
        }
        meant
    }
}

fn has_a_problems_number(name: &str) -> bool {
    let is_a_problems = |found: Captures<'_>| {
        let is_announced = found[1].is_empty() || BEFORE_A_PROBLEM.split(' ').contains(&found[1]);
        is_announced
            && found[2]
                .parse()
                .is_ok_and(|number| number < 40_000 && !is_date(number))
    };
    CITED.is_match(name) || NUMBER.captures_iter(name).any(is_a_problems)
}

pub(super) fn is_generic(stem: &str) -> bool {
    GENERIC.is_match(stem)
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// `1105` may be a month and a day, `2024` a year, and `2403` a year and a month.
fn is_date(number: u32) -> bool {
    matches!(
        (number / 100, number % 100),
        (10..=12, 1..=31) | (20, 15..=35) | (19..=29, 1..=12)
    )
}

//! Splits a line of prose into words, numbers and punctuation.

use crate::input::line::integer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A run of Latin letters, or of Hangul.
    Word(&'a str),
    Number(i64),
    Arrow,
    Punctuation(char),
}

/// The tokens of a text, without its spaces and its Markdown emphasis. A copy is a bookmark.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    /// The text after the last token.
    pub(super) rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let text = self.rest.trim_start_matches([' ', '\t', '*', '`', '_']);
        let first = text.chars().next()?;
        let (token, rest) = if first.is_ascii_alphabetic() {
            word(text, |c| c.is_ascii_alphabetic())
        } else if is_hangul(first) {
            word(text, is_hangul)
        } else if let Some((value, rest)) = split_number(text) {
            (Token::Number(value), rest)
        } else if let Some((value, rest)) = split_numbered_answer(text) {
            (Token::Number(value), rest)
        } else if let Some(rest) = strip_arrow(text) {
            (Token::Arrow, rest)
        } else {
            (Token::Punctuation(first), &text[first.len_utf8()..])
        };
        self.rest = rest;
        Some(token)
    }
}

fn word(text: &str, is_letter: impl Fn(char) -> bool) -> (Token<'_>, &str) {
    let (word, rest) = text.split_at(text.find(|c| !is_letter(c)).unwrap_or(text.len()));
    (Token::Word(word), rest)
}

/// The 4 of `#1 4`, and what follows it.
fn split_numbered_answer(text: &str) -> Option<(i64, &str)> {
    let (_, rest) = split_number(text.strip_prefix('#')?)?;
    split_number(rest.strip_prefix(' ')?)
}

fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// What follows the arrow that `text` starts with.
pub(in crate::input) fn strip_arrow(text: &str) -> Option<&str> {
    const ARROWS: [&str; 9] = ["->", "=>", "-->", "==>", "--->", "===>", "→", "⇒", "➡"];
    ARROWS.iter().find_map(|arrow| text.strip_prefix(arrow))
}

/// The number that `text` starts with, such as `-1` or `5,000`, and what follows it.
pub(in crate::input) fn split_number(text: &str) -> Option<(i64, &str)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let sign = usize::from(text.starts_with('-'));
    let leading = digits(&text[sign..]);
    let (number, mut rest) = text.split_at(sign + leading);
    let mut value = integer(number)?;
    let may_have_groups = leading <= 3 && value != 0;
    while may_have_groups
        && let Some(group) = rest.strip_prefix([',', '_'])
        && digits(group) == 3
    {
        let low = integer(&group[..3])? * value.signum();
        value = value.saturating_mul(1000).saturating_add(low);
        rest = &group[3..];
    }
    Some((value, rest))
}

/// The number that is all of `text`.
pub(in crate::input) fn whole_number(text: &str) -> Option<i64> {
    split_number(text).and_then(|(value, rest)| rest.is_empty().then_some(value))
}

#[test]
fn commas_join_only_groups_of_three() {
    assert_eq!(split_number("1,234,567원"), Some((1_234_567, "원")));
    assert_eq!(split_number("-5,000"), Some((-5_000, "")));
    assert_eq!(split_number("7,12"), Some((7, ",12")));
    assert_eq!(split_number("7, 100"), Some((7, ", 100")));
    assert_eq!(split_number("1234,567"), Some((1234, ",567")));
    assert_eq!(split_number("-x"), None);
}

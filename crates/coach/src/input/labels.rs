//! What a line of prose says about answers.
//!
//! A number is a claim if a label leads to it: `answer: 3`, `정답은 3`, `-> 3`. A line may hold
//! several, and each number goes with the nearest label before it.

mod keywords;
mod tokens;

pub(super) use self::{
    keywords::Rank,
    tokens::{split_number, strip_arrow, whole_number},
};
use self::{
    keywords::{Keyword, combine, keyword},
    tokens::{Token, Tokens},
};
use crate::puzzle::Answer;

/// The most ordinary words between a label and its colon, as in "answer for this one: 3".
const MAX_WORDS_BETWEEN: usize = 4;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Labels<'a> {
    pub(super) claims: Vec<Labelled<'a>>,
    /// A label whose number may stand on the next line.
    pub(super) open: Option<OpenLabel>,
    /// What follows the last claim.
    pub(super) aside: &'a str,
    /// Whether a number may or may not be claimed, as in `답이 3 나와요`.
    pub(super) has_hint: bool,
}

/// A number with a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Labelled<'a> {
    pub(super) rank: Rank,
    pub(super) value: i64,
    pub(super) moves: Option<&'a str>,
}

impl Labelled<'_> {
    pub(super) fn new(rank: Rank, value: i64) -> Self {
        let moves = None;
        Self { rank, value, moves }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OpenLabel {
    pub(super) rank: Rank,
    pub(super) kind: Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    /// `Output:`
    Alone,
    /// `the output looks odd to me`
    InSentence,
    /// `Output 2`. If a number follows below, the 2 was no claim, and only numbered the label.
    Numbered,
}

/// A label, and what has come since.
#[derive(Clone, Copy)]
struct Label {
    rank: Rank,
    opens_line: bool,
    /// The ordinary words since the label.
    words: usize,
    link: Link,
}

/// What joins a label to the place reached.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    /// Nothing but spaces or "is".
    Direct,
    /// Words, which need a colon after them.
    Loose,
    /// A colon, an equals sign or an arrow.
    Sign,
    /// The sentence has ended, or another number has come.
    Broken,
}

pub(super) fn read(text: &str) -> Labels<'_> {
    let mut labels = Labels::default();
    let mut label: Option<Label> = None;
    let mut opens_line = true;
    let mut tokens = Tokens { rest: text };
    while let Some(token) = tokens.next() {
        label = match (token, label) {
            (Token::Word(word), _) => after_word(label, word, opens_line),
            (Token::Arrow, None) if opens_line => Some(Label::arrow()),
            (Token::Punctuation('='), None) if opens_line && is_number(tokens.rest) => {
                Some(Label::arrow())
            }
            (_, None) => None,
            (Token::Number(value), Some(label)) => labels.add_number(label, value, &tokens),
            (Token::Arrow, Some(label)) => Some(label.after_punctuation(':')),
            (Token::Punctuation(mark), Some(label)) => Some(label.after_punctuation(mark)),
        };
        opens_line &= matches!(token, Token::Punctuation(_));
    }
    labels.has_hint |= labels.claims.is_empty() && has_a_lone_number(text);
    if let Some(label) = label
        && (labels.claims.is_empty() || label.link == Link::Sign)
    {
        let kind = if label.words <= 1 {
            Opening::Alone
        } else {
            Opening::InSentence
        };
        let rank = label.rank;
        labels.open = Some(OpenLabel { rank, kind });
    }
    labels
}

/// Whether `text` is one number and a few words, as `4 출력` and `input -> 9` are. That may be a claim
/// in words that we do not know, unless it numbers a heading: `Input 1`, `2. sample`, `BOJ 1000`.
fn has_a_lone_number(text: &str) -> bool {
    let mut tokens = Tokens { rest: text };
    let mut before = None;
    while let Some(token) = tokens.next() {
        if let Token::Number(value) = token {
            let is_announced = matches!(before, Some(Token::Arrow | Token::Punctuation(':' | '=')));
            let follows_a_title =
                matches!(before, Some(Token::Word(word)) if keyword(word).is_some());
            let is_heading =
                !is_announced && (follows_a_title || is_case_heading(text) || value >= 1_000);
            let is_alone = !tokens.rest.contains(|c: char| c.is_ascii_digit());
            let has_few_words = text.contains(char::is_alphabetic)
                && text.split_whitespace().count() <= MAX_WORDS_BETWEEN;
            // A judge's page gives its rate of right answers as `정답률: 35`.
            let is_a_quantity = has_unit(tokens.rest) || text.contains('률');
            return is_alone && has_few_words && !is_heading && !is_a_quantity;
        }
        if token != Token::Punctuation('#') {
            before = Some(token);
        }
    }
    false
}

fn after_word(label: Option<Label>, word: &str, opens_line: bool) -> Option<Label> {
    let start = |rank, link| {
        let mut new = Label {
            rank,
            opens_line,
            words: 0,
            link,
        };
        if let Some(before) = label
            && before.words == 0
            && matches!(before.link, Link::Direct | Link::Loose)
        {
            new.rank = combine(before.rank, rank);
            new.opens_line = before.opens_line;
        }
        Some(new)
    };
    match keyword(word) {
        Some(Keyword::Label(rank)) => start(rank, Link::Direct),
        Some(Keyword::Inflected(rank)) => start(rank, Link::Loose),
        Some(Keyword::Input) => None,
        Some(Keyword::Link) => label,
        Some(Keyword::Program) => Some(label?.linked(Link::Loose)),
        Some(Keyword::Case) | None => {
            let mut label = label?.linked(Link::Loose);
            label.words += 1;
            Some(label)
        }
    }
}

impl Label {
    fn arrow() -> Self {
        Self {
            rank: Rank::Right,
            opens_line: true,
            words: 0,
            link: Link::Sign,
        }
    }

    fn linked(mut self, link: Link) -> Self {
        if self.link != Link::Broken {
            self.link = link;
        }
        self
    }

    fn after_punctuation(self, mark: char) -> Self {
        match mark {
            ':' | '>' if self.words <= MAX_WORDS_BETWEEN => self.linked(Link::Sign),
            // After other words, as in "the output is odd for N = 5", it is about those.
            '=' if self.words == 0 => self.linked(Link::Sign),
            '#' if self.link == Link::Sign => self,
            '-' | ')' | ']' | '"' | '\'' => self,
            '.' | ',' | ';' | '?' | '!' => self.linked(Link::Broken),
            _ => self.linked(Link::Loose),
        }
    }
}

impl<'a> Labels<'a> {
    /// Takes `value` as a claim if `label` leads to it. Returns the label if it is still unused.
    fn add_number(&mut self, label: Label, value: i64, after: &Tokens<'a>) -> Option<Label> {
        let next = after.clone().next();
        let numbers_the_label = label.link != Link::Sign && next == Some(Token::Punctuation(':'));
        if numbers_the_label {
            return Some(label);
        }
        // In `output: 7 -> 4`, either may be the right one.
        let has_rival = strip_arrow(after.rest.trim_start()).is_some_and(is_number);
        let is_claim = match label.link {
            _ if has_unit(after.rest) || has_rival => false,
            Link::Sign => true,
            Link::Direct if label.opens_line => true,
            // `Sample output 3` is a heading.
            Link::Direct if label.rank == Rank::Output && self.claims.is_empty() => false,
            Link::Direct => ends_clause(next),
            Link::Loose | Link::Broken => false,
        };
        if !is_claim {
            let is_near = label.words == 0 && label.link != Link::Broken && !has_unit(after.rest);
            self.has_hint |= is_near && (label.rank == Rank::Right || has_rival);
            return Some(label.linked(Link::Broken));
        }
        let rank = label.rank;
        let moves = match next {
            Some(Token::Word(word)) if Answer::is_moves(word) => Some(word),
            _ => None,
        };
        self.claims.push(Labelled { rank, value, moves });
        self.aside = after.rest.trim_ascii_start();
        self.open = (label.link == Link::Direct).then_some(OpenLabel {
            rank,
            kind: Opening::Numbered,
        });
        None
    }
}

fn is_number(text: &str) -> bool {
    matches!(Tokens { rest: text }.next(), Some(Token::Number(_)))
}

/// Whether the number before `rest` is a percentage, an ordinal, a count of things or a fraction.
fn has_unit(rest: &str) -> bool {
    let is_fraction = matches!(rest.as_bytes(), [b'.', b'0'..=b'9', ..]);
    is_fraction || rest.starts_with(['%', '번', '개'])
}

/// Whether nothing more is said of a number that has `next` after it.
fn ends_clause(next: Option<Token<'_>>) -> bool {
    match next {
        Some(Token::Word(word)) => {
            matches!(word, "입니다" | "이다" | "임") || keyword(word).is_some()
        }
        Some(Token::Number(_) | Token::Punctuation('?')) => false,
        Some(Token::Arrow | Token::Punctuation(_)) | None => true,
    }
}

/// The numbers of `text`, if all else in it is punctuation: `(40)`, `14, -1, 20`.
pub(super) fn only_numbers(text: &str) -> Option<Vec<i64>> {
    let mut numbers = Vec::new();
    for token in (Tokens { rest: text }) {
        match token {
            Token::Number(value) => numbers.push(value),
            Token::Word(_) | Token::Arrow | Token::Punctuation('%' | '=') => return None,
            Token::Punctuation(_) => {}
        }
    }
    Some(numbers)
}

/// Whether the first word of `text` is a label.
pub(super) fn opens_with_label(text: &str) -> bool {
    let mut tokens = Tokens { rest: text };
    let first = tokens.find(|token| !matches!(token, Token::Punctuation(_)));
    first.is_some_and(is_label)
}

fn is_label(token: Token<'_>) -> bool {
    matches!(token, Token::Word(word) if matches!(keyword(word), Some(Keyword::Label(_))))
}

/// Whether `text` opens as the heading of a case does: `Input`, `반례 2`, `2)`.
pub(super) fn is_case_heading(text: &str) -> bool {
    let mut tokens = Tokens { rest: text };
    let first = tokens.find(|token| !matches!(token, Token::Punctuation(_)));
    match (first, tokens.next()) {
        (Some(Token::Number(_)), Some(Token::Punctuation(')' | '.' | ']'))) => true,
        (Some(Token::Word(word)), second) => {
            // `Sample output` heads an answer.
            let heads_answer = second.is_some_and(is_label);
            matches!(keyword(word), Some(Keyword::Input | Keyword::Case)) && !heads_answer
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests;

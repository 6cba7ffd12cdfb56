//! What a line between two cases is.

use super::{
    Format,
    lines::{Line, integer},
};
use crate::Answer;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A case must start here. Damaged data is data too, so that it is never skipped.
    Data,
    /// One number alone: a size, a claim, a count of cases or a line number.
    Number(i64),
    /// Words that announce an answer, which may stand beside them, below them, or either.
    Label {
        rank: Rank,
        beside: Option<Answer>,
        below: bool,
    },
    /// Anything else.
    Prose,
}

/// How surely a label means the right answer. Of a case's claims only the surest count: beside
/// "answer", "output" is what the author's own program printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Wrong,
    Output,
    Unlabelled,
    Right,
}

/// In lower case. The first that a line holds decides.
const LABELS: [(Rank, &[&str]); 3] = [
    (
        Rank::Wrong,
        &[
            "오답",
            "틀린",
            "내 출력",
            "내 답",
            "wrong",
            "actual",
            "my output",
            "my answer",
        ],
    ),
    (
        Rank::Right,
        &[
            "정답", "답", "기대", "answer", "ans", "expected", "correct", "->", "=>", "→",
        ],
    ),
    (Rank::Output, &["출력", "결과", "output", "result"]),
];

pub(super) fn classify(line: Line<'_>, format: &Format) -> Kind {
    let body = line.unhashed(line.hashes()).unwrap_or(line).text;
    if let Some(number) = integer(body) {
        Kind::Number(number)
    } else if is_mostly_numbers(body) || is_row(line.text, format) || is_flat_case(body, format) {
        Kind::Data
    } else {
        label(body).unwrap_or(Kind::Prose)
    }
}

/// The marks of a list or a string in a program.
pub(super) fn is_literal_mark(c: char) -> bool {
    "[]{}()\"',;".contains(c)
}

fn is_mostly_numbers(text: &str) -> bool {
    let words = text.split(|c| c == ' ' || c == '\t' || is_literal_mark(c));
    let (mut numbers, mut others) = (0, 0);
    // The start of a line tells enough, however long the line is.
    for word in words.filter(|word| !word.is_empty()).take(100) {
        *(if integer(word).is_some() {
            &mut numbers
        } else {
            &mut others
        }) += 1;
    }
    numbers >= 2 && numbers > others
}

/// Sizes, and cells after them.
fn is_flat_case(text: &str, format: &Format) -> bool {
    let mut words = text.split_ascii_whitespace().enumerate();
    let first_text = words.find(|(_, word)| integer(word).is_none());
    first_text
        .is_some_and(|(sizes, word)| sizes >= 2 && word.starts_with(|c| format.cells.contains(c)))
}

/// Cells alone, or in a literal, or around one slip of the finger.
fn is_row(text: &str, format: &Format) -> bool {
    let symbols = || {
        text.chars()
            .filter(|&c| !c.is_whitespace() && !is_literal_mark(c))
    };
    let is_word = symbols().all(char::is_alphabetic) && symbols().any(char::is_lowercase);
    let is_cell = |symbol: Option<char>| symbol.is_some_and(|c| format.is_cell(c));
    let slips = symbols().filter(|&c| !format.is_cell(c)).take(2).count();
    symbols().nth(2).is_some()
        && !is_word
        && is_cell(symbols().next())
        && is_cell(symbols().next_back())
        && slips <= usize::from(symbols().nth(3).is_some())
        || symbols().count() == 2 && !is_word && slips == 0 && text.contains('.')
}

fn label(text: &str) -> Option<Kind> {
    let lower = text.to_ascii_lowercase();
    let mut words = LABELS
        .iter()
        .flat_map(|(rank, words)| words.iter().map(|word| (*rank, word)));
    // `정답: 4, 출력: 5` is about its first word.
    let opening = words
        .clone()
        .find(|(_, word)| holds_word(&lower, word) == Some(0));
    let (rank, word) =
        opening.or_else(|| words.find(|(_, word)| holds_word(&lower, word).is_some()))?;
    let after = &text[holds_word(&lower, word)? + word.len()..];

    let heading = Kind::Label {
        rank,
        beside: None,
        below: true,
    };
    let Some(start) = after.find(|c: char| c.is_ascii_digit()) else {
        return Some(heading);
    };
    let start = after[..start].strip_suffix('-').map_or(start, str::len);
    let (link, rest) = after.split_at(start);
    let end = rest[1..]
        .find(|c: char| !c.is_ascii_digit())
        .map_or(rest.len(), |end| end + 1);
    let (number, remark) = rest.split_at(end);

    // `answer: 3` is a claim. `Output 3` may number a heading, and `Sample output 3` does.
    let is_arrow = opening.is_some() && !word.starts_with(char::is_alphabetic);
    let signed = link
        .trim_end_matches([' ', '*', '`'])
        .ends_with([':', '=', '>', '→']);
    let adjacent = ["", "은", "는", "is", "-", ")"].contains(&link.trim_matches([' ', '*', '`']));
    if let Some(value) = remark.trim_start().strip_prefix(':') {
        let beside = value
            .split_whitespace()
            .next()
            .and_then(integer)
            .map(Answer::from);
        return Some(Kind::Label {
            rank,
            below: beside.is_none(),
            beside,
        });
    }
    if !(signed || adjacent && opening.is_some()) || remark.starts_with(['%', '번']) {
        return Some(heading);
    }
    let moves = remark
        .split_whitespace()
        .next()
        .filter(|word| Answer::is_moves(word));
    let beside = Some(Answer {
        value: integer(number)?,
        moves: moves.map(String::from),
    });
    Some(Kind::Label {
        rank,
        beside,
        below: !signed && !is_arrow,
    })
}

/// Where `word` stands in `text`, unless as a part of a longer English word.
fn holds_word(text: &str, word: &str) -> Option<usize> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    text.match_indices(word)
        .map(|(start, _)| start)
        .find(|&start| {
            !word.starts_with(is_letter)
                || !text[..start].ends_with(is_letter)
                    && !text[start + word.len()..].starts_with(is_letter)
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::input::lines::Lines;

    fn kind(text: &str) -> Kind {
        let format = Format {
            size_line: &[],
            cells: "#.ORB",
            legend: "",
            row_shape: "",
            confusions: &[],
        };
        classify(Lines::new(text).take().unwrap(), &format)
    }

    #[test]
    fn damaged_data_is_data() {
        for text in [
            "0 0 x",
            "[0, 9],",
            "# 5 6",
            "#..x#",
            "\"#.R#\",",
            "# . . #",
            "###",
            "#.",
            "RBO",
            "1 3 RBO",
        ] {
            assert_eq!(kind(text), Kind::Data, "{text}");
        }
    }

    #[test]
    fn remarks_are_prose() {
        for text in [
            "-----",
            "### 반례",
            "예제 입력 1  복사",
            "Case 1 of 2",
            "rob",
            "1)",
            "means 3",
            "#",
        ] {
            assert_eq!(kind(text), Kind::Prose, "{text}");
        }
    }

    #[test]
    fn labels_give_their_claims() {
        for (text, rank, value, below) in [
            ("answer=-1 (11번)", Rank::Right, Some(-1), false),
            ("// 답 : 5", Rank::Right, Some(5), false),
            ("**정답**: 2, 출력: 7", Rank::Right, Some(2), false),
            ("-> 14", Rank::Right, Some(14), false),
            ("Expected output: 3", Rank::Right, Some(3), false),
            ("정답은 4입니다", Rank::Right, Some(4), true),
            ("Output 2", Rank::Output, Some(2), true),
            ("Output 2:", Rank::Output, None, true),
            ("Output 2: 9", Rank::Output, Some(9), false),
            ("## 예제 출력 1", Rank::Output, None, true),
            ("wrong answer: 8", Rank::Wrong, Some(8), false),
            ("wrong at 7%", Rank::Wrong, None, true),
        ] {
            let beside = value.map(Answer::from);
            assert_eq!(
                kind(text),
                Kind::Label {
                    rank,
                    beside,
                    below
                },
                "{text}"
            );
        }
    }
}

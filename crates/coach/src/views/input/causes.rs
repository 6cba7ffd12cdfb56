//! The words for each cause of a fault.

use super::inside_a_case;
use crate::{
    engine::input::{
        Format, Read,
        fault::{Cause, ClaimFault, LayoutFault},
    },
    language::{Lang, Text},
    text,
    views::{message::Message, moves},
    words::{
        count,
        korean::{object, topic},
        ordinal,
    },
};

const HOW_TO_BE_CLEAR: Text = Text::new(
    "label each answer, as in `answer: 3`, and write each row on its own line with spaces",
    "답은 `정답: 3`처럼 적고, 각 행은 칸 사이를 띄어서 한 줄에 하나씩 쓰세요",
);

/// A problem's own words.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub(super) format: Format,
    korean: &'static [(&'static str, &'static str)],
}

impl Terms {
    pub(super) fn of<P: Read>() -> Self {
        Self {
            format: P::FORMAT,
            korean: P::KOREAN,
        }
    }

    /// The Korean for an English term. One that the problem does not list stays as it is.
    pub(super) fn korean(self, term: &str) -> &str {
        let pair = self.korean.iter().find(|(english, _)| *english == term);
        pair.map_or(term, |(_, korean)| korean)
    }

    pub(super) fn text(self, term: &str) -> Text {
        Text::from_fn(|lang| lang.pick(term, self.korean(term)).into())
    }

    /// Such as `N M`.
    pub(super) fn size_line(self, lang: Lang) -> String {
        let names = self.format.size_line.iter();
        let names = names.map(|name| lang.pick(*name, self.korean(name)));
        itertools::join(names, " ")
    }

    pub(super) fn how_a_case_starts(self) -> Text {
        text!(
            ["a case starts with the line `{}`", self.size_line(Lang::En)],
            ["케이스의 첫 줄은 `{}`입니다", self.size_line(Lang::Ko)]
        )
    }
}

pub(super) fn message(cause: &Cause, terms: Terms) -> Message {
    match cause {
        Cause::Worded(text) => Message::new(text.clone()),
        Cause::Line(expected, fault) => inside_a_case::line(expected, *fault, terms),
        Cause::Number { name, fault } => inside_a_case::number(name, fault, terms),
        Cause::Grid(fault) => inside_a_case::grid(fault, terms),
        Cause::Layout(fault) => layout(*fault, terms),
        Cause::Claim(fault) => claim(fault),
    }
}

fn layout(fault: LayoutFault, terms: Terms) -> Message {
    let start = terms.how_a_case_starts();
    match fault {
        LayoutFault::NoSizeLine => Message::new(Text::new(
            "the size line is missing",
            "크기를 적은 첫 줄이 빠졌습니다",
        ))
        .help(start),
        LayoutFault::LongSizeLine { found } => {
            let wanted = terms.format.size_line.len();
            Message::new(text!(
                "the size line has {found} items, not {wanted}",
                "첫 줄에는 값이 {wanted}개 있어야 하는데 {found}개 있습니다"
            ))
            .help(start)
        }
        LayoutFault::Literal => {
            let rows = terms.text(terms.format.row_shape);
            Message::new(Text::new(
                "this is a list or a string from a program, not a case",
                "입력이 아니라 코드에 쓰는 배열이나 문자열입니다",
            ))
            .help(text!(
                ["{}, and {}", start.get(Lang::En), rows.get(Lang::En)],
                ["{}. {}", start.get(Lang::Ko), rows.get(Lang::Ko)]
            ))
        }
        LayoutFault::RowTooMany { count } => too_many("row", "행", "N", count),
        LayoutFault::ItemTooMany {
            noun,
            count_name,
            count,
        } => too_many(noun, terms.korean(noun), count_name, count),
        LayoutFault::LineGoesOn => Message::new(Text::new(
            "the case is complete, but its line goes on",
            "케이스가 끝났는데 같은 줄에 내용이 더 있습니다",
        ))
        .help(Text::new(
            "remove what is too much, or correct the sizes",
            "남는 부분을 지우거나 크기를 고치세요",
        )),
        LayoutFault::RemarkInside => Message::new(Text::new(
            "a remark stands inside the case",
            "케이스 중간에 설명이 끼어 있습니다",
        ))
        .help(Text::new(
            "move it above the case, or after the case's last line",
            "설명은 케이스 위나 마지막 줄 뒤로 옮기세요",
        )),
        LayoutFault::StrayNumber => Message::new(Text::new(
            "this number belongs to no case",
            "이 수는 어느 케이스에도 속하지 않습니다",
        ))
        .help(text!(
            ["{}, and has one answer after it", start.get(Lang::En)],
            ["{}. 답은 케이스 뒤에 하나만 적으세요", start.get(Lang::Ko)]
        )),
        LayoutFault::NoCaseFollows => Message::new(Text::new(
            "no case follows this number",
            "이 수 뒤에 케이스가 없습니다",
        ))
        .help(start),
        LayoutFault::WrongCount { promised, found } => Message::new(text!(
            [
                "the count T is {promised}, but the input has {}",
                count(found, "case")
            ],
            "케이스 수 T는 {promised}인데, 입력에 있는 케이스는 {found}개입니다"
        ))
        .help(Text::new(
            "correct the count, or remove it",
            "T를 고치거나 지우세요",
        )),
        LayoutFault::TwoReadings { line, other_line } => {
            Message::new(two_readings(line, other_line)).help(HOW_TO_BE_CLEAR)
        }
        LayoutFault::ManyReadings => Message::new(Text::new(
            "the numbers up to here can be read in many ways",
            "여기까지의 수들은 여러 가지로 읽을 수 있습니다",
        ))
        .help(HOW_TO_BE_CLEAR),
    }
}

fn too_many(noun: &str, korean: &str, count_name: &str, count: usize) -> Message {
    let place = count + 1;
    Message::new(text!(
        ["{} {noun}, but {count_name} is {count}", ordinal(place)],
        [
            "{} {count}인데 {place}번째 {korean}까지 있습니다",
            topic(count_name)
        ]
    ))
    .help(text!(
        "remove a {noun}, or correct {count_name}",
        [
            "{} 하나 지우거나 {count_name} 값을 고치세요",
            object(korean)
        ]
    ))
}

fn two_readings(line: usize, other_line: Option<usize>) -> Text {
    match other_line {
        Some(other) => text!(
            "this can be read in two ways: as a case from line {line}, or as a case from line {other}",
            "두 가지로 읽을 수 있습니다. 케이스가 {line}번째 줄에서 시작할 수도, {other}번째 줄에서 시작할 수도 있습니다"
        ),
        None => text!(
            "this can be read in two ways: as a case from line {line}, or as no further case",
            "두 가지로 읽을 수 있습니다. {line}번째 줄부터가 새 케이스일 수도, 아닐 수도 있습니다"
        ),
    }
}

fn claim(fault: &ClaimFault) -> Message {
    match fault {
        ClaimFault::NotAnAnswer => Message::new(Text::new(
            "this is not an answer",
            "답으로 읽을 수 없는 내용입니다",
        ))
        .help(Text::new(
            "a `.out` file holds what the judge expects, and nothing else",
            "`.out` 파일에는 정답 출력만 적으세요",
        )),
        ClaimFault::Value { claimed, right } => Message::new(text!(
            "the claimed answer is {claimed}, but the right one is {right}",
            "적혀 있는 답은 {claimed}이지만 정답은 {right}입니다"
        )),
        ClaimFault::AboveOrBelow => Message::new(Text::new(
            "it is not clear which case this answer is for, so no claimed answer is checked",
            "어느 케이스의 답인지 분명하지 않아서, 적혀 있는 답은 모두 검사하지 않습니다",
        ))
        .help(Text::new(
            "write each answer right below its case, as in `answer: 3`",
            "답은 `정답: 3`처럼 각 케이스 바로 아래에 적으세요",
        )),
        ClaimFault::Moves(fault) => Message::new(text!(
            [
                "the claimed count is right, but {}",
                moves::fault(fault, Lang::En)
            ],
            ["적혀 있는 횟수는 맞지만, {}", moves::fault(fault, Lang::Ko)]
        )),
    }
}

//! The words for what is wrong with a case's own lines, numbers and cells.

use super::causes::Terms;
use crate::{
    engine::input::fault::{Expected, GridFault, LineFault, NumberFault, WidthFix},
    language::{Lang, Text},
    text,
    views::message::Message,
    words::{
        count,
        korean::{subject, to, topic},
        thousands,
    },
};

pub(super) fn line(expected: &Expected, fault: LineFault, terms: Terms) -> Message {
    let names = name_of(expected, terms);
    let english = names.get(Lang::En);
    let korean = names.get(Lang::Ko);
    match fault {
        LineFault::InputEnds => Message::new(text!(
            "the input ends before {english}",
            ["{} 나오기 전에 입력이 끝났습니다", subject(korean)]
        )),
        LineFault::LineEnds => Message::new(text!(
            "the line ends before {english}",
            ["{} 나오기 전에 줄이 끝났습니다", subject(korean)]
        ))
        .help(Text::new(
            "a case that starts on one line must end on it",
            "한 줄로 쓰기 시작한 케이스는 그 줄에서 끝나야 합니다",
        )),
        LineFault::NoHash => Message::new(text!(
            "expected {english}",
            ["{} 와야 할 자리입니다", subject(korean)]
        ))
        .help(Text::new(
            "the lines above start with `#`, so every line of their case must",
            "윗줄이 `#`으로 시작하므로 이 케이스의 모든 줄이 그래야 합니다",
        )),
        LineFault::Text => Message::new(text!(
            "expected {english}, found text",
            ["{} 와야 할 자리에 글자가 있습니다", subject(korean)]
        ))
        .help(match expected {
            Expected::Row { .. } => Text::new(
                "a row is missing, or a remark stands inside the case",
                "행이 하나 빠졌거나 케이스 중간에 설명이 끼어 있습니다",
            ),
            _ => Text::new(
                "inside a case there are only its numbers and cells, with spaces between",
                "케이스 안에는 수와 칸만 공백으로 구분해서 적으세요",
            ),
        }),
        LineFault::Count { wanted, found } => Message::new(text!(
            [
                "{english} needs {}, but the line has {found}",
                count(wanted, "number")
            ],
            "{korean}에는 수가 {wanted}개 필요한데, 이 줄에는 {found}개 있습니다"
        )),
    }
}

fn name_of(expected: &Expected, terms: Terms) -> Text {
    match *expected {
        Expected::SizeLine => text!(
            ["the size line `{}`", terms.size_line(Lang::En)],
            ["첫 줄 `{}`", terms.size_line(Lang::Ko)]
        ),
        Expected::Row { place, count } => {
            text!("row {place} of {count}", "{count}개 중 {place}번째 행")
        }
        Expected::Item { noun, place, count } => text!(
            "{noun} {place} of {count}",
            ["{place}번째 {}", terms.korean(noun)]
        ),
        Expected::Named(ref name) => terms.text(name),
    }
}

pub(super) fn number(name: &str, fault: &NumberFault, terms: Terms) -> Message {
    let korean = terms.korean(name);
    Message::new(match fault {
        NumberFault::PastLimit { limit } => {
            let limit = thousands(*limit);
            text!(
                "{name} is past the limit of {limit}",
                ["{} 한도인 {limit}보다 큽니다", subject(korean)]
            )
        }
        NumberFault::TooSmall { value, least } => text!(
            "{name} is {value}, but must be at least {least}",
            ["{} {least} 이상이어야 하는데 {value}입니다", topic(korean)]
        ),
        NumberFault::BeyondJudge { value, judge } => {
            let [value, least, most] = [*value, *judge.start(), *judge.end()].map(thousands);
            text!(
                "{name} is {value}, but the judge keeps it from {least} to {most}",
                [
                    "{} {value}인데, 문제의 제한은 {least} 이상 {most} 이하입니다",
                    subject(korean)
                ]
            )
        }
    })
}

pub(super) fn grid(fault: &GridFault, terms: Terms) -> Message {
    let legend = terms.text(terms.format.legend);
    match *fault {
        GridFault::Missing { ref noun, symbol } => {
            let korean = terms.korean(noun);
            Message::new(text!(
                "this case has no {noun}",
                ["이 케이스에는 {} 없습니다", subject(korean)]
            ))
            .help(text!(
                "mark its cell with `{symbol}`",
                [
                    "{} 있는 칸을 {} 표시하세요",
                    subject(korean),
                    to(format!("`{symbol}`"))
                ]
            ))
        }
        GridFault::Second {
            ref noun,
            first_line,
        } => Message::new(text!(
            "a second {noun}; the first is on line {first_line}",
            [
                "{} 또 있습니다. {first_line}번째 줄에 이미 하나 있습니다",
                subject(terms.korean(noun))
            ]
        ))
        .help(Text::new("keep only one", "하나만 남기세요")),
        GridFault::RowIsLiteral => {
            Message::new(terms.text(terms.format.row_shape)).help(Text::new(
                "write the row without a program's brackets, quotes and commas",
                "코드에 쓰는 괄호, 따옴표, 쉼표는 빼고 적으세요",
            ))
        }
        GridFault::NoSuchCell => Message::new(Text::new(
            "there is no such cell",
            "칸에 쓸 수 없는 값입니다",
        ))
        .help(legend),
        GridFault::Confused(clause) => Message::new(terms.text(clause)).help(legend),
        GridFault::Width { found, wanted, fix } => Message::new(text!(
            ["the row has {}, not {wanted}", count(found, "cell")],
            "이 행은 {wanted}칸이어야 하는데 {found}칸입니다"
        ))
        .help(width_fix(fix, found, wanted)),
    }
}

fn width_fix(fix: WidthFix, found: usize, wanted: usize) -> Text {
    match fix {
        WidthFix::SwapSizes => text!(
            "rows come first in the size line: write `{wanted} {found}`",
            [
                "첫 줄에는 행의 수를 먼저 적습니다. {} 고치세요",
                to(format!("`{wanted} {found}`"))
            ]
        ),
        WidthFix::SpaceEvenly => Text::new(
            "put a space between all cells of a row, or between none",
            "한 행의 칸은 모두 띄어 쓰거나 모두 붙여 쓰세요",
        ),
        WidthFix::RowOrSize { size_line } => text!(
            "correct the row, or the size on line {size_line}",
            "이 행을 고치거나 {size_line}번째 줄의 크기를 고치세요"
        ),
        WidthFix::ThisRow { place, count } => text!(
            "row {place} of {count} should be here: correct it, or add the row that is missing",
            "{count}개 중 {place}번째 행이 올 자리입니다. 이 행을 고치거나 빠진 행을 넣으세요"
        ),
    }
}

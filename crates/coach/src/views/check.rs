//! What `check` says.

use std::ops::AddAssign;

use super::{
    message::Message,
    terminal::{BAD, GOOD},
};
use crate::{
    language::Lang,
    say, text,
    words::{count, thousands},
};

/// How much was checked, and how much of it was at fault.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) files: usize,
    pub(crate) unread: usize,
    pub(crate) cases: usize,
    pub(crate) illegal: usize,
    pub(crate) claims: usize,
    pub(crate) wrong: usize,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.files += more.files;
        self.unread += more.unread;
        self.cases += more.cases;
        self.illegal += more.illegal;
        self.claims += more.claims;
        self.wrong += more.wrong;
    }
}

/// The last line, with colours.
pub(crate) fn summary(tally: Tally, lang: Lang) -> String {
    let Tally {
        files,
        unread,
        cases,
        illegal,
        claims,
        wrong,
    } = tally;
    let number = |number: usize| thousands(number as i64);
    let mut line = say!(
        lang,
        [
            "{} in {}, {illegal} illegal; {}, {wrong} wrong",
            count(cases, "case"),
            count(files, "file"),
            count(claims, "claim")
        ],
        [
            "파일 {}개, 케이스 {}개 중 조건 위반 {}개, 적힌 답 {}개 중 오답 {}개",
            number(files),
            number(cases),
            number(illegal),
            number(claims),
            number(wrong)
        ]
    );
    if unread > 0 {
        line += &say!(
            lang,
            ["; {} not read", count(unread, "input")],
            [", 읽지 못한 입력 {}개", number(unread)]
        );
    }
    let style = if unread + illegal + wrong == 0 {
        GOOD
    } else {
        BAD
    };
    format!("{style}{line}{style:#}\n")
}

/// `name` is that of the `.out` file.
pub(crate) fn answer_missing(name: &str) -> Message {
    Message::new(text!(
        "{name} has no answer for this case",
        "{name} 파일에 이 케이스의 답이 없습니다"
    ))
}

pub(crate) fn answer_too_many(cases: usize) -> Message {
    Message::new(text!(
        ["an answer too many: the input has {}", count(cases, "case")],
        "답이 너무 많습니다. 입력에 있는 케이스는 {cases}개입니다"
    ))
}

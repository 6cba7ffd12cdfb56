//! What `explain` says around a story, and why it refuses.

use super::{
    message::Message,
    terminal::BOLD,
    words::{count, thousands},
};
use crate::{
    language::{Lang, Text},
    say, text,
};

pub(crate) const TRYING_MISTAKES: Text = Text::new("Trying mistakes", "실수 대조 중");
pub(crate) const DRAWING: Text = Text::new("Drawing", "그리는 중");

const CHOOSE_ONE: Text = Text::new(
    "choose one with --case K",
    "--case K 옵션으로 하나를 고르세요",
);

/// Names a case of a file that holds `all` cases.
pub(crate) fn heading(file: &str, number: usize, all: usize, lang: Lang) -> String {
    if all == 1 {
        return file.into();
    }
    say!(
        lang,
        "{file}, case {number} of {all}",
        "{file}, 케이스 {all}개 중 {number}번"
    )
}

/// The line above a story in text.
pub(crate) fn first_line(title: &str, heading: &str) -> String {
    format!("{BOLD}{title}{BOLD:#}: {heading}\n")
}

pub(crate) fn steps_are_for_text() -> Message {
    Message::new(Text::new(
        "--steps is only for --format text",
        "--steps 옵션은 --format text에서만 쓸 수 있습니다",
    ))
}

pub(crate) fn bad_steps(typed: &str) -> Message {
    let typed = typed.escape_debug();
    Message::new(text!(
        "invalid value '{typed}' for --steps",
        "--steps 값이 잘못되었습니다: '{typed}'"
    ))
    .help(Text::new(
        "give a step, such as 7, or a range, such as 7-12; steps count from 1",
        "7처럼 단계 하나를 적거나 7-12처럼 범위를 적으세요. 단계는 1부터 셉니다",
    ))
}

pub(crate) fn no_such_case(file: &str, number: usize, all: usize) -> Message {
    Message::new(text!(
        [
            "there is no case {number}: {file} holds {}",
            count(all, "case")
        ],
        "{number}번 케이스는 없습니다. {file}에는 케이스가 {all}개 있습니다"
    ))
}

pub(crate) fn got_needs_one_case(file: &str, all: usize) -> Message {
    Message::new(text!(
        [
            "--got is about one case, but {file} holds {}",
            count(all, "case")
        ],
        "--got 옵션은 케이스 하나에만 쓸 수 있는데, {file}에는 케이스가 {all}개 있습니다"
    ))
    .help(CHOOSE_ONE)
}

pub(crate) fn too_many_for_a_page(file: &str, all: usize, most: usize) -> Message {
    let all = thousands(all as i64);
    let most = thousands(most as i64);
    Message::new(text!(
        "a page takes {most} cases, but {file} holds {all} cases",
        "한 페이지에는 케이스를 {most}개까지 담을 수 있는데, {file}에는 {all}개가 있습니다"
    ))
    .help(CHOOSE_ONE)
}

pub(crate) fn too_large_to_draw((rows, cols): (usize, usize), most: usize) -> Message {
    Message::new(text!(
        "the board is {rows}x{cols}, and we draw up to {most} cells a side",
        "그림은 한 변이 {most}칸일 때까지만 그리는데, 이 보드는 {rows}x{cols}입니다"
    ))
    .help(Text::new(
        "--format json takes any size",
        "--format json에는 크기 제한이 없습니다",
    ))
}

pub(crate) fn too_large_for_got((rows, cols): (usize, usize), most: usize) -> Message {
    Message::new(text!(
        "the board is {rows}x{cols}, and --got takes up to {most} cells a side",
        "--got 옵션은 한 변이 {most}칸일 때까지만 쓸 수 있는데, 이 보드는 {rows}x{cols}입니다"
    ))
    .help(Text::new(
        "without --got, --format json takes any size",
        "--got 옵션을 빼면 --format json에는 크기 제한이 없습니다",
    ))
}

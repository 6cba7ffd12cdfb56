//! What is said about an input that cannot be read.

mod causes;
mod inside_a_case;
pub(crate) mod parse;
mod snippet;

use self::causes::Terms;
pub(crate) use self::snippet::{Document, Severity};
use super::message::Message;
use crate::{
    engine::input::{Fault, InputError, Read},
    language::{Lang, Text},
    text,
};

pub(crate) const READING: Text = Text::new("Reading (MB)", "읽는 중 (MB)");
pub(crate) const SOLVING: Text = Text::new("Solving", "푸는 중");

/// A fault as rustc would print it.
pub(crate) fn fault<P: Read>(
    fault: &Fault,
    severity: Severity,
    document: Document<'_>,
    lang: Lang,
) -> String {
    let mut message = causes::message(fault.cause(), Terms::of::<P>());
    if let Some(help) = fault.given_help() {
        message = message.help(help.clone());
    }
    document.quote(fault.span(), severity, &message, lang)
}

/// Why `document` gives no cases.
pub(crate) fn error<P: Read>(error: &InputError, document: Document<'_>, lang: Lang) -> String {
    let name = document.name;
    let cause = match error {
        InputError::At(at) => return fault::<P>(at, Severity::Error, document, lang),
        InputError::Empty => text!(
            "{name}:1: the input is empty",
            "{name}:1: 입력이 비어 있습니다"
        ),
        InputError::NoCase => text!(
            "{name}:1: the input holds no case",
            "{name}:1: 입력에서 케이스를 찾지 못했습니다"
        ),
    };
    let message = Message::new(cause).help(Terms::of::<P>().how_a_case_starts());
    if document.is_coloured {
        message.render(lang)
    } else {
        parse::plain(&message)
    }
}

pub(crate) fn binary(name: &str) -> Message {
    Message::new(text!(
        "{name} is a binary file, not text",
        "{name}: 텍스트가 아닌 바이너리 파일입니다"
    ))
    .help(Text::new(
        "save it as plain text: UTF-8, CP949, or UTF-16 with a byte-order mark",
        "UTF-8, CP949, UTF-16(BOM 포함) 중 하나로 된 텍스트 파일로 저장하세요",
    ))
}

pub(crate) fn is_a_folder(name: &str) -> Message {
    Message::new(text!(
        "{name} is a folder, not a file",
        "{name}: 파일이 아니라 폴더입니다"
    ))
    .help(Text::new(
        "name a file in it, or give the folder to `check`",
        "폴더 안의 파일을 지정하세요. 폴더째 검사하려면 `check` 명령을 쓰세요",
    ))
}

pub(crate) fn not_a_regular_file(name: &str) -> Message {
    Message::new(text!(
        "{name} is not a regular file",
        "{name}: 일반 파일이 아닙니다"
    ))
    .help(Text::new(
        "a pipe or a device is read only when it is named on the command line",
        "파이프나 장치는 명령줄에 직접 적었을 때만 읽습니다",
    ))
}

pub(crate) fn too_large(name: &str, megabytes: usize) -> Message {
    Message::new(text!(
        "{name} is past the limit of {megabytes} MB",
        "{name}: 크기가 한도인 {megabytes} MB를 넘습니다"
    ))
}

pub(crate) fn folder_has_no_cases(name: &str) -> Message {
    Message::new(text!(
        "{name} holds no cases",
        "{name} 폴더에 케이스가 없습니다"
    ))
    .help(Text::new(
        "in a folder, only the `.in` files are read",
        "폴더에서는 `.in` 파일만 읽습니다",
    ))
}

/// The prompt for a person at a terminal.
pub(crate) fn paste_here(lang: Lang) -> &'static str {
    if cfg!(windows) {
        lang.pick(
            "Paste the input, then press Ctrl-Z and Enter on a new line.",
            "입력을 붙여 넣은 뒤, 새 줄에서 Ctrl-Z와 Enter를 차례로 누르세요.",
        )
    } else {
        lang.pick(
            "Paste the input, then press Ctrl-D on a new line.",
            "입력을 붙여 넣은 뒤, 새 줄에서 Ctrl-D를 누르세요.",
        )
    }
}

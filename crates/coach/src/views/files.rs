//! What is said about files that cannot be read or written.

use std::{io, path::Path};

use super::{message::Message, terminal};
use crate::{language::Text, text};

/// `name` is the file as messages call it.
pub(crate) fn unreadable(name: &str, error: &io::Error) -> Message {
    Message::new(match error.kind() {
        io::ErrorKind::NotFound => text!(
            "{name}: there is no such file",
            "{name}: 그런 파일이 없습니다"
        ),
        _ => text!(
            "{name} cannot be read: {error}",
            "{name} 파일을 읽을 수 없습니다: {error}"
        ),
    })
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Message {
    let name = terminal::name_of(path);
    if error.kind() == io::ErrorKind::AlreadyExists {
        let cause = text!("{name} already exists", "{name} 파일이 이미 있습니다");
        return Message::new(cause).help(Text::new(
            "nothing is ever overwritten: choose another name",
            "기존 파일은 덮어쓰지 않습니다. 다른 이름을 쓰세요",
        ));
    }
    Message::new(text!(
        "{name} cannot be written: {error}",
        "{name} 파일에 쓸 수 없습니다: {error}"
    ))
}

pub(crate) fn output_failed(error: &io::Error) -> Message {
    Message::new(text!(
        "cannot write the output: {error}",
        "결과를 출력할 수 없습니다: {error}"
    ))
}

//! What `gen` says beside its cases.

use std::{ops::RangeInclusive, path::Path};

use super::{message::Message, terminal::name_of, words::count};
use crate::{
    language::{Lang, Text},
    say, text,
};

pub(crate) const MAKING: Text = Text::new("Making cases", "케이스 만드는 중");

pub(crate) fn seed(seed: u64, lang: Lang) -> String {
    say!(lang, "seed: {seed}", "시드: {seed}")
}

pub(crate) fn wrote(cases: usize, folder: &Path, lang: Lang) -> String {
    let folder = name_of(folder);
    say!(
        lang,
        ["wrote {} to {folder}", count(cases, "case")],
        "{folder} 폴더에 케이스 {cases}개를 저장했습니다"
    )
}

pub(crate) fn illegal_size(size: usize, legal: RangeInclusive<usize>) -> Message {
    let (least, most) = legal.into_inner();
    Message::new(text!(
        "no case of size {size} is legal: --size goes from {least} to {most}",
        "크기가 {size}인 케이스는 문제의 조건을 벗어납니다. --size는 {least}부터 {most}까지입니다"
    ))
}

/// `show_command` shows a case that does expose the mistake.
pub(crate) fn none_catches(id: &str, size: Option<usize>, show_command: &str) -> Message {
    let cause = match size {
        Some(size) => text!(
            "found no case of size {size} that is sure to expose {id}",
            "크기가 {size}인 케이스 중에서는 {id} 실수의 반례를 찾지 못했습니다"
        ),
        None => text!(
            "found no case that is sure to expose {id}",
            "{id} 실수의 반례를 찾지 못했습니다"
        ),
    };
    Message::new(cause).help(text!(
        "try another size; `{show_command}` shows a case that does",
        "다른 크기로 해 보세요. `{show_command}` 명령으로도 반례 하나를 볼 수 있습니다"
    ))
}

pub(crate) fn none_shows(id: &str) -> Message {
    Message::new(text!(
        "found no case that shows {id}",
        "{id} 항목에 맞는 케이스를 찾지 못했습니다"
    ))
}

//! What is wrong with the arguments, in Korean. In English, clap says it.

use std::ffi::OsString;

use clap::error::{ContextKind, Error, ErrorKind};

use super::{COMMANDS, argument};
use crate::{
    Puzzle,
    language::Text,
    views::{message::Message, terminal::printable},
};

/// `words` are the arguments that gave the `error`. Both forms of the message are Korean.
pub(crate) fn in_korean<P: Puzzle>(error: &Error, words: &[OsString]) -> Message {
    let context = |kind| {
        error
            .get(kind)
            .map(|value| printable(&value.to_string()))
            .unwrap_or_default()
    };
    let arg = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let other = context(ContextKind::PriorArg);
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: `{arg}`"),
        ErrorKind::InvalidValue if value.is_empty() => format!("`{arg}` 옵션에 값이 없습니다"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!("`{arg}` 옵션의 값이 올바르지 않습니다: `{value}`")
        }
        ErrorKind::MissingRequiredArgument => format!("꼭 필요한 인자가 없습니다: `{arg}`"),
        ErrorKind::ArgumentConflict if arg == other => {
            format!("`{arg}` 옵션은 한 번만 쓸 수 있습니다")
        }
        ErrorKind::ArgumentConflict => format!("함께 쓸 수 없는 인자입니다: `{arg}`, `{other}`"),
        _ => "인자가 올바르지 않습니다".into(),
    };

    let names = COMMANDS.map(|(name, _)| name);
    let command = words
        .iter()
        .find_map(|word| names.into_iter().find(|name| word == name));
    // clap shows an option as `--time-limit <SECONDS>`, and its id is `time_limit`.
    let id = arg
        .trim_start_matches('-')
        .split(' ')
        .next()
        .unwrap_or_default()
        .replace('-', "_");
    let suggestion = context(ContextKind::SuggestedArg);
    let help = match argument::<P>(command.unwrap_or_default(), &id) {
        _ if !suggestion.is_empty() => format!("혹시 `{suggestion}` 아닌가요?"),
        Some(help) if !value.is_empty() => help.into(),
        _ => "사용법은 `--help` 옵션으로 볼 수 있습니다".into(),
    };
    Message::new(Text::from_fn(|_| cause.clone())).help(Text::from_fn(|_| help.clone()))
}

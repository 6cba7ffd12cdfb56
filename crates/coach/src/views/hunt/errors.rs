//! Why a hunt cannot be made.

use std::{io, path::Path};

use runner::{Error, Language};

use super::{excerpt, megabytes};
use crate::{
    language::Text,
    text,
    views::{
        files,
        message::Message,
        terminal::{name_of, printable},
        words::list,
    },
};

pub(crate) const JUDGING: Text = Text::new("Judging", "채점 중");
pub(crate) const JUDGING_A_GROUP: Text = Text::new("Programs judged", "채점한 프로그램");

/// `source` is `None` for a command.
pub(crate) fn of_runner(error: &Error, source: Option<&Path>) -> Message {
    let file = source.map(name_of).unwrap_or_default();
    match error {
        Error::Interrupted => Message::new(Text::new("interrupted", "중단했습니다")),
        Error::NoSuchFile => files::unreadable(&file, &io::ErrorKind::NotFound.into()),
        Error::Unreadable(error) => files::unreadable(&file, error),
        Error::SourceTooLarge { limit } => {
            let limit = megabytes(*limit);
            Message::new(text!(
                "{file} is past the limit of {limit} for a source",
                "{file} 파일이 소스 크기 제한({limit})을 넘습니다"
            ))
        }
        Error::UnknownLanguage => Message::new(text!(
            "the language of {file} is not known by its extension",
            "확장자로는 {file} 파일의 언어를 알 수 없습니다"
        ))
        .help(Text::new(
            "we build .c, .cpp, .java, .py, .rs and .js; run anything else with `hunt -- COMMAND`",
            ".c, .cpp, .java, .py, .rs, .js 파일을 지원합니다. 다른 언어는 `hunt -- 실행 명령` 형태로 쓰세요",
        )),
        Error::ToolMissing { language, variable, chosen, names } => {
            missing_tool(&tool(*language), variable, chosen.as_deref(), names)
        }
        Error::ToolBroken { language, variable, command, output } => {
            let tool = tool(*language);
            let command = printable(command);
            let output = printable(&excerpt::start(output, 6));
            Message::new(Text::from_fn(|lang| {
                let tool = tool.get(lang);
                let cause = crate::say!(
                    lang,
                    "the {tool} `{command}` does not work, even on a right program\n{output}",
                    "{tool}(`{command}`)에 문제가 있어 올바른 코드도 처리하지 못합니다\n{output}"
                );
                cause.trim_end().into()
            }))
            .help(text!(
                "repair it, or set the environment variable {variable} to the path of another",
                "다시 설치하거나, 환경 변수 {variable}에 다른 도구의 경로를 지정하세요"
            ))
        }
        Error::BuildOverLimit => Message::new(Text::new(
            "the compiler ran out of time or memory",
            "컴파일러가 시간 또는 메모리 제한을 넘었습니다",
        )),
        Error::NoCommand => Message::new(Text::new("no command after `--`", "`--` 뒤에 실행할 명령이 없습니다")),
        Error::CommandNotFound { name } => {
            let name = name_of(name.as_ref());
            Message::new(text!(
                "the command {name} was not found, or cannot be run",
                "{name} 명령을 찾을 수 없거나 실행할 수 없습니다"
            ))
        }
        Error::CannotStart { name, cause } => {
            let name = name_of(name.as_ref());
            Message::new(text!("{name} cannot be run: {cause}", "{name} 프로그램을 실행할 수 없습니다: {cause}"))
        }
        Error::Scratch(cause) => Message::new(text!(
            "the scratch folder cannot be used: {cause}",
            "임시 폴더를 쓸 수 없습니다: {cause}"
        )),
    }
}

fn tool(language: Language) -> Text {
    match language {
        Language::C => Text::new("C compiler", "C 컴파일러"),
        Language::Cpp => Text::new("C++ compiler", "C++ 컴파일러"),
        Language::Java => Text::new("Java development kit", "자바 개발 도구"),
        Language::Python => Text::new("Python 3", "파이썬 3 인터프리터"),
        Language::Rust => Text::new("Rust compiler", "러스트 컴파일러"),
        Language::JavaScript => Text::new("Node.js", "Node.js 실행기"),
    }
}

/// Each tool's Korean name ends in a vowel, and so takes 를.
fn missing_tool(tool: &Text, variable: &str, chosen: Option<&str>, names: &[&str]) -> Message {
    let Some(value) = chosen.map(printable) else {
        let cause = Text::from_fn(|lang| {
            let tool = tool.get(lang);
            crate::say!(
                lang,
                ["no {tool} was found; we looked for {}", list(names)],
                [
                    "{tool}를 찾지 못했습니다. 찾아본 이름: {}",
                    names.join(", ")
                ]
            )
        });
        return Message::new(cause).help(text!(
            "install one, or set the environment variable {variable} to its path",
            "설치하거나, 환경 변수 {variable}에 그 경로를 지정하세요"
        ));
    };
    let cause = Text::from_fn(|lang| {
        let tool = tool.get(lang);
        crate::say!(
            lang,
            "{variable} is `{value}`, but no {tool} can be run by that name",
            "환경 변수 {variable}의 값(`{value}`)으로는 {tool}를 실행할 수 없습니다"
        )
    });
    Message::new(cause).help(text!(
        "correct {variable}, or unset it",
        "환경 변수 {variable}의 값을 고치거나 지우세요"
    ))
}

pub(crate) fn no_sources(folder: &Path) -> Message {
    let name = name_of(folder);
    Message::new(text!(
        "{name} holds no programs",
        "{name} 폴더에 소스 파일이 없습니다"
    ))
    .help(Text::new(
        "in a folder, `hunt` judges the .c, .cpp, .java, .py, .rs and .js files",
        "폴더 안의 .c, .cpp, .java, .py, .rs, .js 파일을 채점합니다",
    ))
}

pub(crate) fn save_takes_one_program() -> Message {
    Message::new(Text::new(
        "--save takes the counterexample of one program, not of a group",
        "--save 옵션은 프로그램 하나를 채점할 때만 쓸 수 있습니다",
    ))
}

pub(crate) fn save_takes_a_file() -> Message {
    Message::new(Text::new(
        "--save needs the name of a file, since the report goes to standard output",
        "표준 출력에는 결과가 나오므로 --save 옵션에는 파일 이름을 주세요",
    ))
}

//! "Before you submit": what we worked around, and the judge would not.

use runner::Obstacle;

use crate::{language::Lang, say};

pub(super) fn heading(lang: Lang) -> &'static str {
    lang.pick("Before you submit", "제출하기 전에")
}

/// What is wrong and what to do, as sentences.
pub(super) fn sentence(obstacle: &Obstacle, lang: Lang) -> String {
    match obstacle {
        Obstacle::Package { line } => say!(
            lang,
            "Line {line} names a package, which the judge does not allow. Remove it.",
            "{line}번째 줄의 package 선언은 채점 서버에서 쓸 수 없습니다. 지우세요."
        ),
        Obstacle::ClassName { line, name } => say!(
            lang,
            "Line {line} has the class {name}. On the judge, the class with main must be Main, and no other may be public.",
            "{line}번째 줄의 클래스 이름이 {name}입니다. main이 있는 클래스는 Main이어야 하고, 다른 클래스는 public이면 안 됩니다."
        ),
        Obstacle::InputFile {
            line: Some(line),
            name,
        } => say!(
            lang,
            "Line {line} opens the file {name}, which the judge does not have. Read standard input.",
            "{line}번째 줄에서 여는 {name} 파일은 채점 서버에 없습니다. 표준 입력으로 읽으세요."
        ),
        Obstacle::InputFile { line: None, name } => say!(
            lang,
            "The program opens the file {name}, which the judge does not have. Read standard input.",
            "프로그램이 여는 {name} 파일은 채점 서버에 없습니다. 표준 입력으로 읽으세요."
        ),
        Obstacle::OutputFile {
            line: Some(line),
            name,
        } => say!(
            lang,
            "Line {line} sends the answer to the file {name}, which the judge does not read. Print it.",
            "{line}번째 줄 때문에 답이 {name} 파일로 나갑니다. 표준 출력으로 출력하세요."
        ),
        Obstacle::OutputFile { line: None, name } => say!(
            lang,
            "The answer goes to the file {name}, which the judge does not read. Print it.",
            "답이 {name} 파일로 나갑니다. 표준 출력으로 출력하세요."
        ),
        Obstacle::MissingModule { line, name } => say!(
            lang,
            "Line {line} imports {name}, which the judge does not have. Remove the import.",
            "{line}번째 줄에서 import하는 {name} 모듈은 채점 서버에 없습니다. 그 줄을 지우세요."
        ),
        Obstacle::MissingHeader { line, name } => say!(
            lang,
            "Line {line} includes {name}, which the judge does not have. Remove it.",
            "{line}번째 줄의 {name} 헤더는 채점 서버에 없습니다. 그 줄을 지우세요."
        ),
        Obstacle::MissingInclude { line, name } => say!(
            lang,
            "Line {line} uses {name} without its header. Add the #include.",
            "{line}번째 줄의 {name}에 필요한 헤더가 빠졌습니다. #include를 추가하세요."
        ),
        Obstacle::VisualCFunction { line, name } => {
            let plain = name.strip_suffix("_s").unwrap_or(name);
            say!(
                lang,
                "Line {line} calls {name}, which the judge's compiler lacks. Use {plain}.",
                "{line}번째 줄의 {name} 함수는 채점 서버의 컴파일러에 없습니다. {plain} 함수를 쓰세요."
            )
        }
        Obstacle::NameClash { line, name } => say!(
            lang,
            "Line {line}: the name {name} is taken by the judge's library. Rename yours.",
            "{line}번째 줄의 이름({name})이 채점 서버의 라이브러리와 겹칩니다. 다른 이름으로 바꾸세요."
        ),
        Obstacle::Pause { line } => say!(
            lang,
            "Line {line} calls system(\"pause\"), which does not work on the judge. Remove it.",
            "{line}번째 줄의 system(\"pause\") 호출은 채점 서버에서 동작하지 않습니다. 지우세요."
        ),
        Obstacle::OlderStandard { line, standard } => say!(
            lang,
            "Line {line} builds only as {standard}. Choose that language on the judge.",
            "{line}번째 줄은 {standard}에서만 컴파일됩니다. 제출할 때 그 언어를 고르세요."
        ),
        Obstacle::NonStandard { line, text } => say!(
            lang,
            "Line {line} is not standard, and the judge's compiler refuses it: {text}",
            "{line}번째 줄은 표준이 아니어서 채점 서버에서는 컴파일 에러가 납니다: {text}"
        ),
        Obstacle::OtherSourceFile { line, name } => say!(
            lang,
            "Line {line} needs {name}, but only one file is built. Copy that code into this file.",
            "{line}번째 줄에 {name} 파일이 필요하지만 파일은 하나만 제출할 수 있습니다. 그 코드를 이 파일로 옮기세요."
        ),
    }
}

/// A word or two, for a cell of a table.
pub(super) fn label(obstacle: &Obstacle, lang: Lang) -> String {
    match obstacle {
        Obstacle::Package { .. } => "package".into(),
        Obstacle::ClassName { .. } => say!(lang, "class name", "클래스 이름"),
        Obstacle::InputFile { .. } => say!(lang, "input file", "입력 파일"),
        Obstacle::OutputFile { .. } => say!(lang, "output file", "출력 파일"),
        Obstacle::MissingModule { name, .. } => format!("import {name}"),
        Obstacle::MissingInclude { .. } => "#include".into(),
        Obstacle::NameClash { name, .. } => say!(lang, "the name {name}", "이름 {name}"),
        Obstacle::Pause { .. } => "pause".into(),
        Obstacle::OlderStandard { standard, .. } => standard.clone(),
        Obstacle::NonStandard { line, .. } => say!(lang, "line {line}", "{line}번째 줄"),
        Obstacle::MissingHeader { name, .. }
        | Obstacle::VisualCFunction { name, .. }
        | Obstacle::OtherSourceFile { name, .. } => name.clone(),
    }
}

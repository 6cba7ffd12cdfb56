//! `--help`, in Korean. The English stands on the arguments themselves, as clap wants it.
//! A test fails if any line of the Korean help is still English.

pub(crate) mod errors;

use clap::{Arg, ArgAction, Command};

use super::{message::Message, terminal::BOLD};
use crate::{Puzzle, language::Lang, say, text};

const COMMANDS: [(&str, &str); 6] = [
    (
        "hunt",
        "내 프로그램을 채점하고, 어느 규칙에서 틀리는지 찾습니다",
    ),
    ("explain", "정답이 나오는 과정을 보여 줍니다"),
    (
        "check",
        "케이스가 문제의 조건에 맞는지, 적힌 답이 맞는지 검사합니다",
    ),
    ("gen", "실수를 잡아내는 케이스를 만듭니다"),
    (
        "situations",
        "체크리스트의 항목을 나열하거나 하나를 보여 줍니다",
    ),
    ("mistakes", "자주 하는 실수를 나열하거나 하나를 보여 줍니다"),
];

/// The command, or none for any; the argument's id; its help.
const ARGUMENTS: [(&str, &str, &str); 29] = [
    (
        "",
        "files",
        "케이스가 든 파일. 없거나 `-`이면 표준 입력을 읽습니다",
    ),
    (
        "",
        "lang",
        "영어(en) 또는 한국어(ko) [기본값: 터미널과 웹 페이지에서는 시스템 언어, 그 밖에는 en]",
    ),
    ("", "help", "도움말을 보여 줍니다"),
    ("", "version", "버전을 보여 줍니다"),
    (
        "hunt",
        "sources",
        "C, C++, Java, Python, Rust, JavaScript 파일을 고치지 말고 그대로 주세요. 여러 개나 폴더를 주면 표로 보여 줍니다",
    ),
    (
        "hunt",
        "command",
        "그 밖의 언어라면, 프로그램을 실행하는 명령",
    ),
    (
        "hunt",
        "input",
        "이 파일이나 폴더의 케이스로만 채점합니다. 여러 번 쓸 수 있습니다",
    ),
    (
        "hunt",
        "seed",
        "시드(0 이상의 정수)가 같으면 결과도 같습니다. 없으면 임의로 정합니다",
    ),
    (
        "hunt",
        "cases",
        "체크리스트 다음에 실행할 무작위 케이스의 수(최대 1,000,000) [기본값: 1,000개. 실행마다 런타임을 새로 띄우면 100개]",
    ),
    (
        "hunt",
        "time_limit",
        "언어별 시간 제한 대신 쓸 CPU 시간(0.001초부터 3600초까지)",
    ),
    (
        "hunt",
        "jobs",
        "동시에 실행할 개수(1부터 256까지) [기본값: 코어 수]",
    ),
    ("hunt", "save", "반례를 이 이름의 새 파일에 저장합니다"),
    (
        "hunt",
        "format",
        "text는 터미널용, json은 프로그램마다 객체 하나, html은 오프라인 웹 페이지입니다 [기본값: text]",
    ),
    (
        "hunt",
        "out",
        "결과를 표준 출력 대신 새 파일에 UTF-8로 저장합니다",
    ),
    (
        "explain",
        "file",
        "케이스가 든 파일. 없거나 `-`이면 표준 입력을 읽습니다",
    ),
    (
        "explain",
        "format",
        "text는 터미널용, json은 케이스마다 객체 하나, html은 오프라인 웹 페이지입니다 [기본값: text]",
    ),
    ("explain", "case", "파일의 K번째(1부터) 케이스만 설명합니다"),
    (
        "explain",
        "got",
        "내 프로그램이 출력한 수. 어떤 실수를 하면 몇 단계부터 달라져 그 수가 나오는지 알려 줍니다",
    ),
    (
        "explain",
        "steps",
        "text 형식에서 이 단계만 그림과 함께 보여 줍니다. 예: `7`, `7-12`",
    ),
    (
        "explain",
        "out",
        "결과를 표준 출력 대신 새 파일에 UTF-8로 저장합니다",
    ),
    (
        "check",
        "paths",
        "파일, 또는 `.in` 파일이 든 폴더. `NAME.in`의 답은 `NAME.out`에서 읽습니다",
    ),
    (
        "gen",
        "seed",
        "시드(0 이상의 정수)가 같으면 케이스도 같습니다. 없으면 임의로 정해 표준 에러에 알려 줍니다",
    ),
    (
        "gen",
        "count",
        "케이스의 수(1부터 1,000,000까지) [기본값: 1]",
    ),
    ("gen", "size", "모든 보드의 크기를 N×N으로 만듭니다"),
    ("gen", "catching", "이 실수의 반례만 만듭니다"),
    (
        "gen",
        "situation",
        "체크리스트의 이 항목에 해당하는 케이스만 만듭니다",
    ),
    (
        "gen",
        "out",
        "이 폴더에 NAME.in과 NAME.out을 짝지어 저장합니다. 기존 파일은 덮어쓰지 않습니다",
    ),
    ("situations", "id", "예제, 풀이 과정과 함께 볼 항목"),
    ("mistakes", "id", "반례, 고치는 방법과 함께 볼 실수"),
];

pub(crate) fn about<P: Puzzle>(lang: Lang) -> String {
    say!(
        lang,
        ["Prints the right answer to each case of {}", P::TITLE],
        ["{} 문제의 정답을 케이스마다 출력합니다", P::KOREAN_TITLE]
    )
}

pub(crate) fn examples(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "Examples:
  {name} hunt Main.java            find which rules a program breaks
  {name} case.txt                  print the answer
  {name} explain case.txt --got 5  show the steps, and what gives 5

Exit codes: 0 done; 1 `check` or `hunt` found a fault; 2 the job failed",
        "예:
  {name} hunt Main.java            반례와 틀린 규칙 찾기
  {name} case.txt                  정답 출력
  {name} explain case.txt --got 5  풀이 과정과 5가 나오는 실수 보기

종료 코드: 0 정상, 1 `check`나 `hunt`에서 틀린 곳 발견, 2 실행하지 못함"
    )
}

pub(crate) fn file_before_command(command: &str) -> Message {
    Message::new(text!(
        "a file stands before the command `{command}`, which would not read it",
        "파일 이름이 `{command}` 명령보다 앞에 있습니다"
    ))
    .help(text!(
        "write `{command}` first, and then its files",
        "`{command}` 명령을 먼저 쓰고, 파일은 그 뒤에 쓰세요"
    ))
}

/// `root` with all its help in Korean.
pub(crate) fn in_korean<P: Puzzle>(root: Command) -> Command {
    let flag = |id: &'static str, short, action| {
        Arg::new(id)
            .short(short)
            .long(id)
            .action(action)
            .display_order(300)
    };
    let mut root = root
        .about(about::<P>(Lang::Ko))
        .after_help(examples(P::NAME, Lang::Ko))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version));
    // This gives each command its arguments.
    root.build();
    let root = root.mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        let about = COMMANDS.iter().find(|(known, _)| *known == name);
        let command = translate::<P>(command, &name).about(about.map_or("", |(_, about)| about));
        if name == "hunt" {
            command.after_help(NO_SANDBOX)
        } else {
            command
        }
    });
    translate::<P>(root, "")
}

const NO_SANDBOX: &str =
    "프로그램은 사용자 권한으로 그대로 실행됩니다. 믿을 수 있는 코드에만 쓰세요.";

fn translate<P: Puzzle>(command: Command, name: &str) -> Command {
    let template =
        format!("{{about}}\n\n{BOLD}사용법:{BOLD:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    let command = command
        .help_template(template)
        .subcommand_help_heading("명령");
    command.mut_args(|arg| {
        let heading = if arg.is_positional() {
            "인자"
        } else {
            "옵션"
        };
        // Under a heading of ours, positional arguments would be sorted by name.
        let place = arg.get_index().unwrap_or(arg.get_display_order());
        let arg = arg.display_order(place);
        let arg = arg
            .help_heading(heading)
            .hide_default_value(true)
            .hide_possible_values(true);
        match argument::<P>(name, arg.get_id().as_str()) {
            Some(help) => arg.help(help).long_help(None),
            None => arg,
        }
    })
}

/// The Korean help of the argument `id` of `command`.
fn argument<P: Puzzle>(command: &str, id: &str) -> Option<&'static str> {
    let is_it =
        |(of, known, _): &&(&str, &str, &str)| *known == id && (of.is_empty() || *of == command);
    match ARGUMENTS.iter().find(is_it) {
        Some((_, _, help)) => Some(help),
        None => P::korean_help(id),
    }
}

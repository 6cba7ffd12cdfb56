### `--help`. A command is `help-NAME`, and each of its arguments is an attribute.
### `$stage` is how far the problem has grown: `solve`, `judge` or `teach`.

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션

help-solve = { $stage ->
        [teach]
            { title }: 케이스마다 정답을 출력합니다.
            이 문제가 처음이라면 `{ $name } problem` 명령부터 써 보세요.
       *[other] { title }: 케이스마다 정답을 출력합니다.
    }
    .files = 케이스가 든 파일. 없거나 `-`이면 표준 입력을 읽습니다
    .after = { $stage ->
        [solve] 종료 코드: 0 정상, 1 `check`에서 틀린 곳 발견, 2 실행하지 못함
        [judge]
            예:
              { $name } hunt Main.java: 작은 반례 찾기
              { $name } case.txt: 정답 출력

            종료 코드: 0 정상, 1 `check`나 `hunt`에서 틀린 곳 발견, 2 실행하지 못함
       *[teach]
            예:
              { $name } problem: 규칙, 입력 형식, 제한 보기
              { $name } hunt Main.java: 반례와 틀린 규칙 찾기
              { $name } case.txt: 정답 출력
              { $name } explain case.txt --got 5: 풀이 과정과 5가 나오는 실수 보기

            종료 코드: 0 정상, 1 `check`나 `hunt`에서 틀린 곳 발견, 2 실행하지 못함
    }
help-problem = 문제의 규칙, 입력, 출력, 제한, 예제를 보여 줍니다
help-hunt = { $stage ->
        [judge] 내 프로그램을 채점하고, 작은 반례를 찾습니다
       *[teach] 내 프로그램을 채점하고, 어느 규칙에서 틀리는지 찾습니다
    }
    .sources = C, C++, Java, Python, Rust, JavaScript 파일을 고치지 말고 그대로 주세요. 여러 개나 폴더를 주면 표로 보여 줍니다
    .command = 그 밖의 언어라면, 프로그램을 실행하는 명령
    .watch = 소스를 저장할 때마다 다시 채점합니다. Ctrl-C로 끝냅니다
    .trace = 반례에서 파이썬 코드의 각 줄이 한 일을 보여 줍니다. 다른 언어는 출력한 내용을 보여 줍니다
    .input = 이 파일이나 폴더의 케이스로만 채점합니다. 여러 번 쓸 수 있습니다
    .seed = 0 이상의 정수. 시드가 같으면 결과도 같고, 없으면 임의로 정합니다
    .cases = 내장 케이스 다음에 실행할 무작위 케이스의 수, 최대 1,000,000개 (기본값: 1,000개. 실행마다 런타임을 새로 띄우면 100개)
    .time-limit = 언어별 시간 제한 대신 쓸 CPU 시간, 0.001초부터 3600초까지
    .jobs = 동시에 실행할 개수, 1부터 256까지 (기본값: 코어 수)
    .save = 반례를 이 이름의 새 파일에 저장합니다
    .after = 프로그램은 사용자 권한으로 그대로 실행됩니다. 믿을 수 있는 코드에만 쓰세요.
help-explain = 정답이 나오는 과정을 보여 줍니다
    .file = 케이스가 든 파일. 없거나 `-`이면 표준 입력을 읽습니다
    .case = 파일의 K번째(1부터) 케이스만 설명합니다
    .got = 내 프로그램이 출력한 수. 어떤 실수를 하면 몇 단계부터 달라져 그 수가 나오는지 알려 줍니다
    .steps = text 형식에서 이 단계(1부터)만 그림과 함께 보여 줍니다. 예: `7`, `7-12`
help-check = 케이스가 문제의 조건에 맞는지, 적힌 답이 맞는지 검사합니다
    .paths = 파일, 또는 `.in` 파일이 든 폴더. `NAME.in`의 답은 `NAME.out`에서 읽습니다
help-gen = { $stage ->
        [judge] 조건에 맞는 케이스를 만듭니다
       *[teach] 실수를 잡아내는 케이스를 만듭니다
    }
    .seed = 0 이상의 정수. 시드가 같으면 케이스도 같고, 없으면 임의로 정해 표준 에러에 알려 줍니다
    .count = 케이스의 수, 1부터 1,000,000까지 (기본값: 1)
    .size = 모든 보드의 크기를 N×N으로 만듭니다
    .catching = 이 실수의 반례만 만듭니다
    .situation = 체크리스트의 이 항목에 해당하는 케이스만 만듭니다
    .out = 이 폴더에 NAME.in과 NAME.out을 짝지어 저장합니다. 기존 파일은 덮어쓰지 않습니다
help-situations = 체크리스트의 항목을 나열하거나 하나를 보여 줍니다
    .id = 예제, 풀이 과정과 함께 볼 항목
help-mistakes = 자주 하는 실수를 나열하거나 하나를 보여 줍니다
    .id = 반례, 고치는 방법과 함께 볼 실수

## Options that several commands have

option-format = text는 터미널용(기본값), json은 스크립트용, html은 오프라인 웹 페이지입니다
option-out = 결과를 표준 출력 대신 새 파일에 UTF-8로 저장합니다
option-form = { $stage ->
        [solve] 입출력 형식. single(기본값), 또는 첫 줄이 T이고 `#t 답`을 출력하는 exam
       *[other] 정답 출력, `check`, `gen`, `hunt`의 입출력 형식. single(기본값), 또는 첫 줄이 T이고 `#t 답`을 출력하는 exam. `hunt`는 형식을 스스로 알아냅니다
    }
option-lang = 영어(en) 또는 한국어(ko) (기본값: 터미널과 웹 페이지에서는 시스템 언어, 그 밖에는 en)
option-help = 도움말을 보여 줍니다
option-version = 버전을 보여 줍니다

## Errors in the arguments

see-the-help = 명령과 옵션은 `--help`로 볼 수 있습니다
no-such-command = `{ $typed }`: 그런 명령도 파일도 없습니다
    .help = { $hint }
file-before-command = 파일 이름이 `{ $command }` 명령보다 앞에 있습니다
    .help = `{ $command }` 명령을 먼저 쓰고, 파일은 그 뒤에 쓰세요
argument-is-unknown = 알 수 없는 인자입니다: `{ $argument }`
    .help = { $hint }
argument-is-missing = 꼭 필요한 인자가 없습니다: `{ $argument }`
    .help = { $hint }
argument-twice = `{ $argument }` 옵션은 한 번만 쓸 수 있습니다
arguments-conflict = 함께 쓸 수 없는 인자입니다: `{ $argument }`, `{ $other }`
value-is-missing = `{ $argument }` 옵션에 값이 없습니다
value-is-invalid = `{ $argument }` 옵션의 값이 올바르지 않습니다: `{ $value }`
    .help = { $hint }

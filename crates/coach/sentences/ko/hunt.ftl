### `hunt`. What a judge would refuse, and what a tool found in a line, is in runner.ftl.

## Verdicts

accepted = 맞았습니다
wrong-answer = 틀렸습니다
compile-error = 컴파일 에러
exit-code = 런타임 에러 (종료 코드 { $code })
crash = 런타임 에러 ({ $signal })
memory-limit = 메모리 초과 (제한 { $limit })
time-limit = 시간 초과 (제한 { $limit })
no-verdict = 채점하지 못했습니다
skipped = 건너뛰었습니다
smallest-case = 찾은 반례 중 가장 작은 것:
a-failing-case = 반례:
first-failing-case = 처음 틀린 케이스({ $name }):
seconds = { $seconds }초
megabytes = { THOUSANDS($megabytes) } MB
your-command = 실행한 명령
nothing = (없음)

## Labels in the margin, which has room for 13 columns

your-output = 내 출력
your-answer = 내 답
fails = 틀린 항목
also-fails = 그 밖의 오답
mistake = 실수
note = 참고
passes = 통과
not-judged = 판정 보류
covered = 채점 범위
used = 사용량
save-it = 반례 저장
explain-it = 풀이 보기
try-it-again = 다시 채점
repeat = 결과 재현
mended = 고쳐짐
still-failing = 여전히 틀림
newly-failing = 새로 틀림

## Titles

summary = 요약
counterexample = 반례
wrong-on-this = 틀리는 입력
right-on-this = 맞는 입력
how-it-comes-about = 정답이 나오는 과정
its-output = 반례에서 내 프로그램이 출력한 내용
its-errors = 반례에서 내 프로그램의 표준 에러
compiler-said = 컴파일러 메시지
in-your-source = 소스에서 더 살펴볼 줄
other-notes = 그 밖에 관찰된 것
another-mistake = 또 다른 실수
your-cases = 내 케이스
before-you-submit = 제출하기 전에

## The checklist

is-wrong = 오답
hangs = 끝나지 않음
crashes = 런타임 에러
fills-memory = 메모리 초과
all-of = { $cases }개 모두
some-of = { $cases }개 중 { $failed }개
fails-where = { $case }: { $count } { $how }
fails-the-simplest = 가장 단순한 케이스부터 틀립니다. { $case }: { $count } { $how }
not-judged-since = { $titles }: { $why }
rests-on = 먼저 통과해야 하는 "{ $title }" 항목을 통과하지 못했습니다.
no-contrast = 틀리는 케이스가 있지만, 이 항목 때문이라고 볼 근거가 부족합니다.
out-of-time = 케이스가 제시간에 끝나지 않았습니다.
some-pass = 체크리스트: { $all }개 항목 중 { $passing }개 통과
none-passes = 체크리스트: { $all }개 중 통과한 항목이 없습니다

## Cases

case-is-cut = ... (모두 { $lines }줄)
given-case = { $verdict } { $name }: 정답 { $right }, 내 답 { $said }
given-illegal-case = { given-case } (문제의 조건을 벗어난 케이스)
covered-cases = 케이스 { THOUSANDS($cases) }개를 모두 맞혔습니다. 가장 큰 것은 { $rows }×{ $cols }입니다.
covered-as-an-exam = { covered-cases } 시험 형식으로 하나씩, 그리고 여러 개를 이어서 채점했습니다.
time-used = 시간은 최대 { $time }(제한 { $limit })입니다.
memory-used = 메모리는 최대 { $memory }(제한 { $limit })입니다.

## Under a line of the source

line-crashes = 이 줄에서 런타임 에러가 납니다: { $said }
line-is-stuck = 실행을 멈출 때까지 이 반복문(또는 호출)에서 빠져나오지 못했습니다.
line-is-undefined = 이 줄에 정의되지 않은 동작이 있습니다: { $said }
line-is-doubtful = 컴파일러 경고: { $said }
line-is-refused = 컴파일 에러: { $said }

## Notes

always-crashes = 모든 케이스에서 런타임 에러가 나서, 규칙을 지키는지는 확인할 수 없었습니다.
always-fills-memory = 모든 케이스에서 메모리 초과가 납니다. 지나치게 큰 배열이 있는지 확인하세요.
never-prints = 어떤 케이스에서도 아무것도 출력하지 않습니다.
always-prints = 입력과 상관없이 언제나 { JOSA($output, "을/를") } 출력합니다.
always-prints-the-same = 입력이 달라져도 출력이 언제나 같습니다.
prints-nothing-here = 이 케이스에서는 아무것도 출력하지 않습니다.
not-an-answer-here = 이 케이스의 출력은 문제에서 요구하는 답 하나의 형식이 아닙니다.
prints-none = None이 출력됩니다. 파이썬 함수가 return으로 값을 돌려주지 않고 끝나면 None이 됩니다.
debug-prints = 답 말고 다른 내용도 출력합니다. 제출하기 전에 디버깅용 출력을 지우세요. 나머지 결과는 답만 보고 채점한 것입니다.
too-much-output = 출력이 1 MB를 넘어서 실행을 멈췄습니다.
bad-exit-code = 답을 출력한 뒤 종료 코드 { JOSA($code, "으로/로") } 끝납니다. 종료 코드가 0이 아니면 런타임 에러로 채점됩니다.
wrong-moves = 횟수는 맞지만, { $fault }.
never-ends = 아주 작은 케이스이므로 입력 크기 탓이 아닙니다. 반복문이 끝나지 않거나 탐색이 같은 곳을 되풀이합니다.
is-slow = 작은 케이스에서도 너무 느립니다. 이미 방문한 칸이나 상태를 다시 탐색할 때 흔히 이렇게 됩니다. 느린 것은 어느 규칙의 탓으로도 보지 않았습니다.
slow-when-large = 큰 케이스에서 너무 느리거나 메모리를 너무 많이 씁니다. 이것은 어느 규칙의 탓으로도 보지 않았습니다.
state-is-left = 마지막 케이스는 따로 실행하면 맞지만, 앞 케이스 다음에 실행하면 틀립니다. 앞 케이스의 값이 남아 있습니다. 케이스를 시작할 때마다 개수, 큐, 리스트, 배열을 모두 초기화하세요. 도중에 -1을 출력한 뒤에도 마찬가지입니다.
label-is-missing = 답 앞에 `#t`가 빠졌습니다. 케이스 수 T를 읽는 시험 형식에서는 `#1 답`, `#2 답`처럼 출력해야 합니다. 케이스가 하나만 주어지는 사이트에 낼 코드라면 T를 읽지 마세요.
label-is-wrong = 답 앞의 `#t`가 틀렸습니다. `#`, 1부터 세는 케이스 번호, 공백, 답 순서로 `#1 답`처럼 출력하세요. 나머지 결과는 답만 보고 채점한 것입니다.
belongs-elsewhere = 다른 문제를 푸는 프로그램입니다. `{ $command } hunt` 명령으로 채점하세요.
unexplained = 체크리스트의 어느 항목으로도 설명되지 않는 반례입니다. 단계마다 상태를 출력해서 올바른 풀이 과정과 비교해 보세요.
undefined-behaviour = 답은 맞았지만 정의되지 않은 동작이 있어 채점 서버에서는 틀릴 수 있습니다. 표시한 줄을 고치세요.
no-sanitizers = 이 환경에서는 메모리 검사 도구를 실행할 수 없어서, 배열 범위를 벗어나도 놓칠 수 있습니다.
no-proof = 여기서 맞았다고 반례가 없다는 뜻은 아닙니다. --seed를 바꾸거나 --cases를 늘리면 다른 케이스로 채점합니다.
near-time-limit = 가장 오래 걸린 실행이 시간 제한의 절반을 넘었습니다. 채점 서버가 더 느리면 시간 초과가 날 수 있습니다.
near-memory-limit = 메모리 제한의 절반을 넘게 쓴 실행이 있습니다.
time-ran-out = 시간이 모자라서 평소보다 적은 케이스로 채점했습니다. --cases K 옵션을 주면 시간이 걸려도 K개를 더 실행합니다.
obstacles-above = 이대로는 제출할 수 없습니다. "제출하기 전에"를 보세요.
compiler-output =
    컴파일러 메시지:
    { $output }
error-output =
    표준 에러:
    { $output }

## What all failures share

only-at = { JOSA($measure, "이/가") } { THOUSANDS($value) }일 때만 틀렸습니다.
only-from = { JOSA($measure, "이/가") } { THOUSANDS($least) } 이상일 때만 틀렸습니다.
only-between = { JOSA($measure, "이/가") } { THOUSANDS($least) } 이상 { THOUSANDS($most) } 이하일 때만 틀렸습니다.
only-when = { $measure }으로 가야 할 때만 틀렸습니다.
measure-side = N
measure-rows = N
measure-columns = M
measure-passengers = 승객 수
measure-fuel = 처음 연료
measure-meals = 먹는 물고기 수
measure-shark-size = 상어의 마지막 크기
measure-tilts = 기울이는 횟수
measure-longest-route = 가장 긴 경로의 길이
measure-goes-up = 위쪽
measure-goes-down = 아래쪽
measure-goes-left = 왼쪽
measure-goes-right = 오른쪽

## A group

column-file = 파일
column-verdict = 결과
column-what = 내용
column-to-change = 제출 전 수정
column-time = 시간
line = { $line }번째 줄
the-output = 입출력
programs-accepted = 맞은 프로그램: { $all }개 중 { $accepted }개.
files-skipped = 파일 { THOUSANDS($files) }개는 건너뛰었습니다. 명령줄에 직접 적은 파일은 언제나 채점합니다.
files-of-other-problems = 다른 문제의 번호나 제목이 붙은 파일 { THOUSANDS($files) }개는 건너뛰었습니다.
skipped-no-main = 건너뜀: `main`이 없습니다.
skipped-no-input = 건너뜀: 입력을 읽지 않습니다.
skipped-handles-files = 건너뜀: 파일을 지우거나 옮기거나, 다른 프로그램을 실행합니다.
language-is-not-built = 직접 빌드할 수 없는 언어입니다. `hunt -- 실행 명령` 형태로 채점하세요.
no-programs = { $folder } 폴더에 이 문제의 소스 파일이 없습니다(다른 문제의 파일 { THOUSANDS($files) }개)
    .help = 폴더 안의 .c, .cpp, .java, .py, .rs, .js 파일을 채점합니다

## --watch

watching = { $file } 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.
the-last-counterexample = 직전 반례
cannot-watch = { $file } 파일의 변경을 감지할 수 없습니다: { $error }
watch-takes-one-source = --watch 옵션은 소스 파일 하나를 text나 json 형식으로 채점할 때만 쓸 수 있습니다

## Why there is no verdict

save-takes-one-program = --save 옵션은 프로그램 하나를 채점할 때만 쓸 수 있습니다
save-takes-a-file = 표준 출력에는 결과가 나오므로 --save 옵션에는 파일 이름을 주세요
unknown-language = 확장자로는 { $file } 파일의 언어를 알 수 없습니다
    .help = .c, .cpp, .java, .py, .rs, .js 파일을 지원합니다. 다른 언어는 `hunt -- 실행 명령` 형태로 쓰세요
tool-c = C 컴파일러
tool-cpp = C++ 컴파일러
tool-java = 자바 개발 도구
tool-python = 파이썬 3 인터프리터
tool-rust = 러스트 컴파일러
tool-javascript = Node.js 실행기
tool-is-missing = { JOSA($tool, "을/를") } 찾지 못했습니다. 찾아본 이름: { $names }
    .help = 설치하거나, 환경 변수 { $variable }에 그 경로를 지정하세요
chosen-tool-is-missing = 환경 변수 { $variable }의 값(`{ $value }`)으로는 { JOSA($tool, "을/를") } 실행할 수 없습니다
    .help = 환경 변수 { $variable }의 값을 고치거나 지우세요
tool-is-broken =
    { $tool }(`{ $command }`)에 문제가 있어 올바른 코드도 처리하지 못합니다
    { $output }
    .help = 다시 설치하거나, 환경 변수 { $variable }에 다른 도구의 경로를 지정하세요
build-over-limit = 컴파일러가 시간 또는 메모리 제한을 넘었습니다
no-command = `--` 뒤에 실행할 명령이 없습니다
command-not-found = { $name } 명령을 찾을 수 없거나 실행할 수 없습니다
cannot-start = { $name } 프로그램을 실행할 수 없습니다: { $error }
no-scratch-folder = 임시 폴더를 쓸 수 없습니다: { $error }

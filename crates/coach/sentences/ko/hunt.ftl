### `hunt`. What a judge would refuse, and what a tool found in a line, is in runner.ftl.

## Verdicts

accepted = 맞았습니다
right-but-not-ready = 답은 맞지만 이대로는 제출할 수 없습니다
right-only-if-legal = 조건에 맞는 케이스 { $legal }개는 맞았지만, 조건을 벗어난 케이스 { $failing }개는 틀렸습니다
right-on-the-others = 케이스 { $cases }개는 맞았습니다
cases-without-an-answer = 입력에 오류가 있는 케이스 { $unsolvable }개는 채점하지 못했습니다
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
the-same-case = 직전과 같은 케이스:
first-failing-case = 처음 틀린 케이스({ $name }):
seconds = { $seconds }초
megabytes = { THOUSANDS($megabytes) } MB
your-command = 실행한 명령
nothing = (없음)
no-answer-in-time = (시간 초과)
no-answer-crashed = (런타임 에러)

## Labels in the margin, which has room for 13 columns

your-output = 내 출력
your-answer = 내 답
fails = 틀린 항목
also-fails = 다른 실패
mistake = 실수
note = 참고
passes = 통과
checklist = 체크리스트
to-submit = 제출 전 수정
not-judged = 판정 보류
covered = 채점 범위
used = 사용량
save-it = 반례 저장
explain-it = 풀이 보기
trace-it = 내 실행 보기
judge-it-fully = 전체 채점
repeat = 결과 재현
mended = 해결됨
newly-failing = 새로 틀림

## Titles

summary = 요약
counterexample = 반례
wrong-on-this = 내 답이 틀림
right-on-this = 내 답이 맞음
the-case = 케이스
right-steps = 올바른 과정
steps-to-compare = 올바른 과정(행과 열은 1부터 셉니다)
your-prints = 내가 출력한 내용
its-output = 반례에서 내 프로그램이 출력한 내용
its-errors = 반례에서 내 프로그램의 표준 에러
compiler-said = 컴파일러 메시지
in-your-source = 소스에서 더 살펴볼 줄
other-notes = 그 밖에 관찰된 것
your-cases = 내 케이스
before-you-submit = 제출하기 전에
trace-heading = 내 실행: 줄 번호, 실행 횟수, 코드, 그 줄에서 나온 값.
trace-was-stopped = 실행이 너무 길어서 { $line }번째 줄에서 멈췄습니다.
never-ran = 실행 안 됨
never-ran-with-more = 실행 안 됨(아래 { $more }줄도)
was-true = 참: { $times }번
stopped-here = <- 여기서 멈춤

## The checklist

is-wrong = 오답
runs-out-of-time = 시간 초과
crashes = 런타임 에러
fills-memory = 메모리 초과
all-of = { $cases }개 모두
some-of = { $cases }개 중 { $failed }개
fails-where = { $case }: { $count } { $how }. 이 상황만 없앤 케이스는 맞았습니다.
fails-the-simplest = 가장 단순한 케이스부터 틀립니다. { $case }: { $count } { $how }
stopped-where = { $case }: { $how }. 이 상황을 없애면 곧바로 끝납니다.
stopped-on-the-simplest = 가장 단순한 케이스부터 끝나지 않습니다. { $case }: { $how }
failing-situation = { $how }: { $title }
fails-even-the-simplest = 가장 단순한 케이스부터 { $how }
named-mistake = 실수: { $title }
another-case = 다른 케이스에서 { $how }
also-wrong = 속도만 문제가 아닙니다. 다음 케이스에서도 틀립니다.
and-more = 외 { $more }개
rests-on = 먼저 통과해야 하는 "{ $title }" 항목을 통과하지 못했습니다.
no-contrast = 틀리는 케이스가 있지만, 이 항목 때문이라고 볼 근거가 부족합니다.
other-cause = 틀리는 케이스가 있지만, 이 규칙이 아닌 다른 원인 때문으로 보입니다.
out-of-time = 끝까지 실행한 케이스가 부족합니다.
all-pass = { $all }개 항목 모두 통과
checklist-counts = 통과 { $passing }, 실패 { $failing }, 판정 보류 { $others }
whole-checklist = { $counts }. 목록은 --format html로 봅니다.

## Cases

case-is-cut = ... (모두 { $lines }줄)
lines-left-out = ... ({ THOUSANDS($lines) }줄 생략)
cases-failing = { $all }개 중 { $failing }개를 틀렸습니다.
given-case = { $verdict } { $name }: 정답 { $right }, 내 답 { $said }
given-illegal-case = { given-case } (문제의 조건을 벗어난 케이스)
covered-cases = 케이스 { THOUSANDS($cases) }개(최대 { $rows }×{ $cols })를 모두 맞혔습니다.
covered-as-an-exam = { covered-cases } 시험 형식입니다.
time-used = 시간 최대 { $time }(제한 { $limit }).
memory-used = 메모리 최대 { $memory }(제한 { $limit }).

## Under a line of the source

line-crashes = 이 줄에서 런타임 에러가 납니다: { $said }
line-is-stuck = 실행을 멈출 때까지 이 반복문(또는 호출)에서 빠져나오지 못했습니다.
line-is-undefined = 이 줄에 정의되지 않은 동작이 있습니다: { $said }
line-has-a-warning = 컴파일러 경고: { $said }
line-is-refused = 컴파일 에러: { $said }
on-another-case = 다른 케이스에서: { $remark }

## Notes

always-crashes = 모든 케이스에서 런타임 에러가 나서, 규칙을 지키는지는 확인할 수 없었습니다.
always-fills-memory = 모든 케이스에서 메모리 초과가 납니다.
never-prints = 어떤 케이스에서도 아무것도 출력하지 않습니다.
always-prints = 입력과 상관없이 언제나 { JOSA($output, "을/를") } 출력합니다.
always-prints-the-same = 입력이 달라져도 출력이 언제나 같습니다.
prints-nothing-here = 이 케이스에서는 아무것도 출력하지 않습니다.
not-an-answer-here = 이 케이스에서는 정수 하나가 아닌 것을 출력했습니다.
prints-several-answers = 답을 하나만 출력해야 하는데 수를 { $numbers }개 출력했습니다. 답을 출력한 뒤에도 계속 실행되지 않는지 확인하세요.
prints-none = None이 출력됩니다. 파이썬 함수가 return으로 값을 돌려주지 않고 끝나면 None이 됩니다.
debug-prints = 답 말고 다른 내용도 출력합니다. 제출하기 전에 디버깅용 출력을 지우세요. 나머지 결과는 답만 보고 채점한 것입니다.
too-much-output = 출력이 1 MB를 넘어서 실행을 멈췄습니다.
bad-exit-code = 답을 출력한 뒤 종료 코드 { JOSA($code, "으로/로") } 끝납니다. 종료 코드가 0이 아니면 런타임 에러로 채점됩니다.
wrong-moves = 횟수는 맞지만, { $fault }.
slow-when-large = 큰 케이스에서만 제한을 넘었습니다. 규칙을 어긴 것으로 보지는 않습니다.
state-is-left = 마지막 케이스는 따로 실행하면 맞지만, 앞 케이스 다음에 실행하면 틀립니다. 앞 케이스에서 쓴 값이 다음 케이스까지 남아 있습니다.
ends-early = 답 { $cases }개 중 { $answers }개만 출력하고 프로그램이 끝났습니다. 시험에서는 모든 케이스를 한 번에 실행하므로 다음 케이스로 넘어가야 합니다.
out-of-time-together = 케이스를 하나씩 실행하면 제시간에 끝나지만, 이어서 실행하면 시간 초과가 납니다.
count-is-not-read = 시험 형식처럼 `#1`을 출력하지만 케이스 수 T를 읽지 않습니다. 시험에 낼 코드라면 T를 먼저 읽고, 케이스가 하나만 주어지는 사이트에 낼 코드라면 답만 출력하세요.
label-is-missing = 답 앞에 `#t`가 빠졌습니다. 케이스 수 T를 읽는 시험 형식에서는 `#1 답`, `#2 답`처럼 출력해야 합니다. 케이스가 하나만 주어지는 사이트에 낼 코드라면 T를 읽지 마세요.
label-is-wrong = 답 앞의 `#t`가 틀렸습니다. `#`, 1부터 세는 케이스 번호, 공백, 답 순서로 `#1 답`처럼 출력하세요. 나머지 결과는 답만 보고 채점한 것입니다.
unexplained = 체크리스트의 어느 항목으로도 설명되지 않는 반례입니다.
trace-is-for-python = --trace는 파이썬만 줄 단위로 추적합니다. 다른 언어는 출력한 내용을 보여 주므로, 단계마다 상태를 출력해 보세요.
no-trace = 이 실행은 줄 단위로 추적하지 못했습니다. 한 줄이 시간이나 메모리를 너무 많이 쓰는 것 같습니다.
mistakes-would-give-it = 같은 답이 나오는 실수: { $titles }. 케이스 하나만으로는 단정할 수 없습니다.
no-mistake-would-give-it = 알려진 실수 하나만으로는 이 답이 나오지 않습니다.
undefined-behaviour = 이 줄에 정의되지 않은 동작이 있어 채점 서버에서는 틀릴 수 있습니다. 고친 뒤 제출하세요.
no-sanitizers = 이 환경에서는 메모리 검사 도구를 실행할 수 없어서, 배열 범위를 벗어나도 놓칠 수 있습니다.
no-proof = 반례가 없다는 증명은 아닙니다. --seed를 바꿔 더 찾을 수 있습니다.
near-time-limit = 시간 제한의 절반을 넘겼습니다. 느린 서버에서는 초과할 수 있습니다.
too-slow-for-a-site = 케이스 하나에 { $time }가 걸렸습니다. 학습자들의 글에 따르면 { $site }의 제한은 약 { $limit }여서 시간 초과가 날 수 있습니다.
too-large-for-a-site = 케이스 하나에 { $memory }를 썼습니다. 학습자들의 글에 따르면 { $site }에서는 { $limit }에서도 메모리 초과가 난 적이 있습니다.
slow-for-the-exam = 시험에서는 모든 케이스를 합친 시간을 잽니다. 가장 느린 케이스 { $cases }개를 합치면 { $time }입니다(케이스 하나의 제한은 { $limit }).
over-the-exams-stack = 시험의 스택은 1 MB인데, 이 프로그램은 그보다 많이 씁니다. 큰 지역 배열과 깊은 재귀가 스택을 차지합니다.
pypy-is-offered = 채점 사이트에서는 파이썬을 흔히 몇 배 빠르게 실행하는 PyPy도 고를 수 있습니다. `pypy3`이 설치되어 있으면 함께 시험해 봅니다.
pypy-is-in-time = 채점 사이트에서는 PyPy도 고를 수 있습니다. 파이썬으로는 { $limit }를 넘지만 PyPy로는 { $time } 안에 맞혔습니다. 환경 변수 PYTHON을 pypy3으로 지정하면 PyPy로 채점합니다.
pypy-is-too-slow = 채점 사이트에는 PyPy도 있지만, PyPy로도 { $limit } 안에 끝나지 않았습니다.
pypy-fails-too = 채점 사이트에는 PyPy도 있습니다. PyPy로는 제시간에 끝나지만 다른 이유로 틀립니다. 환경 변수 PYTHON을 pypy3으로 지정해 확인하세요.
near-memory-limit = 메모리 제한의 절반을 넘게 쓴 실행이 있습니다.
time-ran-out = 프로그램이 느려서 다른 오류는 끝까지 찾아보지 못했습니다.
cases-were-skipped = 시간이 걸려 추가 케이스는 생략했습니다. --cases K로 실행하세요.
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
measure-longest-route = 가장 긴 경로의 길이
measure-goes-up = 위쪽
measure-goes-down = 아래쪽
measure-goes-left = 왼쪽
measure-goes-right = 오른쪽

## --watch

watching = { $file } 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.
the-last-counterexample = 직전 반례

## Progress

judging-further = 추가 케이스 채점 중
looking-for-the-cause = 반례를 찾았습니다. 원인 분석 중
first-failure =
    처음 틀린 케이스:
    { $case }
    정답: { $right }
    내 출력: { $yours }
time-left = 약 { $seconds }초 남음
interrupted-after = 중단했으므로 결과가 없습니다. 케이스 { THOUSANDS($cases) }개를 실행했고, 그중 { THOUSANDS($failed) }개를 틀렸습니다.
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
copy-does-not-build = { $file } 파일은 컴파일되지만 이 도구가 만든 사본은 컴파일되지 않습니다. 사본에서는 사용자의 파일을 보호하려고 경로를 바꿉니다
    .help = 소스에서 경로를 빼거나, 직접 컴파일한 뒤 `hunt -- 실행 명령` 형태로 쓰세요
no-command = `--` 뒤에 실행할 명령이 없습니다
command-not-found = { $name } 명령을 찾을 수 없거나 실행할 수 없습니다
cannot-start = { $name } 프로그램을 실행할 수 없습니다: { $error }
no-scratch-folder = 임시 폴더를 쓸 수 없습니다: { $error }

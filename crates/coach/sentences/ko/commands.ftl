### What all commands say, and `check`, `gen`, `problem`, `situations` and `mistakes`.
### The README of this crate tells how to correct a sentence.

error = 오류
warning = 경고
help = 도움말
interrupted = 중단했습니다
list = { $items }, { $last }
list-and-more = { $items } 외 { $more }개
did-you-mean = 혹시 `{ $nearest }` 아닌가요?

## Files

no-such-file = { $file }: 그런 파일이 없습니다
unreadable = { $file } 파일을 읽을 수 없습니다: { $error }
unwritable = { $file } 파일에 쓸 수 없습니다: { $error }
output-failed = 결과를 출력할 수 없습니다: { $error }
already-exists = { $file } 파일이 이미 있습니다
    .help = 기존 파일은 덮어쓰지 않습니다. 다른 이름을 쓰세요

## Beside a progress bar

solving = 푸는 중
solving-line = 푸는 중 (줄 번호)
making-cases = 케이스 만드는 중
trying-mistakes = 실수 대조 중
drawing = 그리는 중
judging = 채점 중
judging-a-group = 채점한 프로그램

## check

checked = 파일 { THOUSANDS($files) }개, 케이스 { THOUSANDS($cases) }개 중 조건 위반 { $illegal }개, 적힌 답 { THOUSANDS($claims) }개 중 오답 { $wrong }개
checked-but-unread = { $summary }, 읽지 못한 입력 { $unread }개
answer-is-missing = { $file } 파일에 이 케이스의 답이 없습니다
answer-too-many = 답이 너무 많습니다. 입력에 있는 케이스는 { $cases }개입니다
count-is-missing = 케이스 수 T가 없습니다
    .help = 시험 형식에서는 첫 줄에 케이스의 수를 적습니다

## gen

seed-is = 시드: { $seed }
wrote-cases = { $folder } 폴더에 케이스 { $cases }개를 저장했습니다
illegal-size = 크기가 { $size }인 케이스는 문제의 조건을 벗어납니다. --size는 { $least }부터 { $most }까지입니다
none-catches = 이 크기에서는 { $id } 실수의 반례를 찾지 못했습니다
    .help = 다른 크기로 해 보세요. `{ $command }` 명령으로도 반례 하나를 볼 수 있습니다

## problem, situations and mistakes. A label in the margin has room for 13 columns.

unknown-id = `{ $command }` 목록에 없는 ID입니다: `{ $typed }`
    .help = { did-you-mean }
heading-rules = 규칙
heading-input = 입력
heading-output = 출력
heading-limits = 제한
heading-example = 예제 { $number }
heading-exam = 시험 형식
heading-sources = 문제의 출처
exam-form = 삼성 시험에서는 첫 줄에 케이스 수 T가 주어지고 케이스 T개가 이어집니다. 한 번의 실행으로 모든 케이스의 답을 `#t 답` 형식으로 출력하며, t는 1부터 셉니다. 자바 클래스 이름은 `Solution`입니다. `hunt`는 두 형식을 모두 채점합니다.
more-cases = 케이스 생성
judge-it = 내 코드 채점
one-in-full = 자세히 보기
rule = 규칙
why = 이유
fix = 고치는 방법
right-answer = 정답
its-answer = 틀린 출력
gives-no-answer = 출력 없음
none-of-that-size = 크기가 { $size }인 올바른 케이스를 찾지 못했습니다

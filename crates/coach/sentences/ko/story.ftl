### `explain`, and the page.

steps-are-for-text = --steps 옵션은 --format text에서만 쓸 수 있습니다
no-such-case = { $number }번 케이스는 없습니다. { $file }에는 케이스가 { $all }개 있습니다
got-needs-one-case = --got 옵션은 케이스 하나에만 쓸 수 있는데, { $file }에는 케이스가 { $all }개 있습니다
    .help = --case K 옵션으로 하나를 고르세요
too-many-for-a-page = 한 페이지에는 케이스를 { THOUSANDS($most) }개까지 담을 수 있는데, { $file }에는 { THOUSANDS($all) }개가 있습니다
    .help = { got-needs-one-case.help }
too-large-to-draw = { $file }:{ $line }: 그림은 한 변이 { $most }칸일 때까지만 그리는데, 이 보드는 { $rows }x{ $cols }입니다
    .help = --format json에는 크기 제한이 없습니다
too-large-for-got = { $file }:{ $line }: --got 옵션은 한 변이 { $most }칸일 때까지만 쓸 수 있는데, 이 보드는 { $rows }x{ $cols }입니다
    .help = --got 옵션을 빼면 --format json에는 크기 제한이 없습니다

## The story

case-of-file = { $file }, 케이스 { $all }개 중 { $number }번
opening = 시작
ending = 정답: { $answer }
step-title = { $step }단계: { $title }
story-length = 풀이는 모두 { $steps }단계입니다.
story-is-shortened = { story-length } 처음과 마지막 단계만 그림을 보여 줍니다. 다른 단계는 --steps 7-12처럼 지정하면 볼 수 있습니다.
wall = 벽
trail = { $piece }의 경로
tie-by-row = 거리가 같으면 위쪽 행이 먼저이므로
tie-by-column = 행까지 같으면 왼쪽이 먼저이므로
tie-by-row-and-column = 거리가 같으면 위쪽 행이, 행도 같으면 왼쪽이 먼저이므로

## Wrong runs

got-title = 내 출력: { $got }
got-is-right = 정답과 같습니다.
got-no-mistake = 알려진 실수 중에는 이 케이스에서 { JOSA($got, "이/가") } 나오는 것이 없습니다. 단계마다 코드의 상태를 출력해서 이 풀이 과정과 비교해 보세요.
got-mistakes = 이 케이스에서 { JOSA($got, "이/가") } 나오는 실수가 { $mistakes }가지 알려져 있습니다.
got-is-a-hint = 출력 하나만 보고 짐작한 것이라 확실하지는 않습니다. `hunt` 명령을 쓰면 여러 케이스로 코드를 검사할 수 있습니다.
where-it-goes-wrong = 코드가 틀리는 지점
runs-differ = { $step }단계부터 달라집니다. 틀린 코드는 { $wrong }. 규칙대로라면 { $right }.
fix-is = 고치는 방법: { $fix }
right-run = 규칙대로
wrong-run = 틀린 코드
the-wrong-run = 틀린 코드의 움직임
program-gives-up = 틀린 코드가 포기하는 칸
sums-go-wrong = 계산이 틀어지는 칸

## The page

place-in-story = { $step } / { $all }단계
place-in-failed-try = 실패하는 시도: { $step } / { $all }단계
place-in-wrong-run = 틀린 코드의 { $step }단계
place-of-parting = { $step }단계에서 갈라집니다
case-of-page = 케이스 { $number } / { $all }
page-case = 케이스
page-theme = 밝게 / 어둡게
page-no-script = 보드를 그리려면 JavaScript가 필요합니다. 이 파일을 브라우저에서 열어 주세요.
page-back = 이전 단계
page-play = 재생
page-pause = 멈춤
page-next = 다음 단계
page-step = 단계
page-go-to = 단계로 이동
page-speed = 재생 속도
page-legend = 범례
page-all-steps = 전체 단계
page-input = 입력 보기
page-case-scrolls = 입력은 모두 { $lines }줄입니다. 나머지는 상자를 스크롤하면 보이고, 복사하면 전체가 복사됩니다.
page-copy = 복사
page-copied = 복사됨
page-keys = 보드를 클릭하면 단축키를 쓸 수 있습니다: Space는 재생과 멈춤, ←와 →는 한 단계씩 이동, Home과 End는 처음과 끝으로 이동
page-to-table = ← 전체 목록
page-step-by-step = 틀리는 케이스를 한 단계씩 보기
page-steps-of-one = #{ $number } 케이스를 한 단계씩 보기
no-story = 이 문제는 풀이 과정을 보여 주지 않습니다

### The options, the input's errors, and the story.

title =
    { $problem ->
        [boj13459] 구슬 탈출 (BOJ 13459)
       *[boj13460] 구슬 탈출 2 (BOJ 13460)
        [boj15644] 구슬 탈출 3 (BOJ 15644)
        [boj15653] 구슬 탈출 4 (BOJ 15653)
    }

## The options

option-problem = 풀 문제. 13459는 10번 안에 되면 1, 아니면 0을, 13460(기본값)은 10번 이하의 최소 횟수를, 15644는 그 횟수와 이동 순서를, 15653은 제한 없는 최소 횟수를 출력합니다
option-max-tilts = 답을 구하거나 설명할 때 10번 대신 K번까지 기울일 수 있게 합니다
option-explain-tilts = 최단 경로 대신 이 순서대로 기울입니다. U(위), D(아래), L(왼쪽), R(오른쪽)을 이어서 적으세요
option-explain-search = 기울인 횟수마다 처음 나오는 상태를 나열합니다
only-for-explain = --tilts와 --search 옵션은 --got 없이 `explain` 명령에만 쓸 수 있습니다
cap-is-the-judges = --max-tilts 옵션은 답을 구할 때와 explain에서만 쓸 수 있습니다. 이 명령은 채점 기준을 그대로 따릅니다
sibling-has-no-cap = 15653번에는 횟수 제한이 없으므로 --max-tilts 옵션을 함께 쓸 수 없습니다
too-many-states = 탐색한 상태가 한도인 { THOUSANDS($most) }개를 넘었습니다. 기울이는 횟수 제한을 낮추면 답이 나올 수 있습니다

## The input

size-line = N M
cell-legend = `#`은 벽, `.`은 빈칸, `O`는 구멍, `R`은 빨간 구슬, `B`는 파란 구슬입니다
row-shape = 각 행은 #.RB.O#처럼 문자만 이어서 적습니다
confused-cell = 구멍은 숫자 0이 아니라 알파벳 O입니다
    .help = { cell-legend }
border-is-open = 가장자리는 모두 벽이어야 하는데, 벽이 아닌 칸이 { $cells }개 있습니다
moves-sink-blue = 그 순서대로 기울이면 { $number }번째에 파란 구슬이 빠집니다
moves-leave-red = 그 순서대로 기울이면 빨간 구슬이 { $red }에 남습니다

## The legend

red-marble = 빨간 구슬
blue-marble = 파란 구슬
hole = 구멍
floor = 빈칸
red-has-dropped = 구멍에 빠짐
blue-has-dropped = 파란 구슬이 빠짐

## The captions

red = 빨간 구슬
blue = 파란 구슬
direction-up = 위쪽
direction-down = 아래쪽
direction-left = 왼쪽
direction-right = 오른쪽
marbles-at-the-start = 빨간 구슬은 { $red }에, 파란 구슬은 { $blue }에, 구멍은 { $hole }에 있습니다.
cap = { $cap }번까지 기울일 수 있습니다.
no-cap = 기울이는 횟수에는 제한이 없습니다.
tilt = { $dir }으로 기울이기
state = 빨강 { $red }, 파랑 { $blue }
marble-is-gone = { $colour }은 이미 구멍에 빠져 있습니다.
marble-drops = { $colour }은 { $to }의 구멍에 빠집니다.
marble-stays = { $colour }은 { $to }에 그대로 있습니다.
marble-rolls = { $colour }은 { $to }까지 굴러갑니다.
blue-stops-red = 파란 구슬이 빨간 구슬을 막습니다.
red-stops-blue = 빨간 구슬이 파란 구슬을 막습니다.
only-blue-moves = 파란 구슬만 움직여도 한 번 기울인 것으로 셉니다.
tilt-is-past-the-cap = 제한인 { $cap }번을 이미 다 썼으므로 이렇게 기울일 수는 없습니다.
sequence-fails = 파란 구슬이 빠졌으므로 이 순서는 실패입니다.
red-gets-out = { $letters } 순서로 { $needed }번 기울이면 빨간 구슬만 빠집니다. 이보다 짧은 방법은 없습니다.
needs-too-many = 가장 짧은 방법({ $letters })도 { $needed }번을 기울여야 해서 제한인 { $cap }번을 넘습니다. 제한을 늘려 보려면 explain에 --max-tilts { $needed } 옵션을 붙이세요.
blue-always-drops = 빨간 구슬을 빠뜨릴 수는 있지만, 그때마다 파란 구슬이 먼저 또는 동시에 빠집니다. 그중 가장 짧은 순서는 { $letters }입니다.
red-never-drops = 어떻게 기울여도 빨간 구슬은 구멍에 닿지 못합니다.
too-many-to-list = 상태가 { THOUSANDS($most) }개를 넘어서 나열할 수 없습니다
search-opening = 단계마다 그 횟수에 처음 나오는 상태를 나열합니다. 파란 구슬이 빠지는 경우는 뺍니다. 내 큐와 비교해 보세요. 행과 열은 1부터 셉니다.
layer = { $tilts }번 기울여 처음 나오는 상태 { $positions }개
layer-position = 빨강 { $red }, 파랑 { $blue }: 빨강 { $from_red }, 파랑 { $from_blue }에서 { $letter }
layer-win = 빨강 탈출, 파랑 { $blue }: 빨강 { $from_red }, 파랑 { $from_blue }에서 { $letter }
own-tilts-win = 입력한 순서로는 { $tilts }번 만에 빨간 구슬을 꺼냅니다.
own-tilts-are-too-many = 입력한 순서로는 { $tilts }번 만에 빨간 구슬을 꺼내지만, 제한은 { $cap }번입니다.
own-tilts-sink-blue = 입력한 순서는 실패입니다. { $tilts }번째에 파란 구슬이 빠집니다.
own-tilts-sink-nothing = 입력한 순서대로 기울여도 두 구슬 모두 보드에 남아 있습니다.
own-tilts-are-left = 거기서 끝나므로 나머지 { $left }번은 기울이지 않습니다.

### The input's errors, and the story.

title = 스타트 택시 (BOJ 19238)

## The input

size-line = N M 연료
cell-legend = 0은 빈칸, 1은 벽입니다
row-shape = 각 행은 수를 공백으로 구분해서 적습니다
the-fuel = 연료
the-taxis-cell = 택시의 위치
the-passenger = { $count }명 중 { $place }번째 승객
passenger-too-many = M은 { $count }인데 승객이 그보다 많습니다
    .help = 승객을 한 명 지우거나 M 값을 고치세요
off-the-map = { JOSA($noun, "이/가") } 지도 밖에 있습니다
    .help = 행과 열의 번호는 1부터 { $side }까지입니다
on-a-wall = { JOSA($noun, "이/가") } 벽 위에 있습니다
    .help = 행, 열 순서로 적고, 번호는 둘 다 1부터 셉니다
start-is-shared = { $line }번째 줄의 승객과 출발지가 같습니다
    .help = 승객들의 출발지는 모두 달라야 합니다
destination-is-the-start = 목적지가 출발지와 같습니다. 채점 데이터에는 이런 승객이 없습니다

## The legend

taxi = 택시
start = 출발지
destination = 목적지
road = 길
waiting-passenger = 기다리는 승객
goal = 도착 칸
not-chosen = 거리는 같지만 우선순위가 낮은 승객
empty-tank = 연료가 바닥나는 칸
unreachable = 갈 수 없는 칸
approach = 승객까지
ride = 목적지까지

## The captions

taxi-at-the-start = 택시는 { $taxi }에 있고, 연료는 { $fuel }입니다. 데려다줄 승객은 { $waiting }명입니다.
trip = { $number }번 승객, { $start }에서 { $destination }까지
state = 위치 { $destination }, 연료 { $fuel }
passenger-at = { $start }의 { $number }번
on-the-taxis-cell = { $number }번 승객이 택시와 같은 칸에 있으므로 거리는 0입니다.
nearest-passenger = 가장 가까운 승객은 { $start }에 있는 { $number }번이고, 거리는 { $approach }칸입니다.
tied-passengers = 거리가 { $approach }칸으로 같은 승객은 { $all }입니다. { $reason } { $number }번 승객을 태웁니다.
empty-on-the-approach = 승객에게 가려면 연료가 { $approach }만큼 필요한데 남은 연료는 { $fuel }입니다. { $at }에서 연료가 바닥납니다.
no-road = 그 칸에서 목적지 { $destination }까지 가는 길이 없습니다.
empty-on-the-ride = 승객을 태우고 나면 연료는 { $fuel } - { $approach } = { $left }입니다. 목적지 { $destination }까지는 { $ride }만큼 필요하므로 { $at }에서 연료가 바닥납니다. 충전은 도착한 뒤에만 됩니다.
delivered = 도착했을 때 연료는 { $fuel } - { $approach }(승객까지) - { $ride }(목적지까지) = { $left }이고, 2 x { $ride }만큼 충전하면 { JOSA($refilled, "이/가") } 됩니다.
delivered-with-nothing-left = { delivered } 도착하는 순간 연료가 0이 되는 것은 실패가 아닙니다.
all-delivered = 기다리는 승객이 없으므로 남은 연료가 답입니다.
nobody-in-reach = 남은 승객은 { $waiting }인데, 택시가 있는 { $taxi }에서는 갈 수 있는 길이 없습니다.

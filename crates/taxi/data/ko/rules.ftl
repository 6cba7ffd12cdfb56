# The problem, its rules and its checklist, in Korean. A `.case` is a phrase that ends in 경우.
# A line break is kept as one, so each paragraph stays on one line.

## The problem

problem-names =
    백준 온라인 저지(BOJ) 19238번 '스타트 택시' 문제입니다. BOJ는 2026년 4월에 서비스를 종료했습니다.
    코드트리에는 이야기만 다른 같은 문제 '자율주행 전기차'(autonomous-electric-car)가 있습니다. 코드트리에 관한 내용은 사이트에서 직접 확인한 것이 아니라 학습자들의 글을 참고한 것입니다.

problem-story = 택시가 정사각형 지도에서 승객을 한 명씩 목적지까지 태워 주고, 그때마다 연료를 충전합니다. 승객을 모두 태워 준 뒤에 남은 연료를 구하세요.

problem-rules =
    { rule-moves }
    { rule-nearest }
    { rule-ties }
    { rule-own-cell }
    { rule-own-destination }
    { rule-passing }
    { rule-next-trip }
    { rule-fuel }
    { rule-exactly-zero }
    { rule-dry }
    { rule-unreachable }

problem-input =
    첫째 줄에 지도의 한 변의 길이 N, 승객 수 M, 처음 연료가 주어집니다.
    다음 N개의 줄에 수가 N개씩 주어집니다. 0은 빈칸, 1은 벽입니다.
    다음 줄에 택시가 있는 칸의 행과 열이 주어집니다. 행은 위에서부터, 열은 왼쪽에서부터 1번입니다.
    마지막 M개의 줄에 승객 한 명씩, 출발지의 행과 열, 목적지의 행과 열이 주어집니다.

problem-output = 마지막 승객을 내려 주고 충전까지 한 뒤의 연료를 출력합니다. 승객을 모두 태워 줄 수 없으면 -1을 출력합니다.

problem-limits =
    { rule-map-size }
    { rule-passenger-count }
    { rule-tank }
    { rule-on-road }
    { rule-shared-destination }
    { rule-destination-is-a-start }
    { rule-route-length }
    BOJ의 시간 제한은 1초, 메모리 제한은 512 MB였습니다.

## The rules

rule-moves = 택시는 상하좌우로 한 칸씩 움직입니다. 벽이나 지도 밖으로는 갈 수 없고, 항상 최단 경로로 갑니다.
rule-whole-map = 행과 열은 1부터 N까지이고, 택시는 가장자리 칸도 지나갈 수 있습니다.

rule-nearest = 기다리는 승객 중 실제 이동 거리가 가장 짧은 승객을 먼저 태웁니다.

rule-ties = 거리가 같으면 행 번호가, 행도 같으면 열 번호가 작은 승객을 태웁니다. 남은 연료는 상관없습니다.

rule-own-cell = 택시와 같은 칸에 있는 승객은 거리가 0이므로 바로 태웁니다.

rule-own-destination = 택시는 한 번에 한 명만 태우고 그 승객의 목적지로 갑니다. 승객이 입력된 순서는 상관이 없습니다.

rule-passing = 승객은 길을 막지 않습니다. 택시는 어느 승객의 출발지든 지나갈 수 있습니다.

rule-next-trip = 승객을 내려 준 자리에서 다음 승객을 고르고, 기다리는 승객이 없을 때까지 반복합니다.

rule-fuel = 한 칸 갈 때마다 연료가 1씩 줄고, 목적지에 도착하면 그 승객을 태우고 간 거리의 두 배만큼 충전됩니다.

rule-exactly-zero = 목적지에 도착하면서 연료가 0이 되는 것은 실패가 아닙니다.

rule-dry = 목적지에 닿기 전에 연료가 떨어지면 답은 -1입니다.

rule-unreachable = 갈 수 없는 승객이나 목적지가 하나라도 있으면 답은 -1입니다.

rule-map-size = N은 2 이상 20 이하입니다.

rule-passenger-count = M은 1 이상 N × N 이하이므로 승객은 400명까지 있을 수 있습니다.

rule-tank = 처음 연료는 1 이상 500,000 이하이고, 충전에는 한도가 없습니다.

rule-on-road = 택시, 출발지, 목적지는 모두 빈칸에 있습니다. 택시는 처음에 승객의 출발지나 목적지에 있을 수도 있습니다.

rule-shared-destination = 출발지는 모두 다르지만 목적지는 같을 수 있습니다.

rule-destination-is-a-start = 목적지는 그 승객의 출발지와는 다르지만, 다른 승객의 출발지일 수는 있습니다.

rule-route-length = 벽이 많으면 최단 경로가 200칸을 넘을 수도 있습니다.

## The situations

situation-plain-ride = 승객 한 명 태우기
    .case = 벽이 없는 지도에서 넉넉한 연료로 승객 한 명을 태우는 경우
    .rule = { rule-fuel }

situation-several-passengers = 승객 여러 명
    .case = 승객이 여러 명인 경우
    .rule = { rule-next-trip }

situation-listed-out-of-order = 입력과 다른 탑승 순서
    .case = 승객을 태우는 순서가 입력 순서와 다른 경우
    .rule = { rule-own-destination }

situation-nearest-before-topmost = 위치보다 거리가 우선
    .case = 더 먼 승객이 더 위쪽에 있거나 같은 행의 왼쪽에 있는 경우
    .rule = { rule-nearest }

situation-detour = 벽을 돌아가는 길
    .case = 벽 때문에 돌아가야 하는 경우
    .rule = { rule-moves }

situation-nearest-by-road = 실제로 더 가까운 승객
    .case = 가까워 보이는 승객보다 다른 승객이 실제로는 더 가까운 경우
    .rule = { rule-nearest }

situation-crosses-a-start = 출발지를 지나가는 길
    .case = 승객이 있거나 있었던 칸을 택시가 지나가는 경우
    .rule = { rule-passing }

situation-own-cell-at-start = 시작 칸의 승객
    .case = 처음부터 택시가 있는 칸에 승객이 있는 경우
    .rule = { rule-own-cell }

situation-starts-on-a-destination = 목적지에서 출발
    .case = 택시가 어떤 승객의 목적지에서 출발하는 경우
    .rule = { rule-on-road }

situation-shared-destination = 같은 목적지
    .case = 두 승객의 목적지가 같은 경우
    .rule = { rule-shared-destination }

situation-destination-is-a-start = 출발지와 겹치는 목적지
    .case = 한 승객의 목적지가 다른 승객의 출발지인 경우
    .rule = { rule-destination-is-a-start }

situation-own-cell-later = 도착 칸의 다음 승객
    .case = 승객을 내려 준 칸에 다음 승객이 있는 경우
    .rule = { rule-own-cell }

situation-tie-between-rows = 거리가 같고 행이 다를 때
    .case = 서로 다른 행의 두 승객이 같은 거리에 있는 경우
    .rule = { rule-ties }

situation-tie-in-one-row = 거리와 행이 같을 때
    .case = 같은 행의 두 승객이 같은 거리에 있는 경우
    .rule = { rule-ties }

situation-tie-against-search-order = 아래쪽을 먼저 찾을 때
    .case = 거리가 같은 두 승객 중 아래쪽을 탐색이 먼저 만나는 경우
    .rule = { rule-ties }

situation-row-tie-against-search-order = 오른쪽을 먼저 찾을 때
    .case = 거리와 행이 같은 두 승객 중 오른쪽을 탐색이 먼저 만나는 경우
    .rule = { rule-ties }

situation-tie-after-a-detour = 돌아가는 거리가 같을 때
    .case = 거리가 같은 두 승객 중 더 멀어 보이는 쪽의 우선순위가 높은 경우
    .rule = { rule-ties }

situation-passenger-on-farthest-cell = 가장 먼 칸의 승객
    .case = 태울 승객이 택시에서 가장 먼 칸에 있는 경우
    .rule = { rule-nearest }

situation-exactly-zero = 연료 0으로 도착
    .case = 목적지에 도착하는 순간 연료가 딱 0이 되는 경우
    .rule = { rule-exactly-zero }

situation-dry-on-approach = 태우러 가다 연료 부족
    .case = 승객을 태우러 가다가 연료가 떨어지는 경우
    .rule = { rule-dry }

situation-dry-on-ride = 태우고 가다 연료 부족
    .case = 승객을 태우고 가다가 연료가 떨어지는 경우
    .rule = { rule-dry }

situation-tie-on-low-fuel = 연료가 적을 때의 우선순위
    .case = 두 승객이 같은 거리에 있고, 연료가 그 거리의 두 배보다 적은 경우
    .rule = { rule-ties }

situation-unreachable-passenger = 갈 수 없는 승객
    .case = 벽에 막혀 승객에게 갈 수 없는 경우
    .rule = { rule-unreachable }

situation-unreachable-destination = 갈 수 없는 목적지
    .case = 벽에 막혀 목적지에 갈 수 없는 경우
    .rule = { rule-unreachable }

situation-taxi-boxed-in = 벽에 갇힌 택시
    .case = 택시가 벽에 둘러싸여 한 칸도 움직일 수 없는 경우
    .rule = { rule-unreachable }

situation-most-fuel = 아주 많은 연료
    .case = 연료가 아주 많은 경우
    .rule = { rule-tank }

situation-largest-map = 큰 지도
    .case = 지도가 큰 경우
    .rule = { rule-map-size }

situation-long-route = 아주 긴 경로
    .case = 경로가 40칸보다 긴 경우
    .rule = { rule-route-length }

situation-tie-at-two-digits = 두 자리 좌표의 우선순위
    .case = 거리가 같은 두 승객의 행이나 열 번호에 10 이상인 수가 있는 경우
    .rule = { rule-ties }

situation-many-passengers = 많은 승객
    .case = 승객이 많은 경우
    .rule = { rule-passenger-count }

situation-short-by-one = 연료가 딱 1 모자람
    .case = 목적지까지 가기에 연료가 딱 1 모자라는 경우
    .rule = { rule-dry }

situation-empty-at-pickup = 태우는 순간 연료 0
    .case = 승객을 태우는 순간 연료가 딱 0이 되는 경우
    .rule = { rule-dry }

situation-no-way-on-a-full-tank = 연료는 많지만 길이 없음
    .case = 연료는 아주 많지만 갈 수 없는 승객이나 목적지가 있는 경우
    .rule = { rule-unreachable }

situation-first-row-or-column = 첫 행이나 첫 열
    .case = 택시가 1행이나 1열의 칸으로 들어가는 경우
    .rule = { rule-whole-map }

situation-tie-of-three = 세 명의 거리가 같음
    .case = 승객 셋 이상의 거리가 같은 경우
    .rule = { rule-ties }

situation-zero-before-another-trip = 연료 0으로 도착한 뒤 또 운행
    .case = 다른 승객이 남아 있을 때 연료가 정확히 0인 채로 도착하는 경우
    .rule = { rule-exactly-zero }

situation-nearest-is-far-down = 훨씬 아래에 있는 가장 가까운 승객
    .case = 가장 가까운 승객이 한 칸 더 먼 승객보다 훨씬 아래 행에 있는 경우
    .rule = { rule-nearest }

## What all failures may share

measure-passengers = 승객 수
measure-fuel = 처음 연료

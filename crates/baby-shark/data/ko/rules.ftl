# The problem, its rules and its checklist, in Korean. A `.case` is a phrase that ends in 경우.
# A line break is kept as one, so each paragraph stays on one line.

## The problem

problem-names =
    백준 온라인 저지(BOJ) 16236번 '아기 상어' 문제입니다. BOJ는 2026년 4월에 서비스를 종료했습니다.
    코드트리에는 이야기만 다른 같은 문제 '전투 로봇'(fighting-robot)이 있습니다. 코드트리에 관한 내용은 사이트에서 직접 확인한 것이 아니라 학습자들의 글을 참고한 것입니다.

problem-story = 아기 상어가 정사각형 공간을 돌아다니며 자기보다 작은 물고기를 먹고 자랍니다. 먹을 수 있는 물고기가 없어질 때까지 몇 초가 걸리는지 구하세요.

problem-rules =
    { rule-moves }
    { rule-food }
    { rule-bigger }
    { rule-equal }
    { rule-start }
    { rule-nearest }
    { rule-ties }
    { rule-next-meal }
    { rule-growth }
    { rule-no-size-cap }
    { rule-out-of-reach }
    { rule-end }

problem-input =
    첫째 줄에 공간의 한 변의 길이 N이 주어집니다.
    다음 N개의 줄에 수가 N개씩 주어집니다. 0은 빈칸, 1부터 6까지는 그 크기의 물고기, 9는 아기 상어입니다.

problem-output = 마지막 물고기를 먹을 때까지 걸린 시간을 초 단위로 출력합니다. 한 마리도 먹지 못하면 0을 출력합니다.

problem-limits =
    { rule-sea-size }
    { rule-fish-count }
    { rule-fish-sizes }
    { rule-route-length }
    BOJ의 시간 제한은 2초, 메모리 제한은 512 MB였습니다.

## The rules

rule-moves = 상어는 1초에 한 칸씩 상하좌우로 움직입니다. 공간 밖으로는 나갈 수 없고, 항상 최단 경로로 갑니다.
rule-whole-sea = 상어는 가장자리를 포함한 모든 칸으로 갈 수 있지만, 그 밖으로는 나갈 수 없습니다.

rule-food = 상어의 처음 크기는 2이고, 자기보다 작은 물고기만 먹을 수 있습니다. 먹는 데에는 시간이 걸리지 않고, 먹은 칸은 빈칸이 됩니다.

rule-bigger = 상어보다 큰 물고기가 있는 칸은 지나갈 수 없으므로 돌아가야 합니다.

rule-equal = 크기가 같은 물고기는 먹을 수 없지만 그 칸을 지나갈 수는 있습니다.

rule-start = 9는 상어의 시작 위치를 나타낼 뿐이고, 그 칸은 빈칸입니다.

rule-nearest = 실제 이동 거리가 가장 짧은 먹이를 먼저 먹습니다.

rule-ties = 거리가 같으면 가장 위에 있는 먹이를, 행도 같으면 가장 왼쪽에 있는 먹이를 먹습니다.

rule-next-meal = 한 마리를 먹을 때마다 그 자리에서 먹이를 다시 찾습니다.

rule-growth = 자기 크기와 같은 수의 물고기를 먹으면 크기가 1 커지고, 먹은 수는 다시 0부터 셉니다.

rule-no-size-cap = 상어의 크기에는 한도가 없습니다. 크기가 9를 넘어도 입력의 9는 먹이가 아닙니다.

rule-out-of-reach = 갈 수 없는 먹이는 길이 막혀 있는 동안 없는 것으로 봅니다.

rule-end = 갈 수 있는 곳에 먹이가 없으면 바로 끝납니다.

rule-sea-size = N은 2 이상 20 이하입니다.

rule-fish-count = 상어는 정확히 한 마리입니다. 물고기는 없을 수도 있고, 나머지 칸을 모두 채워 399마리까지 있을 수도 있습니다.

rule-fish-sizes = 물고기의 크기는 1부터 6까지이므로 크기가 7인 상어는 모두 먹을 수 있습니다.

rule-route-length = 큰 물고기가 많으면 최단 경로가 200칸을 넘을 수도 있습니다.

## The situations

situation-no-food = 먹이가 없을 때
    .case = 먹을 수 있는 물고기가 없는 경우
    .rule = { rule-end }

situation-adjacent-meal = 바로 옆의 먹이
    .case = 물고기 한 마리가 바로 옆에 있는 경우
    .rule = { rule-food }

situation-distant-meal = 떨어져 있는 먹이
    .case = 물고기가 몇 칸 떨어져 있는 경우
    .rule = { rule-moves }

situation-several-meals = 먹이 여러 마리
    .case = 물고기를 여러 마리 먹는 경우
    .rule = { rule-next-meal }

situation-nearest-before-topmost = 위치보다 거리가 우선
    .case = 더 먼 먹이가 더 위쪽에 있거나 같은 행의 왼쪽에 있는 경우
    .rule = { rule-nearest }

situation-crosses-start = 시작 칸 다시 지나가기
    .case = 상어가 처음 있던 칸을 다시 지나가는 경우
    .rule = { rule-start }

situation-equal-is-no-food = 먹을 수 없는 같은 크기
    .case = 가장 가까운 물고기의 크기가 상어와 같은 경우
    .rule = { rule-equal }

situation-crosses-equal = 같은 크기 지나가기
    .case = 크기가 같은 물고기가 있는 칸을 지나가야 하는 경우
    .rule = { rule-equal }

situation-growth = 첫 번째 성장
    .case = 상어가 커져서 전에는 못 먹던 물고기를 먹는 경우
    .rule = { rule-growth }

situation-second-growth = 두 번째 성장
    .case = 상어가 두 번째로 커지는 시점에 따라 답이 달라지는 경우
    .rule = { rule-growth }

situation-detour = 큰 물고기 돌아가기
    .case = 더 큰 물고기를 피해 돌아가야 하는 경우
    .rule = { rule-bigger }

situation-nearest-by-route = 실제로 더 가까운 먹이
    .case = 가까워 보이는 먹이보다 다른 먹이가 실제로는 더 가까운 경우
    .rule = { rule-nearest }

situation-food-walled-off = 갈 수 없는 먹이
    .case = 더 큰 물고기에 막혀 갈 수 없는 먹이가 있는 경우
    .rule = { rule-out-of-reach }

situation-tie-between-rows = 거리가 같고 행이 다를 때
    .case = 서로 다른 행의 두 먹이가 같은 거리에 있는 경우
    .rule = { rule-ties }

situation-tie-in-one-row = 거리와 행이 같을 때
    .case = 같은 행의 두 먹이가 같은 거리에 있는 경우
    .rule = { rule-ties }

situation-tie-against-search-order = 아래쪽을 먼저 찾을 때
    .case = 거리가 같은 두 먹이 중 아래쪽을 탐색이 먼저 만나는 경우
    .rule = { rule-ties }

situation-row-tie-against-search-order = 오른쪽을 먼저 찾을 때
    .case = 거리와 행이 같은 두 먹이 중 오른쪽을 탐색이 먼저 만나는 경우
    .rule = { rule-ties }

situation-tie-after-a-detour = 돌아가는 거리가 같을 때
    .case = 거리가 같은 두 먹이 중 더 멀어 보이는 쪽의 우선순위가 높은 경우
    .rule = { rule-ties }

situation-tie-between-sizes = 거리가 같고 크기가 다를 때
    .case = 크기가 다른 두 먹이가 같은 거리에 있는 경우
    .rule = { rule-ties }

situation-eats-size-six = 크기 6인 먹이
    .case = 상어가 크기 6인 물고기를 먹는 경우
    .rule = { rule-fish-sizes }

situation-size-ten = 크기 10인 상어
    .case = 상어의 크기가 10이 되는 경우
    .rule = { rule-no-size-cap }

situation-largest-sea = 큰 공간
    .case = 공간이 큰 경우
    .rule = { rule-sea-size }

situation-long-route = 아주 긴 경로
    .case = 먹이까지의 경로가 40칸보다 긴 경우
    .rule = { rule-route-length }

situation-tie-at-two-digits = 두 자리 좌표의 우선순위
    .case = 거리가 같은 두 먹이의 행이나 열 번호에 10 이상인 수가 있는 경우
    .rule = { rule-ties }

situation-many-meals = 아주 많은 먹이
    .case = 물고기를 100마리 이상 먹는 경우
    .rule = { rule-fish-count }

situation-crosses-a-meal = 먹은 칸을 다시 지나가기
    .case = 상어가 전에 물고기를 먹은 칸을 다시 지나가는 경우
    .rule = { rule-food }

situation-nearest-before-smallest = 크기보다 거리가 우선
    .case = 갈 수 있는 먹이 중에 다음 먹이보다 작은 것이 있는 경우
    .rule = { rule-nearest }

situation-equal-fish-as-near = 커지기 직전의 같은 크기 물고기
    .case = 상어를 커지게 할 먹이와 같은 거리에 크기가 같은 물고기가 있는 경우
    .rule = { rule-equal }

situation-just-before-growth = 커지기 한 마리 전
    .case = 한 마리만 먹은 상태에서 가장 가까운 물고기가 상어와 크기가 같은 경우
    .rule = { rule-growth }

situation-first-row-or-column = 첫 행이나 첫 열
    .case = 상어가 맨 윗줄이나 맨 왼쪽 줄의 칸으로 들어가는 경우
    .rule = { rule-whole-sea }

situation-tie-of-three = 세 마리의 거리가 같음
    .case = 먹이 셋 이상의 거리가 같은 경우
    .rule = { rule-ties }

situation-growth-in-a-tie = 거리가 같은 먹이를 먹고 커짐
    .case = 거리가 같은 먹이 중 하나를 먹고 커진 뒤, 크기가 같은 물고기를 만나는 경우
    .rule = { rule-growth }

situation-nearest-is-far-down = 훨씬 아래에 있는 가장 가까운 먹이
    .case = 가장 가까운 먹이가 한 칸 더 먼 먹이보다 훨씬 아래 행에 있는 경우
    .rule = { rule-nearest }

## What all failures may share

measure-meals = 먹는 물고기 수
measure-shark-size = 상어의 마지막 크기

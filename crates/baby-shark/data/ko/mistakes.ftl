### What a run does in one step, and the known mistakes.

run-eats = { $time }초에 { $fish }의 물고기를 먹고, 그때 크기는 { $size }입니다
run-stops = 먹이를 찾지 못하고 멈춥니다

mistake-nine-left-on-board = 9를 지우지 않아 막힘
    .does = 시작 칸의 9를 지우지 않아서, 그 칸을 크기 9인 물고기로 취급합니다.
    .fix = 9를 읽으면 위치만 기억해 두고 그 칸에는 0을 저장하세요.
mistake-eats-the-nine = 남은 9를 먹음
    .does = 9가 적힌 칸을 지나가기는 하지만, 크기가 10이 되면 그 9를 먹습니다.
    .fix = 9를 읽으면 그 칸에 0을 저장하세요. 상어의 크기에는 상한이 없어서 44마리를 먹으면 10이 됩니다.
mistake-first-found = 먼저 찾은 물고기를 먹음
    .does = BFS에서 가장 먼저 만난 물고기를 먹습니다.
    .fix = 최단 거리에 있는 먹이를 모두 모은 뒤 (행, 열)이 가장 작은 것을 고르세요. 탐색 방향을 상, 좌, 우, 하 순서로 두어도 해결되지 않고, 다른 어떤 순서도 마찬가지입니다.
mistake-straight-line-time = 시간을 직선 거리로 계산함
    .does = 먹이는 맞게 고르지만, 행과 열의 차이를 걸린 시간으로 더합니다.
    .fix = BFS로 구한 거리를 시간에 더하세요.
mistake-swims-through-bigger = 큰 물고기를 통과함
    .does = 모든 칸을 지나갈 수 있는 칸으로 취급합니다.
    .fix = fish <= size인 칸에만 들어가는 BFS로 거리를 구하세요.
mistake-count-not-reset = 먹은 수를 초기화하지 않음
    .does = 상어가 커진 뒤에 먹은 수를 초기화하지 않습니다.
    .fix = 크기를 1 늘리는 곳에서 먹은 수를 0으로 초기화하세요.
mistake-grows-by-fish-size = 마릿수 대신 크기를 더함
    .does = 먹은 물고기의 수를 세지 않고 크기를 더합니다.
    .fix = 물고기의 크기와 상관없이 한 마리를 먹을 때마다 1만 더하세요.
mistake-column-first = 행보다 열을 먼저 비교함
    .does = 거리가 같을 때 행보다 열을 먼저 비교합니다.
    .fix = (거리, 행, 열) 순서로 비교하세요. x와 y 중 어느 쪽이 행인지도 확인해 보세요.
mistake-equal-is-wall = 같은 크기를 지나가지 못함
    .does = 크기가 같은 물고기가 있는 칸을 지나가지 못합니다.
    .fix = 지나가는 조건은 fish <= size로, 먹는 조건은 0 < fish < size로 따로 검사하세요.
mistake-eats-equal = 같은 크기를 먹음
    .does = 크기가 같은 물고기도 먹습니다.
    .fix = 0 < fish < size일 때만 먹도록 고치세요.

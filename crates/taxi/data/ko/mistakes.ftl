### What a run does in one step, and the known mistakes.

run-delivers = { $number }번 승객을 데려다주고 연료가 { $fuel } 남습니다
run-prints = 여기서 멈추고 { JOSA($answer, "을/를") } 출력합니다

mistake-destination-erases-start = 목적지가 출발지를 덮어씀
    .does = 출발지와 목적지를 한 지도에 적어서, 나중에 적은 목적지가 앞 승객의 출발지를 지웁니다. 그 승객은 끝내 찾지 못합니다.
    .fix = 지도에는 출발지만 표시하고, 목적지는 승객 번호별로 배열에 따로 저장하세요.
mistake-misses-own-cell = 같은 칸의 승객을 놓침
    .does = 이웃 칸에서만 승객을 찾아서, 택시와 같은 칸에 있는 승객을 놓칩니다.
    .fix = 칸을 큐에서 꺼낼 때 승객이 있는지 확인하세요. 그래야 시작 칸도 확인하게 됩니다.
mistake-ignores-unreachable-passenger = 갈 수 없는 승객을 무시함
    .does = 태우러 갈 수 있는 승객이 없으면 그대로 끝내고 남은 연료를 출력합니다.
    .fix = M명을 모두 데려다준 뒤에만 연료를 출력하세요. 그 전에 BFS가 승객을 찾지 못하면 -1을 출력해야 합니다.
mistake-ignores-unreachable-destination = 갈 수 없는 목적지를 무시함
    .does = 목적지에 갈 수 없을 때 BFS가 돌려준 -1이나 0을 이동 거리로 씁니다.
    .fix = BFS 결과로 연료를 계산하기 전에 목적지를 찾았는지부터 확인하고, 못 찾았으면 -1을 출력하세요.
mistake-first-found = 먼저 찾은 승객을 태움
    .does = BFS에서 가장 먼저 만난 승객을 태웁니다.
    .fix = 최단 거리에 있는 승객을 모두 모은 뒤 (행, 열)이 가장 작은 승객을 고르세요. 탐색 방향을 상, 좌, 우, 하 순서로 두어도 해결되지 않고, 다른 어떤 순서도 마찬가지입니다.
mistake-empty-tank-fails = 연료 0을 실패로 처리함
    .does = 목적지에 도착했을 때 연료가 0이면 실패로 처리합니다.
    .fix = 목적지에서는 fuel <= 0이 아니라 fuel < 0인지 검사하세요.
mistake-column-first = 행보다 열을 먼저 비교함
    .does = 거리가 같을 때 행보다 열을 먼저 비교합니다.
    .fix = (거리, 행, 열) 순서로 비교하세요. x와 y 중 어느 쪽이 행인지도 확인해 보세요.
mistake-input-order-ties = 입력 순서대로 태움
    .does = 거리가 같으면 입력에 먼저 나온 승객을 태웁니다.
    .fix = 거리만 비교하지 말고 (거리, 행, 열) 순서로 비교하세요.
mistake-straight-line-choice = 벽을 무시하고 승객을 고름
    .does = 벽이 없는 것처럼 행과 열의 차이만으로 가까운 승객을 고릅니다.
    .fix = 택시 위치에서 BFS를 돌리고, 그렇게 구한 거리로 승객을 고르세요.
mistake-refuels-before-paying = 연료 검사 전에 충전함
    .does = 승객에게 갈 때는 연료를 검사하지만, 목적지로 갈 때는 검사하지 않습니다.
    .fix = 목적지까지의 거리를 먼저 빼고 fuel < 0인지 검사한 다음에, 그 거리의 두 배를 더하세요.
mistake-refills-approach = 태우러 간 거리도 충전함
    .does = 승객을 태우러 간 거리까지 두 배로 충전합니다.
    .fix = 두 거리를 따로 저장하고, 승객을 태우고 이동한 거리의 두 배만 더하세요.

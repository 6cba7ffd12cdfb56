### What a faulty search does at one tilt, and the known mistakes.

on-its-own-way = 틀린 코드는 { $letters } 순서를 시도합니다. 그 { $step }단계에서 { $what }.
on-the-right-way = 틀린 코드는 { $step }단계에서 { $what }.
run-passes-the-cap = 제한 횟수를 넘겨 기울입니다
run-misplaces = { $dir }으로 기울여 빨간 구슬을 { $red }에, 파란 구슬을 { $blue }에 놓습니다. 규칙대로라면 각각 { $true_red }, { $true_blue }에 놓입니다
run-ignores-blue = { $dir }으로 기울일 때 파란 구슬이 빠지는데도 실패로 처리하지 않습니다
run-gives-up = { $dir }으로 기울여 파란 구슬이 빠지자 탐색 전체를 끝냅니다
run-stops-early = 이미 { $tilts }번 기울였다는 이유로 멈춥니다
run-skips = { $red }의 빨간 구슬이 막혀 있다는 이유로 { $dir }으로 기울여 보지 않습니다
run-has-seen-it = { $dir }으로 기울인 상태(빨간 구슬 { $red }, 파란 구슬 { $blue })를 이미 방문한 것으로 보고 버립니다

mistake-both-sink-wins = 둘 다 빠져도 성공으로 처리함
    .does = 두 구슬이 동시에 빠지는 것도 성공으로 처리합니다.
    .fix = 두 구슬을 모두 끝까지 굴린 다음 파란 구슬부터 검사하세요. 구멍에 빠진 구슬은 다른 구슬을 막지 않습니다.
mistake-remembers-red-only = 빨간 구슬만 방문 처리함
    .does = 빨간 구슬의 위치만으로 방문 처리를 합니다.
    .fix = 두 구슬의 위치를 함께 방문 처리하세요: visited[red_row][red_col][blue_row][blue_col].
mistake-remembers-marbles-separately = 구슬마다 따로 방문 처리함
    .does = 방문 배열을 구슬마다 따로 두고, 두 칸 모두 방문한 적이 있으면 그 상태를 건너뜁니다.
    .fix = 방문 배열을 4차원 하나로 합치세요: visited[red_row][red_col][blue_row][blue_col].
mistake-red-always-rolls-first = 항상 빨간 구슬부터 굴림
    .does = 항상 빨간 구슬부터 굴려서, 빨간 구슬이 아직 움직이지 않은 파란 구슬에 막힙니다.
    .fix = 각 구슬을 혼자 있는 것처럼 굴리세요. 구멍이 아닌 같은 칸에 멈추면 더 많이 구른 구슬을 한 칸 되돌리면 됩니다.
mistake-skips-blue-only-tilts = 파란 구슬만 움직이면 건너뜀
    .does = 빨간 구슬이 움직이지 못하는 방향은 파란 구슬이 움직일 수 있어도 건너뜁니다.
    .fix = 모든 상태에서 네 방향을 다 시도하세요. 아무것도 움직이지 않는 경우는 방문 처리로 걸러집니다.
mistake-blue-sink-ends-search = 파란 구슬이 빠지면 탐색을 끝냄
    .does = 파란 구슬이 빠지는 경우를 한 번이라도 만나면 탐색을 끝냅니다.
    .fix = 파란 구슬이 빠지면 `return`이 아니라 `continue`로 다음 방향을 시도하세요.
mistake-plays-on-after-blue-sinks = 파란 구슬이 빠져도 계속함
    .does = 두 구슬이 동시에 빠지는 경우는 거르지만, 파란 구슬이 먼저 빠진 뒤에 빨간 구슬이 빠지면 성공으로 처리합니다.
    .fix = 파란 구슬이 빠진 상태는 빨간 구슬이 어디에 있든 큐에 넣지 마세요.
mistake-marbles-overlap = 두 구슬이 겹침
    .does = 두 구슬이 같은 칸에 멈추는 것을 허용합니다.
    .fix = 구멍이 아닌 같은 칸에 멈추면 더 많이 구른 구슬을 한 칸 되돌리세요.
mistake-allows-eleven = 한 번 더 기울임
    .does = 제한보다 한 번 더 기울이는 것을 허용합니다.
    .fix = 제한 횟수를 다 쓴 상태에서는 더 기울이면 안 됩니다. count > limit가 아니라 count >= limit인지 검사하세요.
mistake-stops-at-nine = 한 번 덜 기울임
    .does = 제한보다 한 번 적게만 기울입니다.
    .fix = 기울인 횟수가 제한보다 작으면 한 번 더 기울일 수 있습니다. 횟수를 0부터 세는지 1부터 세는지 확인해 보세요.
mistake-no-tilt-limit = 횟수를 제한하지 않음
    .does = 기울이는 횟수를 제한하지 않습니다.
    .fix = 제한 횟수를 다 쓴 상태에서는 더 기울이지 마세요.

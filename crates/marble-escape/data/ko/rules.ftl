# The problem, its rules and its checklist, in Korean. A `.case` is a phrase that ends in 경우.
# A line break is kept as one, so each paragraph stays on one line.

## The problem

problem-names =
    { $problem ->
        [boj13459] 백준 온라인 저지(BOJ) 13459번 '구슬 탈출' 문제입니다. BOJ는 2026년 4월에 서비스를 종료했습니다.
       *[boj13460] 백준 온라인 저지(BOJ) 13460번 '구슬 탈출 2' 문제입니다. BOJ는 2026년 4월에 서비스를 종료했습니다.
        [boj15644] 백준 온라인 저지(BOJ) 15644번 '구슬 탈출 3' 문제입니다. BOJ는 2026년 4월에 서비스를 종료했습니다.
        [boj15653] 백준 온라인 저지(BOJ) 15653번 '구슬 탈출 4' 문제입니다. BOJ는 2026년 4월에 서비스를 종료했습니다.
    }
    코드트리에는 BOJ 13460번과 이야기만 다른 문제 '2개의 사탕'(two-candies)이 있습니다. 코드트리에 관한 내용은 사이트에서 직접 확인한 것이 아니라 학습자들의 글을 참고한 것입니다.

problem-story = 벽과 구멍 하나가 있는 보드에 빨간 구슬과 파란 구슬이 놓여 있습니다. 보드를 기울여서 파란 구슬은 남기고 빨간 구슬만 구멍으로 빼내세요.

problem-rules =
    { rule-tilt }
    { rule-together }
    { rule-one-cell }
    { rule-next-tilt }
    { rule-goal }
    { rule-both-drop }
    { rule-blue-drops }
    { rule-other-lines }
    { rule-only-blue }
    { rule-position }
    { rule-fewest }
    { rule-cap }
    { rule-no-way }

problem-input =
    첫째 줄에 보드의 행의 수 N과 열의 수 M이 주어집니다.
    다음 N개의 줄에 문자가 공백 없이 M개씩 주어집니다. #은 벽, .은 빈칸, 알파벳 O는 구멍, R은 빨간 구슬, B는 파란 구슬입니다.

problem-output =
    { $problem ->
        [boj13459] 10번 이하로 기울여 빨간 구슬을 빼낼 수 있으면 1을, 없으면 0을 출력합니다.
       *[boj13460] 빨간 구슬을 빼내는 최소 횟수를 출력합니다. 10번 이하로 빼낼 수 없으면 -1을 출력합니다.
        [boj15644] 빨간 구슬을 빼내는 최소 횟수를 출력하고, 둘째 줄에 기울이는 순서를 U(위), D(아래), L(왼쪽), R(오른쪽)로 공백 없이 출력합니다. 최소 횟수인 순서가 여러 가지이면 어느 것이든 정답입니다. 10번 이하로 빼낼 수 없으면 -1만 출력합니다.
        [boj15653] 빨간 구슬을 빼내는 최소 횟수를 출력합니다. 빼낼 방법이 없으면 -1을 출력합니다.
    }

problem-limits =
    { rule-board-size }
    { rule-board-shape }
    가장자리는 모두 벽이고, O, R, B는 정확히 하나씩 있습니다.
    BOJ의 시간 제한은 2초, 메모리 제한은 512 MB였습니다.

## The rules

rule-tilt = 보드는 상하좌우로 기울일 수 있습니다. 한 번 기울이면 구슬은 막히거나 구멍에 빠질 때까지 그 방향으로 굴러갑니다.

rule-together = 두 구슬은 동시에 구르므로, 뒤의 구슬은 앞의 구슬이 있던 칸도 지나갑니다.

rule-one-cell = 두 구슬은 한 칸에 함께 있을 수 없고, 뒤의 구슬이 앞의 구슬 바로 뒤에 멈춥니다.

rule-next-tilt = 두 구슬이 모두 멈춘 뒤에, 그 자리에서 다음 방향으로 기울입니다.

rule-goal = 파란 구슬은 보드에 남고 빨간 구슬만 구멍에 빠지면 성공입니다.

rule-both-drop = 구멍에 빠진 구슬은 길을 막지 않습니다. 한 번 기울여 두 구슬이 모두 빠지면 어느 구슬이 먼저 빠지든 실패입니다.

rule-blue-drops = 파란 구슬이 한 번 빠지면 그 뒤에 빨간 구슬이 빠져도 실패입니다.

rule-other-lines = 어떤 순서로 기울여서 실패하더라도 다른 순서로는 성공할 수 있습니다.

rule-only-blue = 파란 구슬만 움직여도 한 번 기울인 것이고, 그래야만 풀리는 보드도 있습니다.

rule-position = 상태는 두 구슬 위치의 쌍입니다. 빨간 구슬이 같은 칸에 다시 와도 파란 구슬이 다른 곳에 있으면 다른 상태입니다.

rule-fewest = 방법이 여러 가지이면 가장 적게 기울이는 방법을 기준으로 합니다.

rule-cap =
    { $problem ->
       *[boj13460] 10번까지 기울일 수 있고, 그보다 많이 필요하면 실패입니다.
        [boj15653] 기울이는 횟수에는 제한이 없습니다. 40번 넘게 기울여야 하는 보드도 있습니다.
    }

rule-no-way =
    { $problem ->
        [boj13459] 빨간 구슬을 빼낼 방법이 없으면 답은 0입니다.
       *[boj13460] 빨간 구슬을 빼낼 방법이 없으면 답은 -1입니다.
    }

rule-board-size = N과 M은 각각 3 이상 10 이하입니다. 가장자리 안쪽에는 벽이 없을 수도 있습니다.

rule-board-shape = 보드는 세로가 N칸, 가로가 M칸이고, 둘은 다를 수 있습니다.

## The situations

situation-one-tilt = 한 번 기울이기
    .case = 한 번만 기울이면 되는 경우
    .rule = { rule-tilt }

situation-several-tilts = 여러 번 기울이기
    .case = 여러 번 기울여야 하는 경우
    .rule = { rule-next-tilt }

situation-no-way = 빼낼 수 없는 보드
    .case = 빨간 구슬을 빼낼 방법이 없는 경우
    .rule = { rule-no-way }

situation-shortest-of-several = 가장 짧은 방법
    .case = 가장 짧은 방법 말고 더 긴 방법도 있는 경우
    .rule = { rule-fewest }

situation-not-square = 직사각형 보드
    .case = 보드가 정사각형이 아닌 경우
    .rule = { rule-board-shape }

situation-blue-drops-on-another-line = 파란 구슬이 빠지는 방향
    .case = 어떤 방향으로는 파란 구슬이 빠지지만 다른 방향으로는 성공하는 경우
    .rule = { rule-other-lines }

situation-both-drop-red-first = 빨간 구슬부터 둘 다 빠짐
    .case = 한 번 기울였을 때 빨간 구슬에 이어 파란 구슬도 빠지는 경우
    .rule = { rule-both-drop }

situation-both-drop-blue-first = 파란 구슬부터 둘 다 빠짐
    .case = 한 번 기울였을 때 파란 구슬에 이어 빨간 구슬도 빠지는 경우
    .rule = { rule-both-drop }

situation-blue-drops-first = 먼저 빠지는 파란 구슬
    .case = 파란 구슬을 먼저 빠뜨리면 빨간 구슬이 더 빨리 빠질 수 있는 경우
    .rule = { rule-blue-drops }

situation-one-stops-the-other = 구슬에 막히는 구슬
    .case = 한 구슬이 다른 구슬에 막혀 멈추는 경우
    .rule = { rule-one-cell }

situation-front-rolls-first = 앞뒤로 함께 구르는 구슬
    .case = 두 구슬이 한 줄에서 앞뒤로 함께 굴러가는 경우
    .rule = { rule-together }

situation-red-comes-back = 되돌아오는 빨간 구슬
    .case = 파란 구슬의 위치가 바뀐 채로 빨간 구슬이 같은 칸에 다시 와야 하는 경우
    .rule = { rule-position }

situation-only-blue-moves = 파란 구슬만 움직이기
    .case = 파란 구슬만 움직이는 방향으로 기울여야 풀리는 경우
    .rule = { rule-only-blue }

situation-largest-board = 큰 보드
    .case = 보드의 세로나 가로가 10칸인 경우
    .rule = { rule-board-size }

situation-ten-tilts = 정확히 10번
    .case = 정확히 10번 기울여야 하는 경우
    .rule = { rule-cap }

situation-eleven-tilts = 정확히 11번
    .case = 정확히 11번 기울여야 하는 경우
    .rule = { rule-cap }

situation-twelve-or-more = 12번 이상
    .case = 12번 이상 기울여야 하는 경우
    .rule = { rule-cap }

situation-over-twenty-tilts = 21번 이상
    .case = 21번 이상 기울여야 하는 경우
    .rule = { rule-cap }

situation-hole-before-the-wall = 벽보다 앞에 있는 구멍
    .case = 빨간 구슬이 벽에 닿기 전에 구멍에 빠지는 경우
    .rule = { rule-tilt }

situation-wall-between = 두 구슬 사이의 벽
    .case = 두 구슬이 한 줄에 있고 그 사이에 벽이 있는 경우
    .rule = { rule-tilt }

situation-way-on-from-both-dropping = 구멍 앞에 멈췄다면 성공할 동시 탈락
    .case = 두 구슬이 함께 빠지지만, 구멍 앞에 멈췄다면 빨간 구슬을 꺼낼 수 있는 경우
    .rule = { rule-both-drop }

situation-positions-look-alike = 번호가 겹치는 두 상태
    .case = 보드가 직사각형이어서, N과 M을 바꿔 칸 번호를 매기면 두 상태가 같아지는 경우
    .rule = { rule-board-shape }

situation-eleven-without-a-dead-end = 막다른 길이 없는 11번
    .case = 정확히 11번이 필요하고, 10번 만에 처음 나오는 상태가 하나뿐인 경우
    .rule = { rule-cap }

## What all failures may share

measure-tilts = 기울이는 횟수

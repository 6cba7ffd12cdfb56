### The input's errors, and the story.

title = 아기 상어 (BOJ 16236)

## The input

size-line = N
cell-legend = 0은 빈칸, 1부터 6까지는 그 크기의 물고기, 9는 아기 상어입니다
row-shape = 각 행은 수를 공백으로 구분해서 적습니다
confused-cell = 크기가 { $cell }인 물고기는 없습니다
    .help = { cell-legend }

## The legend

shark = 상어
water = 빈칸
smaller-fish = 작은 물고기: 먹이
equal-fish = 같은 크기: 지나가기만 가능
bigger-fish = 큰 물고기: 지나갈 수 없음
the-meal = 이번에 먹는 물고기
not-chosen = 거리는 같지만 우선순위가 낮은 먹이
out-of-reach = 갈 수 없는 곳의 먹이
nine-stays = 지우지 않은 9
after-growing = 커진 뒤

## The captions

shark-at-the-start = 상어는 { $pos }에 있고, 크기는 { $size }입니다.
no-bigger-fish = 더 큰 물고기가 없어서 어느 칸이든 지나갈 수 있습니다.
cannot-pass = 크기가 { $sizes }인 물고기가 있는 칸은 지나갈 수 없습니다.
meal = { $pos }에 있는 크기 { $fish }짜리 물고기
state = 시간 { $time }, 크기 { $size }, 먹은 수 { $eaten }
nearest-food = 가장 가까운 먹이는 { $pos }에 있고, 거리는 { $steps }칸입니다.
tied-food = 거리가 { $steps }칸으로 같은 먹이가 { $all }에 있습니다. { $reason } { $pos }의 물고기를 먹습니다.
time-so-far = 시간은 { $before } + { $steps } = { $time }초입니다.
eaten-so-far = 크기는 { $size }이고, 커지는 데 필요한 { $size }마리 중 { $eaten }마리를 먹었습니다.
grows = { $size }마리를 먹어 크기가 { $size }에서 { JOSA($grown, "이/가") } 됩니다. 먹은 수는 0부터 다시 셉니다.
food-is-walled-off = { $food }에 먹이가 남아 있지만, 더 큰 물고기에 막혀서 갈 수 없습니다.
sea-is-empty = 남은 물고기가 없습니다.
no-smaller-fish = 남은 물고기 중에 상어의 크기 { $size }보다 작은 것이 없습니다.
time-is-the-answer = 지금까지 걸린 시간이 답입니다.

from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
cells = [(y, x) for y in range(n) for x in range(n)]
shark = next((y, x) for y, x in cells if sea[y][x] == 9)
sea[shark[0]][shark[1]] = 0
#? nine-left-on-board:
body, eaten, answer = 2, 0, 0


def distances():
    dist = {shark: 0}
    q = deque([(*shark, 0)])
    while q:
        y, x, steps = q.popleft()
        for i, j in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            if 0 <= i < n and 0 <= j < n and sea[i][j] <= body and (i, j) not in dist:
                dist[i, j] = steps + 1
                #? other-equal-is-never-marked: if sea[i][j] < body: dist[i, j] = steps + 1
                q.append((i, j, steps + 1))
    return dist


while True:
    dist = distances()
    food = [(y, x) for y, x in cells if 0 < sea[y][x] < body]
    #? other-water-is-food: food = [(y, x) for y, x in cells if sea[y][x] < body and (y, x) != shark]
    #? size-six-is-no-fish: food = [(y, x) for y, x in cells if 0 < sea[y][x] < min(body, 6)]
    near = [cell for cell in food if cell in dist]
    #? other-one-search-for-each-fish: near = [cell for cell in food if cell in distances()]
    #? eats-walled-off-food: near = food; dist = {cell: dist.get(cell, 0) for cell in food}
    if not near:
    #? other-stops-at-walled-off-food: if not near or len(near) < len(food):
    #? other-takes-from-an-empty-list: if not food:
        break
        #? other-failed-search-adds-time: answer += max(dist.values()) if food else 0; break
        #? no-answer-without-food: answer = None if food else answer; break
    meal = min(near, key=dist.get)
    #? straight-line-choice: meal = min(near, key=lambda cell: abs(cell[0] - shark[0]) + abs(cell[1] - shark[1]))
    #? other-last-of-the-nearest: meal = min(reversed(near), key=dist.get)
    #? smallest-first: meal = min(near, key=lambda cell: (sea[cell[0]][cell[1]], dist[cell]))
    #? topmost-first: meal = min(near)
    answer += dist[meal]
    sea[meal[0]][meal[1]] = 0
    shark = meal
    #? other-debug-prints: shark = meal; print(meal, answer)
    #? never-moves:
    eaten += 1
    if eaten == body:
        body, eaten = body + 1, 0
        #? other-never-grows: eaten = 0
print(answer)

from collections import deque

n, m, fuel = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
taxi = tuple(int(v) - 1 for v in input().split())
people = {}
for i in range(m):
    a, b, c, d = (int(v) - 1 for v in input().split())
    people[a, b] = (c, d)
    #? destination-erases-start: people[a, b] = (c, d); people.pop((c, d), None)


def bfs(start):
#? sorts-destinations-apart: people = dict(zip(sorted(people), sorted(people.values())))
#? sorts-destinations-apart: def bfs(start):
    dist = {start: 0}
    q = deque([start])
    while q:
        x, y = q.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0 and (nx, ny) not in dist:
            #? other-passengers-block-the-way: if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0 and (nx, ny) not in dist and ((x, y) == start or (x, y) not in people):
                dist[nx, ny] = dist[x, y] + 1
                q.append((nx, ny))
    return dist


for _ in range(m):
    dist = bfs(taxi)
    #? other-one-search-for-each-passenger: dist = {p: bfs(p)[taxi] for p in bfs(taxi) if p in people}
    near = [p for p in dist if p in people]
    #? misses-own-cell: near = [p for p in dist if p in people and p != taxi]
    #? cut-off-is-nearest: near = list(people); dist = {p: dist.get(p, -1) for p in people}
    if not near:
    #? no-answer-without-passenger: if False:
        fuel = -1
        #? ignores-unreachable-passenger:
        break
    near.sort()
    #? first-found:
    #? column-first: near.sort(key=lambda p: (p[1], p[0]))
    #? input-order-ties: near = [p for p in people if p in near]
    #? ties-backwards: near.sort(reverse=True)
    start = min(near, key=dist.get)
    #? straight-line-choice: start = min(near, key=lambda p: abs(p[0] - taxi[0]) + abs(p[1] - taxi[1]))
    taxi = people.pop(start)
    ride = bfs(start).get(taxi, -1)
    #? ride-ignores-walls: ride = abs(start[0] - taxi[0]) + abs(start[1] - taxi[1])
    #? pays-for-no-way: ride = bfs(start).get(taxi, 9999)
    fuel -= dist[start]
    if fuel < 0 or ride == -1:
    #? ignores-unreachable-destination: if fuel < 0:
        fuel = -1
        break
    if fuel < ride:
    #? empty-tank-fails: if fuel <= ride:
    #? refuels-before-paying: if fuel <= 0:
    #? one-fuel-short: if fuel < ride - 1:
    #? prints-empty-tank: if fuel == 0: break
    #? prints-empty-tank: if fuel < ride:
        fuel = -1
        break
    fuel += ride
    #? refills-approach: fuel += ride + 2 * dist[start]
    #? other-ride-is-free: fuel += 2 * ride
print(fuel)

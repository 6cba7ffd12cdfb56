import sys

input = sys.stdin.readline
n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
x, y = next((i, j) for i in range(n) for j in range(n) if graph[i][j] == 9)
graph[x][y] = 0
#? nine-left-on-board, eats-the-nine:
size, count, answer = 2, 0, 0
#? eats-own-nine-first: size, count, answer = 2, 1, 0


def search():
    ring, seen, steps = [(x, y)], {(x, y)}, 0
    while ring:
        fish = [(a, b) for a, b in ring if 0 < graph[a][b] < size]
        #? eats-equal: fish = [(a, b) for a, b in ring if 0 < graph[a][b] <= size]
        #? nine-left-at-meals: fish = [(a, b) for a, b in ring if 0 < graph[a][b] < min(size, 7)]
        if fish:
            return min(fish), steps
            #? first-found: return fish[0], steps
            #? ties-backwards: return max(fish), steps
            #? column-first: return min(fish, key=lambda p: p[::-1]), steps
            #? smallest-wins-ties: return min(fish, key=lambda p: (graph[p[0]][p[1]], p)), steps
            #? straight-line-ties: return min(fish, key=lambda p: (abs(p[0] - x) + abs(p[1] - y), p)), steps
            #? grows-during-search: later = ring[ring.index(fish[0]):]
            #? grows-during-search: return min(p for p in later if 0 < graph[p[0]][p[1]] < size + (count + 1 == size)), steps
        last, ring, steps = ring, [], steps + 1
        for a, b in last:
            for i, j in ((a, b + 1), (a + 1, b), (a, b - 1), (a - 1, b)):
            #? missing-direction: for i, j in ((a, b + 1), (a + 1, b), (a, b + 1), (a - 1, b)):
                if not (0 <= i < n and 0 <= j < n) or (i, j) in seen:
                #? other-negative-index-wraps: if not (-1 <= i < n and 0 <= j < n) or (i, j) in seen:
                    continue
                if graph[i][j] <= size:
                #? eats-the-nine: if graph[i][j] <= size or graph[i][j] == 9:
                #? swims-through-bigger: if True:
                #? equal-is-wall: if graph[i][j] < size:
                    seen.add((i, j))
                    ring.append((i, j))


while found := search():
    (i, j), steps = found
    answer += steps
    #? straight-line-time: answer += abs(i - x) + abs(j - y)
    x, y = i, j
    count += 1
    #? grows-by-fish-size: count += graph[x][y]
    graph[x][y] = 0
    #? nine-left-at-meals: graph[x][y] = 9
    if count >= size:
    #? other-grows-one-meal-late: if count > size:
        count -= size
        #? count-not-reset:
        size += 1
print(answer)

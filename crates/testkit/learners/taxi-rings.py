import sys

n, m, fuel = map(int, input().split())
road = [input().split() for _ in range(n)]
taxi = tuple(int(v) - 1 for v in input().split())
rides = [[int(v) - 1 for v in input().split()] for _ in range(m)]
goals = {(a, b): (c, d) for a, b, c, d in rides}
waiting = set(goals)


def spread(ring, seen):
    following = []
    for y, x in ring:
        for cell in ((y, x - 1), (y - 1, x), (y, x + 1), (y + 1, x)):
            if 0 <= cell[0] < n and 0 <= cell[1] < n and road[cell[0]][cell[1]] == "0" and cell not in seen:
                seen.add(cell)
                following.append(cell)
    return following


def pick_up():
    if taxi in waiting:
        waiting.remove(taxi)
        #? own-cell-stays:
        return taxi, 0
    seen = {taxi}
    ring, found, steps = spread([taxi], seen), [], 0
    while ring:
        if found:
            waiting.remove(found[0])
            return found[0], steps
        steps += 1
        found = sorted(cell for cell in ring if cell in waiting)
        #? first-found: found = [cell for cell in ring if cell in waiting]
        #? no-column-tie-break: found = sorted((cell for cell in ring if cell in waiting), key=lambda cell: cell[0])
        ring = spread(ring, seen)
    if not found:
    #? other-empty-search-is-no-failure: if not found and steps > 0:
        return None, -1
    chosen = found[0] if found else min(waiting)
    waiting.remove(chosen)
    #? other-removed-only-if-a-ring-follows:
    return chosen, steps


def ride(start):
    ring, seen, steps = [start], {start}, 0
    while ring:
        if goals[start] in ring:
            return steps
            #? other-distances-one-short: return steps - 1
        ring, steps = spread(ring, seen), steps + 1
    return -1
    #? no-answer-without-route:


served = 0
while served < m:
    start, approach = pick_up()
    #? other-own-cell-hangs: start, approach = (taxi, 0) if taxi in waiting else pick_up()
    if start is None:
    #? other-own-cell-hangs: if approach == 0: continue
    #? other-own-cell-hangs: if start is None:
        print(-1)
        sys.exit()
    fuel -= approach
    if fuel < 0:
        print(-1)
        sys.exit()
        #? other-exit-code-when-dry-on-approach: sys.exit(1)
    length = ride(start)
    if length < 0 or fuel < length:
    #? empty-tank-fails: if length < 0 or fuel <= length:
        print(-1)
        sys.exit()
    fuel += length
    #? other-debug-prints: fuel += length; print(start, goals[start], fuel)
    taxi = goals[start]
    #? never-moves:
    served += 1
print(fuel)

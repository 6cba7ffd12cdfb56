import copy
import sys
#? other-missing-module: import sys, my_grid_tools; my_grid_tools.setup()

n, m = map(int, sys.stdin.readline().split())
board = [list(sys.stdin.readline().strip()) for _ in range(n)]
fewest = {}
routes = []


def find(mark):
    return next((y, x) for y in range(n) for x in range(m) if board[y][x] == mark)


def roll(marble, dy, dx):
    y, x = marble
    while board[y][x] != "O" and board[y + dy][x + dx] != "#":
    #? other-tilt-moves-one-cell: if board[y][x] != "O" and board[y + dy][x + dx] != "#":
        y, x = y + dy, x + dx
    return (y, x), abs(y - marble[0]) + abs(x - marble[1])


def dfs(red, blue, count):
    if count > 10:
    #? allows-eleven: if count > 11:
        return
    if fewest.get((red, blue), 99) <= count:
    #? other-no-memory-of-positions: saved = copy.deepcopy(board)
    #? other-no-memory-of-positions: if False:
    #? other-never-returns-by-a-shorter-way: if (red, blue) in fewest:
        return
    fewest[red, blue] = count
    for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        (r, red_steps), (b, blue_steps) = roll(red, dy, dx), roll(blue, dy, dx)
        if r == b and r != hole:
        #? other-pushed-back-out-of-the-hole: if r == b:
            if red_steps > blue_steps:
                r = (r[0] - dy, r[1] - dx)
            else:
                b = (b[0] - dy, b[1] - dx)
        if b == hole:
            continue
            #? other-blue-abandons-the-directions: break
        if r == hole:
            routes.append(count)
            #? other-debug-prints: routes.append(count); print("found", red, blue, count)
        else:
            dfs(r, b, count + 1)


def solve():
    dfs(find("R"), find("B"), 1)
    if routes:
        return min(routes)
        #? other-first-route-wins: return routes[0]
    return -1
    #? no-answer-without-way:


hole = find("O")
print(solve())

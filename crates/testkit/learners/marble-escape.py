from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
where = {board[i][j]: (i, j) for i in range(n) for j in range(m)}
hole = where["O"]


def move(ball, d, stop=None):
    steps = 0
    while board[ball[0] + d[0]][ball[1] + d[1]] != "#" and ball != hole:
    #? rolls-over-the-hole: while board[ball[0] + d[0]][ball[1] + d[1]] != "#":
        ahead = (ball[0] + d[0], ball[1] + d[1])
        if ahead == stop and stop != hole:
            break
        ball, steps = ahead, steps + 1
    return ball, steps


def keys(red, blue):
    return {(red, blue)}
    #? remembers-red-only: return {red}
    #? remembers-marbles-separately: return {("red", red), ("blue", blue)}
    #? cells-share-a-key: return {(red[0] * n + red[1], blue[0] * n + blue[1])}
    #? other-remembers-blue-only: return {blue}
    #? other-forgets-which-is-which: return {frozenset((red, blue))}


def solve():
    q = deque([(where["R"], where["B"], 0)])
    visited = set()
    while q:
        r, b, depth = q.popleft()
        visited |= keys(r, b)
        if depth == 10:
        #? allows-eleven: if depth > 10:
        #? stops-at-nine: if depth == 9:
        #? no-tilt-limit: if False:
            break
        for d in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        #? skips-blue-only-tilts: for d in [d for d in ((-1, 0), (1, 0), (0, -1), (0, 1)) if move(r, d, b)[1]]:
        #? missing-direction: for d in ((-1, 0), (1, 0), (0, -1)):
            red, red_steps = move(r, d)
            #? red-always-rolls-first: red, red_steps = move(r, d, b)
            blue, blue_steps = move(b, d)
            #? ignores-wall-between: blue, blue_steps = move(b, d)
            #? ignores-wall-between: lead = (r[0] - b[0]) * d[0] + (r[1] - b[1]) * d[1]
            #? ignores-wall-between: is_in_line = abs(lead) == abs(r[0] - b[0]) + abs(r[1] - b[1])
            #? ignores-wall-between: front, rear = (red, blue) if lead > 0 else (blue, red)
            #? ignores-wall-between: if is_in_line and rear != hole: red = blue = front; red_steps, blue_steps = 0, lead
            if blue == hole:
            #? both-sink-wins: if blue == hole and red != hole:
            #? plays-on-after-blue-sinks: if blue == red == hole and b != hole:
                continue
                #? blue-sink-ends-search: return -1
            if red == hole:
                return depth + 1
            if red == blue:
            #? marbles-overlap: if False:
                if red_steps > blue_steps:
                    red = (red[0] - d[0], red[1] - d[1])
                    #? rear-stops-short: red = (r[0] + blue_steps * d[0], r[1] + blue_steps * d[1])
                else:
                    blue = (blue[0] - d[0], blue[1] - d[1])
                    #? rear-stops-short: blue = (b[0] + red_steps * d[0], b[1] + red_steps * d[1])
            if not keys(red, blue) <= visited:
                q.append((red, blue, depth + 1))
    return -1


print(solve())

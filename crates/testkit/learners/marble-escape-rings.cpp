#include <cstdio>
#include <set>
#include <vector>
using namespace std;

struct Ball { int y, x; };
struct Pair { Ball red, blue; };
int n, m, dy[] = {0, 1, 0, -1}, dx[] = {-1, 0, 1, 0};
char board[12][12];
vector<vector<set<int>>> visited;

bool inHole(Ball ball) { return board[ball.y][ball.x] == 'O'; }

int roll(Ball& ball, int d) {
    int steps = 0;
    while (!inHole(ball) && board[ball.y + dy[d]][ball.x + dx[d]] != '#')
    //? other-tilt-moves-one-cell: if (!inHole(ball) && board[ball.y + dy[d]][ball.x + dx[d]] != '#')
        ball.y += dy[d], ball.x += dx[d], steps++;
    return steps;
}

bool isNew(Pair p) {
    return visited.at(p.red.y).at(p.red.x).insert(p.blue.y * 12 + p.blue.x).second;
    //? other-key-adds-row-and-column: return visited.at(p.red.y).at(p.red.x).insert(p.blue.y + p.blue.x).second;
}

int solve(Pair start) {
    vector<Pair> ring = {start};
    isNew(start);
    for (int count = 1; !ring.empty(); count++) {
        if (count > 10) return -1;
        //? other-cap-is-tested-after-expanding:
        vector<Pair> next;
        bool won = false;
        for (Pair now : ring) {
            for (int d = 0; d < 4; d++) {
            //? other-never-tilts-up: for (int d = 0; d < 3; d++) {
                Pair p = now;
                int red = roll(p.red, d), blue = roll(p.blue, d);
                bool together = p.red.y == p.blue.y && p.red.x == p.blue.x;
                if (together && !inHole(p.red)) {
                //? other-pushed-back-out-of-the-hole: if (together) {
                    Ball& rear = red > blue ? p.red : p.blue;
                    //? other-blue-always-steps-back: Ball& rear = p.blue;
                    rear.y -= dy[d], rear.x -= dx[d];
                }
                if (inHole(p.blue)) continue;
                //? other-blue-erases-the-win: if (inHole(p.blue)) { won = false; continue; }
                //? other-blue-first-then-red-wins: if (inHole(p.blue) && !(together && blue < red)) continue;
                if (inHole(p.red)) won = true;
                else if (isNew(p)) next.push_back(p);
                //? skips-blue-only-tilts: else if (red > 0 && isNew(p)) next.push_back(p);
            }
            //? other-cap-is-tested-after-expanding: }
            //? other-cap-is-tested-after-expanding: if (count > 10) return won ? count : -1;
        }
        if (won) return count;
        ring = next;
    }
    return -1;
    //? other-zero-when-the-search-runs-out: return 0;
}

int main() {
    Pair start = {};
    scanf("%d %d", &n, &m);
    visited.assign(n, vector<set<int>>(m));
    //? mixes-up-n-and-m: visited.assign(m, vector<set<int>>(n));
    for (int i = 0; i < n; i++) {
        scanf("%s", board[i]);
        for (int j = 0; j < m; j++) {
            if (board[i][j] == 'R') start.red = {i, j};
            if (board[i][j] == 'B') start.blue = {i, j};
        }
    }
    printf("%d\n", solve(start));
}

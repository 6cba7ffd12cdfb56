#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State { int ry, rx, by, bx, count; };
int n, m, dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};
string board[11];
bool seen[11][11][11][11], seenRed[11][11], seenBlue[11][11];

int roll(int& y, int& x, int d, int stopY = -1, int stopX = -1) {
    int moved = 0;
    while (board[y + dy[d]][x + dx[d]] != '#' && board[y][x] != 'O') {
        if (y + dy[d] == stopY && x + dx[d] == stopX && board[stopY][stopX] != 'O') break;
        y += dy[d], x += dx[d], moved++;
    }
    return moved;
}

bool mark(State s) {
    bool old = seen[s.ry][s.rx][s.by][s.bx];
    //? remembers-red-only: bool old = seenRed[s.ry][s.rx];
    //? remembers-marbles-separately: bool old = seenRed[s.ry][s.rx] && seenBlue[s.by][s.bx];
    seen[s.ry][s.rx][s.by][s.bx] = seenRed[s.ry][s.rx] = seenBlue[s.by][s.bx] = true;
    return !old;
}

int bfs(State start) {
    queue<State> q;
    q.push(start);
    mark(start);
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        if (now.count >= 10) break;
        //? allows-eleven: if (now.count > 10) break;
        //? stops-at-nine: if (now.count + 1 >= 10) break;
        //? no-tilt-limit:
        //? other-allows-fifteen: if (now.count >= 15) break;
        for (int d = 0; d < 4; d++) {
            State s = now;
            //? skips-blue-only-tilts: State s = now; if (board[s.ry + dy[d]][s.rx + dx[d]] == '#') continue;
            int red = roll(s.ry, s.rx, d), blue = roll(s.by, s.bx, d);
            //? red-always-rolls-first: int red = roll(s.ry, s.rx, d, s.by, s.bx), blue = roll(s.by, s.bx, d, s.ry, s.rx);
            bool redIn = board[s.ry][s.rx] == 'O', blueIn = board[s.by][s.bx] == 'O';
            s.count++;
            if (blueIn) continue;
            //? both-sink-wins: if (blueIn && !redIn) continue;
            //? blue-sink-ends-search: if (blueIn) return -1;
            //? plays-on-after-blue-sinks: if (blueIn && redIn && blue > 0) continue;
            if (redIn) return s.count;
            //? counts-one-less: if (redIn) return now.count;
            if (s.ry == s.by && s.rx == s.bx) {
            //? marbles-overlap: if (false) {
                if (red > blue) s.ry -= dy[d], s.rx -= dx[d];
                //? wrong-marble-steps-back: if (red < blue) s.ry -= dy[d], s.rx -= dx[d];
                else s.by -= dy[d], s.bx -= dx[d];
            }
            if (mark(s)) q.push(s);
        }
    }
    return -1;
}

int main() {
    State start{};
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> board[i];
        //? other-no-room-for-the-closing-zero: char row[10]; cin >> ws; cin.get(row, sizeof row); board[i] = row;
        for (int j = 0; j < m; j++) {
        //? other-looks-at-n-columns: for (int j = 0; j < min(n, m); j++) {
            if (board[i][j] == 'R') start.ry = i, start.rx = j;
            if (board[i][j] == 'B') start.by = i, start.bx = j;
        }
    }
    cout << (start.ry && start.by ? bfs(start) : -1) << endl;
}

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
using namespace std;

int n, sea[20][20], dist[20][20], y, x, shark = 2, eaten, seconds;
//? other-starts-at-size-one: int n, sea[20][20], dist[20][20], y, x, shark = 1, eaten, seconds;
int dy[] = {-1, 0, 0, 1}, dx[] = {0, -1, 1, 0};

bool eat() {
    int by = -1, bx = -1;
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    q.push({y, x});
    dist[y][x] = 0;
    while (!q.empty()) {
        int cy = q.front().first, cx = q.front().second;
        q.pop();
        bool food = sea[cy][cx] != 0 && sea[cy][cx] < shark;
        //? eats-equal: bool food = sea[cy][cx] != 0 && sea[cy][cx] <= shark;
        bool earlier = cy < by || (cy == by && cx < bx);
        //? first-found: bool earlier = false;
        //? column-first: bool earlier = cx < bx || (cx == bx && cy < by);
        //? no-column-tie-break: bool earlier = cy < by || (cy == by && cx > bx);
        if (food && (by < 0 || (dist[cy][cx] == dist[by][bx] && earlier))) by = cy, bx = cx;
        for (int d = 0; d < 4; d++) {
            int ny = cy + dy[d], nx = cx + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= n || dist[ny][nx] != -1) continue;
            if (sea[ny][nx] > shark) continue;
            //? eats-the-nine: if (sea[ny][nx] > shark && sea[ny][nx] != 9) continue;
            //? swims-through-bigger:
            //? equal-is-wall: if (sea[ny][nx] >= shark) continue;
            dist[ny][nx] = dist[cy][cx] + 1;
            q.push({ny, nx});
        }
    }
    if (by < 0) return false;
    seconds += dist[by][bx];
    //? straight-line-time: seconds += abs(by - y) + abs(bx - x);
    eaten++;
    //? grows-by-fish-size: eaten += sea[by][bx];
    if (eaten >= shark) shark++, eaten = 0;
    //? count-not-reset: if (eaten >= shark) shark++;
    //? other-stops-growing-at-six: if (eaten >= shark && shark < 6) shark++, eaten = 0;
    sea[by][bx] = 0;
    //? other-nine-moves-along: sea[y][x] = 0, sea[by][bx] = 9;
    y = by, x = bx;
    return true;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &sea[i][j]);
            if (sea[i][j] == 9) y = i, x = j, sea[i][j] = 0;
            //? nine-left-on-board, eats-the-nine: if (sea[i][j] == 9) y = i, x = j;
        }
    while (eat()) {}
    printf("%d\n", seconds);
}

#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Found { int d, r, c; };
int n, m, fuel, wall[22][22], who[22][22], dist[22][22], toR[405], toC[405];
int dr[4] = {-1, 0, 0, 1}, dc[4] = {0, -1, 1, 0};

vector<Found> bfs(int r, int c) {
    vector<Found> found;
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    q.push({r, c});
    dist[r][c] = 0;
    if (who[r][c] > 0) found.push_back({0, r, c});
    //? misses-own-cell:
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int ny = y + dr[k], nx = x + dc[k];
            if (ny < 1 || nx < 1 || ny > n || nx > n) continue;
            //? other-map-ends-at-nineteen: if (ny < 1 || nx < 1 || ny > n || nx > min(n, 19)) continue;
            if (wall[ny][nx] || dist[ny][nx] >= 0) continue;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
            if (who[ny][nx] > 0) found.push_back({dist[ny][nx], ny, nx});
        }
    }
    return found;
}

int drive(int r, int c) {
    for (int left = m; left > 0; left--) {
        vector<Found> found = bfs(r, c);
        if (found.empty()) return -1;
        //? ignores-unreachable-passenger: if (found.empty()) break;
        auto far = [&](Found f) { return f.d; };
        //? straight-line-choice: auto far = [&](Found f) { return abs(f.r - r) + abs(f.c - c); };
        auto tie = [&](Found f) { return f.r * 100 + f.c; };
        //? first-found: auto tie = [&](Found f) { return 0; };
        //? column-first: auto tie = [&](Found f) { return f.c * 100 + f.r; };
        //? input-order-ties: auto tie = [&](Found f) { return who[f.r][f.c]; };
        //? other-bottom-row-first: auto tie = [&](Found f) { return f.c - f.r * 100; };
        Found best = found[0];
        for (Found f : found)
            if (make_pair(far(f), tie(f)) < make_pair(far(best), tie(best))) best = f;
        int id = who[best.r][best.c];
        who[best.r][best.c] = 0;
        fuel -= best.d;
        if (fuel < 0) return -1;
        bfs(best.r, best.c);
        r = toR[id], c = toC[id];
        int ride = dist[r][c];
        if (ride < 0) return -1;
        //? ignores-unreachable-destination:
        fuel -= ride;
        if (fuel < 0) return -1;
        //? empty-tank-fails: if (fuel <= 0) return -1;
        //? refuels-before-paying:
        fuel += 2 * ride;
        //? refills-approach: fuel += 2 * (ride + best.d);
        //? other-tank-has-a-cap: fuel = min(fuel + 2 * ride, 500000);
    }
    return fuel;
}

int main() {
    int r, c;
    cin >> n >> m >> fuel;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> wall[i][j];
    cin >> r >> c;
    for (int i = 1; i <= m; i++) {
        int y, x;
        cin >> y >> x >> toR[i] >> toC[i];
        who[y][x] = i;
        //? destination-erases-start: who[y][x] = i, who[toR[i]][toC[i]] = -i;
    }
    cout << drive(r, c);
}

#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct Spot { int r, c, d; };
int N, sea[20][20], level = 2, meals, total;
int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
//? other-compares-the-row-before: int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
bool visited[20][20];
queue<Spot> q;
Spot shark;

bool inside(int r, int c) {
    return r >= 0 && c >= 0 && r < N && c < N;
    //? other-no-edge-check: return r >= 0 && c >= 0 && r <= N && c <= N && r < 20 && c < 20;
}

bool edible(int fish) {
    if (fish == 0) return false;
    //? other-water-is-food:
    if (fish > 6) return false;
    //? size-six-is-no-fish: if (fish >= 6) return false;
    return fish < level;
    //? eats-equal: return fish <= level;
}

bool hunt() {
    memset(visited, 0, sizeof visited);
    //? other-visited-is-not-cleared:
    q = {};
    //? other-queue-is-not-cleared:
    q.push({shark.r, shark.c, 0});
    visited[shark.r][shark.c] = true;
    Spot best = {N, N, 1000};
    //? other-far-food-is-not-seen: Spot best = {N, N, 2 * N};
    int farthest = 0;
    while (!q.empty() && q.front().d < best.d) {
        Spot now = q.front();
        q.pop();
        farthest = now.d;
        visited[now.r][now.c] = true;
        for (int k = 0; k < 4; k++) {
            Spot next = {now.r + dr[k], now.c + dc[k], now.d + 1};
            if (!inside(next.r, next.c) || visited[next.r][next.c]) continue;
            int fish = sea[next.r][next.c];
            if (fish > level) continue;
            //? swims-through-bigger:
            visited[next.r][next.c] = true;
            //? other-marked-as-seen-too-late:
            q.push(next);
            if (!edible(fish)) continue;
            if (next.d < best.d || next.r < best.r || (next.r == best.r && next.c < best.c)) best = next;
            //? first-found: if (next.d < best.d || best.r == N) best = next;
            //? other-compares-the-cell-before: if (next.d < best.d || now.r < best.r || (now.r == best.r && now.c < best.c)) best = next;
            //? other-compares-the-row-before: if (next.d < best.d || now.r < best.r || (next.r == best.r && next.c < best.c)) best = next;
            //? other-row-and-column-both-smaller: if (next.d < best.d || (next.r <= best.r && next.c <= best.c)) best = next;
        }
    }
    if (best.r == N && best.c == N) return false;
    //? other-failed-search-adds-time: if (best.r == N && best.c == N) { for (auto& row : sea) for (int fish : row) if (edible(fish)) return total += farthest, false; return false; }
    total += best.d;
    sea[best.r][best.c] = 0;
    shark = best;
    //? other-shark-never-moves:
    if (++meals == level) level++, meals = 0;
    //? other-never-grows: ++meals;
    //? other-grows-every-two-meals: if (++meals == 2) level++, meals = 0;
    return true;
}

int main() {
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            cin >> sea[i][j];
            if (sea[i][j] == 9) shark = {i, j, 0};
        }
    sea[shark.r][shark.c] = 0;
    //? nine-left-on-board:
    for (volatile bool fed = true; fed;) fed = hunt();
    cout << total << '\n';
}

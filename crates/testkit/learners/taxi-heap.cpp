#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
#include <set>
using namespace std;

const int WALL = 1, TAXI = 1000;
//? other-taxi-mark-is-a-passengers-number: const int WALL = 1, TAXI = 100;
struct Node { int d, r, c; };
int N, M, oil, city[22][22], dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
bool visited[22][22];
set<int> goals[22][22];

bool operator<(const Node& a, const Node& b) {
    if (a.d != b.d) return a.d > b.d;
    if (a.r != b.r) return a.r > b.r;
    //? other-row-or-column-is-smaller: if (a.r > b.r) return true;
    return a.c > b.c;
    //? other-compares-a-column-with-itself: return a.c > a.c;
}

void fail() {
    printf("-1");
    exit(0);
    //? other-exit-code-after-minus-one: exit(1);
}

// With id 0 it looks for any passenger, and otherwise for that one's destination.
Node search(int r, int c, int id) {
    memset(visited, 0, sizeof visited);
    priority_queue<Node> pq;
    pq.push({0, r, c});
    visited[r][c] = true;
    while (!pq.empty()) {
        Node now = pq.top();
        pq.pop();
        int mark = city[now.r][now.c];
        if (id == 0 && mark > WALL && mark != TAXI) return now;
        //? misses-own-cell: if (id == 0 && now.d > 0 && mark > WALL && mark != TAXI) return now;
        if (id != 0 && goals[now.r][now.c].count(id)) return now;
        for (int k = 0; k < 4; k++) {
            int nr = now.r + dr[k], nc = now.c + dc[k];
            if (nr < 1 || nr > N || nc < 1 || nc > N || visited[nr][nc]) continue;
            if (city[nr][nc] == WALL) continue;
            //? other-ride-ignores-walls: if (id == 0 && city[nr][nc] == WALL) continue;
            visited[nr][nc] = true;
            pq.push({now.d + 1, nr, nc});
        }
    }
    return {-1, r, c};
}

int main() {
    int r, c;
    scanf("%d %d %d", &N, &M, &oil);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) scanf("%d", &city[i][j]);
    scanf("%d %d", &r, &c);
    for (int i = 0; i < M; i++) {
        int a, b, y, x;
        scanf("%d %d %d %d", &a, &b, &y, &x);
        city[a][b] = i + 2;
        //? other-start-erases-destination: city[a][b] = i + 2, goals[a][b].clear();
        goals[y][x].insert(i + 2);
        //? one-destination-per-cell: goals[y][x] = {i + 2};
    }
    if (city[r][c] == 0) city[r][c] = TAXI;
    //? other-taxi-erases-destination: if (city[r][c] == 0) city[r][c] = TAXI, goals[r][c].clear();
    //? other-taxi-erases-passenger-at-start: city[r][c] = TAXI;
    for (int i = 0; i < M; i++) {
        Node guest = search(r, c, 0);
        if (guest.d < 0) fail();
        oil -= guest.d;
        if (oil < 0) fail();
        //? other-prints-the-negative-fuel: if (oil < 0) { printf("%d", oil); return 0; }
        int id = city[guest.r][guest.c];
        city[guest.r][guest.c] = 0;
        //? other-served-passenger-stays:
        Node goal = search(guest.r, guest.c, id);
        //? other-passenger-is-forgotten: Node goal = search(r, c, id);
        if (goal.d < 0) fail();
        if (oil < goal.d) fail();
        //? empty-tank-fails: if (oil <= goal.d) fail();
        oil += goal.d;
        goals[goal.r][goal.c].erase(id);
        //? other-delivery-clears-the-cell: goals[goal.r][goal.c].clear();
        if (city[r][c] == TAXI) city[r][c] = 0;
        r = goal.r, c = goal.c;
        //? never-moves:
        if (city[r][c] == 0) city[r][c] = TAXI;
        //? other-taxi-erases-passenger-later: city[r][c] = TAXI;
    }
    printf("%d", oil);
}

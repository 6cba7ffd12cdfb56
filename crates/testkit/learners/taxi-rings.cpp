#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

typedef pair<int, int> Cell;
int n, m, fuel, road[20][20], guest[20][20], dy[] = {0, -1, 0, 1}, dx[] = {-1, 0, 1, 0};
Cell taxi, from[401], to[401];
volatile int served;

vector<Cell> spread(const vector<Cell>& ring, vector<vector<bool>>& seen) {
    vector<Cell> next;
    for (Cell cell : ring)
        for (int d = 0; d < 4; d++) {
            int y = cell.first + dy[d], x = cell.second + dx[d];
            if (y < 0 || x < 0 || y >= n || x >= n || road[y][x] || seen[y][x]) continue;
            seen[y][x] = true;
            next.push_back({y, x});
        }
    return next;
}

// Sets id to the nearest passenger, takes them off the map, and returns the distance.
int pickUp(int& id) {
    if (guest[taxi.first][taxi.second]) {
        id = guest[taxi.first][taxi.second];
        guest[taxi.first][taxi.second] = 0;
        //? own-cell-stays:
        return 0;
    }
    vector<vector<bool>> seen(n, vector<bool>(n));
    seen[taxi.first][taxi.second] = true;
    vector<Cell> found, ring = spread({taxi}, seen);
    int steps = 0;
    while (!ring.empty()) {
        if (!found.empty()) {
            guest[found[0].first][found[0].second] = 0;
            return steps;
        }
        steps++;
        for (Cell cell : ring)
            if (guest[cell.first][cell.second]) found.push_back(cell);
        sort(found.begin(), found.end());
        //? first-found:
        //? no-column-tie-break: stable_sort(found.begin(), found.end(), [](Cell a, Cell b) { return a.first < b.first; });
        if (!found.empty()) id = guest[found[0].first][found[0].second];
        ring = spread(ring, seen);
    }
    if (found.empty()) return -1;
    //? other-empty-search-is-no-failure: if (found.empty() && steps > 0) return -1;
    guest[from[id].first][from[id].second] = 0;
    //? other-removed-only-if-a-ring-follows:
    return steps;
}

int ride(Cell start, Cell goal) {
    vector<vector<bool>> seen(n, vector<bool>(n));
    seen[start.first][start.second] = true;
    vector<Cell> ring = {start};
    for (int steps = 0; !ring.empty(); steps++) {
    //? other-gives-up-after-two-n-steps: for (int steps = 0; steps <= 2 * n; steps++) {
    //? other-searches-for-ever: for (volatile int steps = 0;; steps = (steps + 1) % 1000) {
        if (count(ring.begin(), ring.end(), goal)) return steps;
        //? other-distances-one-short: if (count(ring.begin(), ring.end(), goal)) return steps - 1;
        ring = spread(ring, seen);
    }
    return -1;
}

int main() {
    cin >> n >> m >> fuel;
    //? other-fuel-is-a-short: short tank; cin >> n >> m >> tank; cin.clear(); fuel = tank;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> road[i][j];
    cin >> taxi.first >> taxi.second;
    taxi.first--, taxi.second--;
    for (int i = 1; i <= m; i++) {
        int a, b, c, d;
        cin >> a >> b >> c >> d;
        from[i] = {a - 1, b - 1}, to[i] = {c - 1, d - 1};
        guest[a - 1][b - 1] = i;
    }
    while (served < m) {
        int id = 1, approach = pickUp(id);
        if (approach < 0) return cout << -1, 0;
        //? other-waits-for-an-unreachable-passenger: if (approach < 0) continue;
        taxi = from[id];
        //? other-own-cell-hangs: if (approach == 0) { guest[taxi.first][taxi.second] = id; continue; } taxi = from[id];
        fuel -= approach;
        if (fuel < 0) return cout << -1, 0;
        //? other-exit-code-when-dry-on-approach: if (fuel < 0) return cout << -1, 1;
        int length = ride(taxi, to[id]);
        if (length < 0) return cout << -1, 0;
        //? ignores-unreachable-destination:
        if (fuel < length) return cout << -1, 0;
        //? empty-tank-fails: if (fuel <= length) return cout << -1, 0;
        //? other-allows-one-step-on-an-empty-tank: if (fuel + 1 < length) return cout << -1, 0;
        fuel += length;
        taxi = to[id];
        served = served + 1;
        //? other-debug-prints: served = served + 1, cout << "served " << id << ", fuel " << fuel << endl;
    }
    cout << fuel;
}

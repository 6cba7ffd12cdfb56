#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <map>
#include <vector>
using namespace std;

typedef pair<int, int> Cell;
int n, sea[20][20], body = 2, eaten, answer;
Cell shark;

map<Cell, int> distances() {
    map<Cell, int> dist = {{shark, 0}};
    deque<pair<Cell, int>> q = {{shark, 0}};
    for (; !q.empty(); q.pop_front()) {
        int y = q[0].first.first, x = q[0].first.second, steps = q[0].second + 1;
        for (Cell next : {Cell(y + 1, x), Cell(y, x + 1), Cell(y - 1, x), Cell(y, x - 1)}) {
            if (min(next.first, next.second) < 0 || max(next.first, next.second) >= n) continue;
            int fish = sea[next.first][next.second];
            if (fish > body || dist.count(next)) continue;
            //? equal-is-wall: if (fish >= body || dist.count(next)) continue;
            dist[next] = steps;
            //? other-equal-is-never-marked: if (fish < body) dist[next] = steps;
            q.push_back({next, steps});
        }
    }
    return dist;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &sea[i / n][i % n]);
        if (sea[i / n][i % n] == 9) shark = {i / n, i % n}, sea[i / n][i % n] = 0;
        //? nine-left-on-board: if (sea[i / n][i % n] == 9) shark = {i / n, i % n};
    }
    while (true) {
        map<Cell, int> dist = distances();
        vector<pair<int, Cell>> food;
        for (int i = 0; i < n * n; i++) {
            Cell cell = {i / n, i % n};
            int fish = sea[cell.first][cell.second];
            if (fish == 0 || fish >= body) continue;
            //? size-six-is-no-fish: if (fish == 0 || fish >= body || fish >= 6) continue;
            bool reached = dist.count(cell);
            //? other-one-search-for-each-fish: dist = distances(); bool reached = dist.count(cell);
            if (!reached) continue;
            //? other-stops-at-walled-off-food: if (!reached) { food.clear(); break; }
            //? other-walled-off-food-costs-nothing:
            food.push_back({dist[cell], cell});
            //? straight-line-choice: food.push_back({abs(cell.first - shark.first) + abs(cell.second - shark.second), cell});
        }
        if (food.empty()) break;
        Cell meal = min_element(food.begin(), food.end())->second;
        //? other-last-of-the-nearest: Cell meal = min_element(food.begin(), food.end(), [](auto a, auto b) { return a.first <= b.first; })->second;
        answer += dist[meal];
        //? straight-line-time: answer += abs(meal.first - shark.first) + abs(meal.second - shark.second);
        sea[meal.first][meal.second] = 0;
        shark = meal;
        //? other-debug-prints: shark = meal, printf("eat %d %d\n", meal.first, meal.second);
        if (++eaten == body) body++, eaten = 0;
    }
    printf("%d\n", answer);
    //? other-minus-one-without-food: printf("%d\n", answer ? answer : -1);
}

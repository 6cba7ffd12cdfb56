#include <iostream>
#include <map>
#include <vector>
using namespace std;

typedef vector<vector<char>> Board;
int N, M, best = 99, dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
map<Board, int> fewest;

// Moves each marble a cell at a time, until neither can move.
void tilt(Board& board, int d, bool& redIn, bool& blueIn) {
    for (bool moved = true; moved;) {
        moved = false;
        for (int y = 1; y < N - 1; y++)
            for (int x = 1; x < M - 1; x++) {
                char marble = board[y][x], &ahead = board[y + dy[d]][x + dx[d]];
                if ((marble != 'R' && marble != 'B') || (ahead != '.' && ahead != 'O')) continue;
                board[y][x] = '.';
                moved = true;
                if (ahead == '.') ahead = marble;
                else (marble == 'R' ? redIn : blueIn) = true;
                if (redIn && blueIn) return;
                //? other-tilt-ends-when-red-drops: if (redIn) return;
            }
    }
}

void dfs(const Board& board, int count) {
    if (count > 10) return;
    //? stops-at-nine: if (count >= 10) return;
    //? other-no-memory-of-positions: if (count > 11) return;
    if (fewest.count(board) && fewest[board] <= count) return;
    //? other-no-memory-of-positions:
    //? other-never-returns-by-a-shorter-way: if (fewest.count(board)) return;
    fewest[board] = count;
    //? other-no-memory-of-positions:
    for (int d = 0; d < 4; d++) {
        Board next = board;
        bool redIn = false, blueIn = false;
        tilt(next, d, redIn, blueIn);
        if (blueIn) continue;
        //? other-blue-abandons-the-directions: if (blueIn) return;
        //? plays-on-after-blue-sinks: if (blueIn && redIn) continue;
        if (redIn) {
            best = min(best, count);
            //? other-first-route-wins: if (best == 99) best = count;
            //? other-last-route-wins: best = count;
            return;
        }
        dfs(next, count + 1);
    }
}

int main() {
    cin >> N >> M;
    Board board(N, vector<char>(M));
    for (auto& row : board)
        for (char& cell : row) cin >> cell;
    dfs(board, 1);
    cout << (best > 10 ? -1 : best) << endl;
    //? other-never-prints-minus-one: cout << best << endl;
}

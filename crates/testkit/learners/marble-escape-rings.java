import java.util.*;

public class Main {
    static char[][] board;
    static boolean[][][][] visited;
    static int[] dy = {1, 0, -1, 0}, dx = {0, -1, 0, 1};

    // Where the marble stops, and how far it rolled.
    static int[] roll(int y, int x, int d) {
        int steps = 0;
        for (; board[y][x] != 'O' && board[y + dy[d]][x + dx[d]] != '#'; steps++) {
        //? other-tilt-moves-one-cell: for (; steps < 1 && board[y][x] != 'O' && board[y + dy[d]][x + dx[d]] != '#'; steps++) {
            y += dy[d];
            x += dx[d];
        }
        return new int[] {y, x, steps};
    }

    static int solve(int[] start) {
        List<int[]> ring = Arrays.asList(start);
        for (int count = 1; !ring.isEmpty(); count++) {
            if (count > 10) break;
            //? other-cap-is-tested-after-expanding:
            List<int[]> next = new ArrayList<>();
            boolean won = false;
            for (int[] now : ring) {
                for (int d = 0; d < 4; d++) {
                    int[] red = roll(now[0], now[1], d), blue = roll(now[2], now[3], d);
                    if (red[0] == blue[0] && red[1] == blue[1] && board[red[0]][red[1]] != 'O') {
                    //? other-pushed-back-out-of-the-hole: if (red[0] == blue[0] && red[1] == blue[1]) {
                        int[] rear = red[2] > blue[2] ? red : blue;
                        //? other-blue-always-steps-back: int[] rear = blue;
                        rear[0] -= dy[d];
                        rear[1] -= dx[d];
                    }
                    if (board[blue[0]][blue[1]] == 'O') continue;
                    //? other-blue-erases-the-win: if (board[blue[0]][blue[1]] == 'O') { won = false; continue; }
                    //? other-blue-abandons-the-directions: if (board[blue[0]][blue[1]] == 'O') break;
                    if (board[red[0]][red[1]] == 'O') won = true;
                    if (visited[red[0]][red[1]][blue[0]][blue[1]] || board[red[0]][red[1]] == 'O') continue;
                    visited[red[0]][red[1]][blue[0]][blue[1]] = true;
                    next.add(new int[] {red[0], red[1], blue[0], blue[1]});
                }
                //? other-cap-is-tested-after-expanding: }
                //? other-cap-is-tested-after-expanding: if (count > 10) return won ? count : -1;
            }
            if (won) return count;
            ring = next;
        }
        return -1;
        //? other-never-prints-minus-one: return 0;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int[] start = new int[4];
        board = new char[n][];
        visited = new boolean[n][m][n][m];
        //? mixes-up-n-and-m: visited = new boolean[m][n][m][n];
        for (int i = 0; i < n; i++) {
            board[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) {
                int marble = "R.B".indexOf(board[i][j]);
                if (marble != 0 && marble != 2) continue;
                start[marble] = i;
                start[marble + 1] = j;
            }
        }
        System.out.println(solve(start));
    }
}

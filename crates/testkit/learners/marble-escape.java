import java.io.*;
import java.util.*;

public class Main {
    static String board = "";
    static int hole;
    static boolean[][] visited = new boolean[100][100];
    //? other-table-is-too-small: static boolean[][] visited = new boolean[64][64];
    static boolean[] redVisited = new boolean[100], blueVisited = new boolean[100];

    static int move(int at, int step, int other) {
        while (at != hole && board.charAt(at + step) != '#') {
            if (at + step == other && other != hole) break;
            //? marbles-overlap:
            at += step;
        }
        return at;
    }

    static int bfs(int cols) {
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {board.indexOf('R'), board.indexOf('B'), 1});
        while (!queue.isEmpty()) {
            int[] now = queue.pollFirst();
            //? other-depth-first: int[] now = queue.pollLast();
            if (now[2] > 10) continue;
            //? allows-eleven: if (now[2] > 11) continue;
            //? stops-at-nine: if (now[2] >= 10) continue;
            //? no-tilt-limit:
            for (int step : new int[] {-cols, 1, cols, -1}) {
                int red = now[0], blue = now[1];
                if ((red - blue) * step > 0) {
                //? red-always-rolls-first: if (true) {
                    red = move(red, step, blue);
                    blue = move(blue, step, red);
                } else {
                    blue = move(blue, step, red);
                    red = move(red, step, blue);
                }
                boolean lost = blue == hole;
                //? both-sink-wins: boolean lost = blue == hole && red != hole;
                //? plays-on-after-blue-sinks: boolean lost = blue == hole && red == hole && now[1] != hole;
                if (lost) continue;
                //? blue-sink-ends-search: if (lost) return -1;
                if (red == hole) return now[2];
                if (red == now[0] && blue == now[1]) continue;
                //? skips-blue-only-tilts: if (red == now[0]) continue;
                //? other-skips-red-only-tilts: if (blue == now[1]) continue;
                if (visited[red][blue]) continue;
                //? remembers-red-only: if (redVisited[red]) continue;
                //? remembers-marbles-separately: if (redVisited[red] && blueVisited[blue]) continue;
                visited[red][blue] = redVisited[red] = blueVisited[blue] = true;
                queue.add(new int[] {red, blue, now[2] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        for (int i = 0; i < n; i++) board += br.readLine();
        hole = board.indexOf('O');
        System.out.println(bfs(m));
    }
}

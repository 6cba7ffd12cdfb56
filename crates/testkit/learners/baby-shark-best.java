import java.io.*;
import java.util.*;

public class Main {
    static int N, level = 2, meals, total;
    static int[][] sea;
    static boolean[][] visited;
    static int[] shark, dr = {-1, 0, 0, 1}, dc = {0, -1, 1, 0};
    static Queue<int[]> q = new LinkedList<>();

    static boolean edible(int fish) {
        if (fish < 1 || fish > 6) return false;
        //? size-six-is-no-fish: if (fish < 1 || fish >= 6) return false;
        return fish < level;
    }

    static boolean hunt() {
        visited = new boolean[N][N];
        //? other-visited-is-not-cleared: if (visited == null) visited = new boolean[N][N];
        q.clear();
        //? other-queue-is-not-cleared:
        q.add(new int[] {shark[0], shark[1], 0});
        visited[shark[0]][shark[1]] = true;
        int[] best = {N, N, Integer.MAX_VALUE};
        while (!q.isEmpty() && q.peek()[2] < best[2]) {
            int[] now = q.poll();
            visited[now[0]][now[1]] = true;
            //? other-equal-is-never-marked: if (sea[now[0]][now[1]] != level) visited[now[0]][now[1]] = true;
            for (int k = 0; k < 4; k++) {
                int r = now[0] + dr[k], c = now[1] + dc[k], d = now[2] + 1;
                if (r < 0 || c < 0 || r >= N || c >= N) continue;
                //? other-no-edge-check: if (r < 0 || c < 0 || r > N || c > N) continue;
                if (visited[r][c] || sea[r][c] > level) continue;
                //? swims-through-bigger: if (visited[r][c]) continue;
                visited[r][c] = true;
                //? other-marked-as-seen-too-late:
                //? other-equal-is-never-marked: if (sea[r][c] != level) visited[r][c] = true;
                q.add(new int[] {r, c, d});
                if (!edible(sea[r][c])) continue;
                if (d < best[2] || r < best[0] || (r == best[0] && c < best[1])) best = new int[] {r, c, d};
                //? other-compares-the-row-before: if (d < best[2] || now[0] < best[0] || (r == best[0] && c < best[1])) best = new int[] {r, c, d};
                //? other-compares-the-cell-before: if (d < best[2] || now[0] < best[0] || (now[0] == best[0] && now[1] < best[1])) best = new int[] {r, c, d};
            }
        }
        if (best[0] == N) return false;
        total += best[2];
        sea[best[0]][best[1]] = 0;
        shark = best;
        if (++meals < level) return true;
        //? other-grows-every-two-meals: if (++meals < 2) return true;
        level++;
        meals = 0;
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        sea = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                sea[i][j] = Integer.parseInt(st.nextToken());
                if (sea[i][j] == 9) shark = new int[] {i, j};
            }
        }
        sea[shark[0]][shark[1]] = 0;
        //? nine-left-on-board:
        while (hunt()) {}
        System.out.println(total);
    }
}

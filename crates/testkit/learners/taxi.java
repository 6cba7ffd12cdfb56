import java.io.*;
import java.util.*;

public class Main {
    static int n, m, fuel;
    static int[][] map, goal;
    static int[] dx = {0, 1, 0, -1}, dy = {1, 0, -1, 0};
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Every cell in reach as {x, y, distance}, in the order of the queue.
    static List<int[]> bfs(int x, int y) {
        boolean[][] seen = new boolean[n][n];
        List<int[]> queue = new ArrayList<>();
        queue.add(new int[] {x, y, 0});
        seen[x][y] = true;
        for (int head = 0; head < queue.size(); head++) {
            int[] now = queue.get(head);
            for (int d = 0; d < 4; d++) {
                int nx = now[0] + dx[d], ny = now[1] + dy[d];
                if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
                if (seen[nx][ny] || map[nx][ny] == 1) continue;
                seen[nx][ny] = true;
                queue.add(new int[] {nx, ny, now[2] + 1});
            }
        }
        return queue;
    }

    static int drive(int[] taxi) {
        for (int done = 0; done < m; done++) {
            int[] from = taxi;
            List<int[]> people = bfs(from[0], from[1]);
            people.removeIf(p -> map[p[0]][p[1]] < 2);
            //? misses-own-cell: people.removeIf(p -> p[2] == 0 || map[p[0]][p[1]] < 2);
            if (people.isEmpty()) return -1;
            //? ignores-unreachable-passenger: if (people.isEmpty()) return fuel;
            //? other-takes-from-an-empty-list:
            Comparator<int[]> order = Comparator.comparingInt(p -> p[2]);
            //? straight-line-choice: Comparator<int[]> order = Comparator.comparingInt(p -> Math.abs(p[0] - from[0]) + Math.abs(p[1] - from[1]));
            order = order.thenComparingInt(p -> p[0]).thenComparingInt(p -> p[1]);
            //? first-found:
            //? column-first: order = order.thenComparingInt(p -> p[1]).thenComparingInt(p -> p[0]);
            //? input-order-ties: order = order.thenComparingInt(p -> map[p[0]][p[1]]);
            //? no-column-tie-break: order = order.thenComparingInt(p -> p[0]);
            people.sort(order);
            int[] person = people.get(0);
            taxi = goal[map[person[0]][person[1]] - 2];
            map[person[0]][person[1]] = 0;
            if (fuel < person[2]) return -1;
            int ride = -1;
            for (int[] p : bfs(person[0], person[1])) if (p[0] == taxi[0] && p[1] == taxi[1]) ride = p[2];
            if (ride == -1) return -1;
            //? ignores-unreachable-destination: if (ride == -1) ride = 0;
            //? no-way-overflows: if (ride == -1) ride = Integer.MAX_VALUE;
            if (fuel < person[2] + ride) return -1;
            //? empty-tank-fails: if (fuel <= person[2] + ride) return -1;
            //? refuels-before-paying:
            fuel += ride - person[2];
            //? refills-approach: fuel += ride + person[2];
        }
        return fuel;
    }

    public static void main(String[] args) throws IOException {
        n = next();
        m = next();
        fuel = next();
        map = new int[n][n];
        goal = new int[m][];
        //? other-room-for-n-passengers: goal = new int[n][];
        for (int[] row : map) for (int j = 0; j < n; j++) row[j] = next();
        int[] taxi = {next() - 1, next() - 1};
        for (int i = 0; i < m; i++) {
            map[next() - 1][next() - 1] = i + 2;
            goal[i] = new int[] {next() - 1, next() - 1};
            //? destination-erases-start: goal[i] = new int[] {next() - 1, next() - 1}; map[goal[i][0]][goal[i][1]] = -i - 2;
        }
        System.out.println(drive(taxi));
    }
}

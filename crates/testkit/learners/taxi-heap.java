import java.util.*;

public class Main {
    static final int WALL = 1, TAXI = 1000;
    //? other-taxi-mark-is-a-passengers-number: static final int WALL = 1, TAXI = 100;
    static int N, M, oil;
    static int[][] city;
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    static Map<Integer, Set<Integer>> goals = new HashMap<>();

    static class Node implements Comparable<Node> {
        int d, r, c;

        Node(int d, int r, int c) {
            this.d = d;
            this.r = r;
            this.c = c;
        }

        public int compareTo(Node o) {
            if (d != o.d) return d - o.d;
            if (r != o.r) return r - o.r;
            //? other-row-or-column-is-smaller: if (r < o.r) return -1;
            return c - o.c;
            //? other-compares-a-column-with-itself: return c - c;
        }
    }

    static Set<Integer> goalsAt(int r, int c) {
        return goals.computeIfAbsent(r * 100 + c, key -> new HashSet<>());
    }

    static void fail() {
        System.out.println(-1);
        System.exit(0);
        //? other-exit-code-after-minus-one: System.exit(1);
    }

    // With id 0 it looks for any passenger, and otherwise for that one's destination.
    static Node search(int r, int c, int id) {
        boolean[][] visited = new boolean[N + 1][N + 1];
        PriorityQueue<Node> pq = new PriorityQueue<>();
        pq.add(new Node(0, r, c));
        visited[r][c] = true;
        while (!pq.isEmpty()) {
            Node now = pq.poll();
            int mark = city[now.r][now.c];
            if (id == 0 && mark > WALL && mark != TAXI) return now;
            if (id != 0 && goalsAt(now.r, now.c).contains(id)) return now;
            for (int k = 0; k < 4; k++) {
                int nr = now.r + dr[k], nc = now.c + dc[k];
                if (nr < 1 || nr > N || nc < 1 || nc > N) continue;
                if (visited[nr][nc] || city[nr][nc] == WALL) continue;
                visited[nr][nc] = true;
                pq.add(new Node(now.d + 1, nr, nc));
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        oil = sc.nextInt();
        city = new int[N + 1][N + 1];
        for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) city[i][j] = sc.nextInt();
        int r = sc.nextInt(), c = sc.nextInt();
        for (int i = 0; i < M; i++) {
            int a = sc.nextInt(), b = sc.nextInt(), y = sc.nextInt(), x = sc.nextInt();
            city[a][b] = i + 2;
            //? other-start-erases-destination: city[a][b] = i + 2; goalsAt(a, b).clear();
            goalsAt(y, x).add(i + 2);
            //? one-destination-per-cell: goalsAt(y, x).clear(); goalsAt(y, x).add(i + 2);
        }
        if (city[r][c] == 0) city[r][c] = TAXI;
        //? other-taxi-erases-destination: if (city[r][c] == 0) { city[r][c] = TAXI; goalsAt(r, c).clear(); }
        while (M-- > 0) {
            Node guest = search(r, c, 0);
            if (guest == null) fail();
            int id = city[guest.r][guest.c];
            city[guest.r][guest.c] = 0;
            //? other-served-passenger-stays:
            Node goal = search(guest.r, guest.c, id);
            if (goal == null) fail();
            //? no-answer-without-route:
            if (oil < guest.d + goal.d) fail();
            //? empty-tank-fails: if (oil <= guest.d + goal.d) fail();
            oil += goal.d - guest.d;
            if (city[r][c] == TAXI) city[r][c] = 0;
            r = goal.r;
            c = goal.c;
            if (city[r][c] == 0) city[r][c] = TAXI;
            //? other-taxi-erases-passenger-later: city[r][c] = TAXI;
        }
        System.out.println(oil);
    }
}

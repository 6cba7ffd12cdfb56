import java.util.*;

public class Main {
    static class Node {
        int r, c, d, turn;

        Node(int r, int c, int d, int turn) {
            this.r = r;
            this.c = c;
            this.d = d;
            this.turn = turn;
        }
    }

    static int n, size = 2;
    static int[][] map;
    static int[][] dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    static int compare(Node a, Node b) {
        if (a.d != b.d) return a.d - b.d;
        return a.r != b.r ? a.r - b.r : a.c - b.c;
        //? first-found: return a.turn - b.turn;
        //? column-first: return a.c != b.c ? a.c - b.c : a.r - b.r;
        //? no-column-tie-break: return a.r != b.r ? a.r - b.r : a.turn - b.turn;
    }

    static Node find(int r, int c) {
        PriorityQueue<Node> queue = new PriorityQueue<>(Main::compare);
        boolean[][] visited = new boolean[n][n];
        int turn = 0;
        queue.add(new Node(r, c, 0, turn++));
        visited[r][c] = true;
        while (!queue.isEmpty()) {
            Node now = queue.poll();
            if (map[now.r][now.c] > 0 && map[now.r][now.c] < size) return now;
            //? eats-equal: if (map[now.r][now.c] > 0 && map[now.r][now.c] <= size) return now;
            for (int[] dir : dirs) {
                int nr = now.r + dir[0], nc = now.c + dir[1];
                if (nr < 0 || nc < 0 || nr >= n || nc >= n || visited[nr][nc]) continue;
                if (map[nr][nc] > size) continue;
                //? eats-the-nine: if (map[nr][nc] != 9 && map[nr][nc] > size) continue;
                //? swims-through-bigger:
                //? equal-is-wall: if (map[nr][nc] >= size) continue;
                visited[nr][nc] = true;
                queue.add(new Node(nr, nc, now.d + 1, turn++));
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new int[n][n];
        int r = 0, c = 0, time = 0;
        int[] eaten = new int[100];
        //? other-room-for-size-nine: int[] eaten = new int[10];
        for (int i = 0; i < n * n; i++) {
            map[i / n][i % n] = sc.nextInt();
            if (map[i / n][i % n] == 9) {
                r = i / n;
                c = i % n;
            }
        }
        map[r][c] = 0;
        //? nine-left-on-board, eats-the-nine:
        for (Node fish; (fish = find(r, c)) != null; r = fish.r, c = fish.c) {
            time += fish.d;
            //? straight-line-time: time += Math.abs(fish.r - r) + Math.abs(fish.c - c);
            //? other-eating-takes-a-second: time += fish.d + 1;
            eaten[size]++;
            //? grows-by-fish-size: eaten[size] += map[fish.r][fish.c];
            map[fish.r][fish.c] = 0;
            if (eaten[size] == size) size++;
            //? count-not-reset: if (eaten[size] == size) eaten[size + 1] = eaten[size++];
        }
        System.out.println(time);
    }
}

// Has no table of jumps: works with rows, columns and six directions.
public class PegJump {
    int[] rowOf = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3};
    int[] colOf = {0, 0, 1, 0, 1, 2, 0, 1, 2, 3};
    int[][] directions = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}};

    public int maxJump(int[] pegLoc) {
        boolean[][] grid = new boolean[4][4];
        for (int hole : pegLoc) grid[rowOf[hole]][colOf[hole]] = true;
        return play(grid);
    }

    int play(boolean[][] grid) {
        int most = 0;
        for (int hole = 0; hole < 10; hole++) {
            int r = rowOf[hole], c = colOf[hole];
            for (int[] d : directions) {
                int toR = r + 2 * d[0], toC = c + 2 * d[1];
                if (toR > 3 || toC < 0 || toC > toR) continue;
                if (grid[r][c] && grid[r + d[0]][c + d[1]] && !grid[toR][toC]) {
                    grid[r][c] = grid[r + d[0]][c + d[1]] = false;
                    grid[toR][toC] = true;
                    most = Math.max(most, play(grid) + 1);
                    grid[r][c] = grid[r + d[0]][c + d[1]] = true;
                    grid[toR][toC] = false;
                }
            }
        }
        return most;
    }
}

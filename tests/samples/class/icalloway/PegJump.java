// Ines Calloway (invented): right.
public class PegJump {
	int[] rowOf = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3};
	int[] colOf = {0, 0, 1, 0, 1, 2, 0, 1, 2, 3};
	int[][] directions = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}};

	public int maxJump(int[] pegLoc) {
		boolean[][] triangle = new boolean[4][4];
		for (int hole : pegLoc) triangle[rowOf[hole]][colOf[hole]] = true;
		return solve(triangle);
	}

	int solve(boolean[][] triangle) {
		int result = 0;
		for (int hole = 0; hole < 10; hole++) {
			int r = rowOf[hole], c = colOf[hole];
			for (int[] d : directions) {
				int toR = r + 2 * d[0], toC = c + 2 * d[1];
				if (toR > 3 || toC < 0 || toC > toR) continue;
				if (triangle[r][c] && triangle[r + d[0]][c + d[1]] && !triangle[toR][toC]) {
					triangle[r][c] = triangle[r + d[0]][c + d[1]] = false;
					triangle[toR][toC] = true;
					result = Math.max(result, solve(triangle) + 1);
					triangle[r][c] = triangle[r + d[0]][c + d[1]] = true;
					triangle[toR][toC] = false;
				}
			}
		}
		return result;
	}
}

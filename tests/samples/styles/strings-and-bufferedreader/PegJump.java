public class PegJump {
  // the nine straight lines, written as digits
  String lines = "013 136 247 025 259 148 345 678 789";

  public int maxJump(int[] pegLoc) {
    // the board is a string, P is a peg and - is a hole
    String board = "----------";
    for (int p : pegLoc) {
      board = change(board, p, "P");
    }
    return solve(board);
  }

  String change(String s, int index, String letter) {
    return s.substring(0, index) + letter + s.substring(index + 1);
  }

  int solve(String board) {
    int answer = 0;
    for (String line : lines.split(" ")) {
      int x = line.charAt(0) - '0';
      int y = line.charAt(1) - '0';
      int z = line.charAt(2) - '0';
      String three = "" + board.charAt(x) + board.charAt(y) + board.charAt(z);
      String after = change(board, y, "-");
      if (three.equals("PP-")) {
        after = change(after, x, "-");
        after = change(after, z, "P");
        answer = Math.max(answer, solve(after) + 1);
      } else if (three.equals("-PP")) {
        after = change(after, z, "-");
        after = change(after, x, "P");
        answer = Math.max(answer, solve(after) + 1);
      }
    }
    return answer;
  }
}

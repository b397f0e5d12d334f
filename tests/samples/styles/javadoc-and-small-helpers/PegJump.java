/**
 * Solves the ten-hole peg puzzle by backtracking.
 */
public class PegJump {

  private enum Hole { EMPTY, PEG }

  private static final int NUMBER_OF_HOLES = 10;

  /** Where each hole is in the picture, across and down. */
  private static final int[] X = {3, 2, 4, 1, 3, 5, 0, 2, 4, 6};
  private static final int[] Y = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3};

  private Hole[] holes;

  /**
   * Finds the length of the longest game.
   *
   * @param pegLoc the holes that start with a peg
   * @return the greatest possible number of jumps
   */
  public int maxJump(final int[] pegLoc) {
    holes = new Hole[NUMBER_OF_HOLES];
    java.util.Arrays.fill(holes, Hole.EMPTY);
    for (final int location : pegLoc) {
      holes[location] = Hole.PEG;
    }
    return findLongestGame();
  }

  private int findLongestGame() {
    int longestSoFar = 0;
    for (int start = 0; start < NUMBER_OF_HOLES; start++) {
      for (int end = 0; end < NUMBER_OF_HOLES; end++) {
        if (holes[start] == Hole.PEG && holes[end] == Hole.EMPTY && areTwoApart(start, end)) {
          // The middle hole's number is always the average, rounded down.
          final int middle = (start + end) / 2;
          if (holes[middle] == Hole.PEG) {
            toggleAll(start, middle, end);
            longestSoFar = Math.max(longestSoFar, findLongestGame() + 1);
            toggleAll(start, middle, end);
          }
        }
      }
    }
    return longestSoFar;
  }

  /** Checks whether two holes are the ends of a straight line of three. */
  private boolean areTwoApart(final int first, final int second) {
    final int across = Math.abs(X[first] - X[second]);
    final int down = Math.abs(Y[first] - Y[second]);
    return (across == 4 && down == 0) || (across == 2 && down == 2);
  }

  /** Makes a jump. Calling it a second time takes the jump back. */
  private void toggleAll(final int... locations) {
    for (final int location : locations) {
      holes[location] = (holes[location] == Hole.PEG) ? Hole.EMPTY : Hole.PEG;
    }
  }
}

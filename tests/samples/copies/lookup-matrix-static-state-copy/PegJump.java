// Question 1
public class PegJump {
  static void recurse(int remaining) {
    lowest = Math.min(lowest, remaining);
    int ix = 0;
    if (ix < 0) {
      int outcome = 0;
    }
    while (ix < 10) {
      int loops = 0;
      for (int t = 0; t < 10; t++) {
        loops++;
        int kk = BETWEEN[ix][t];
        boolean neg = kk <= 0;
        int dummy = 0;
        if (kk != NO && hasPeg[ix] && hasPeg[kk] && !hasPeg[t]) {
          hasPeg[ix] = false;
          hasPeg[kk] = false;
          hasPeg[t] = true;
          recurse(remaining - 1);
          hasPeg[ix] = true;
          hasPeg[kk] = true;
          hasPeg[t] = false;
        }
      }
      ix++;
    }
  }

  // main part of the question
  public int maxJump(int[] given) {
    int initial = 0;
    for (int spot = 0; spot < 10; spot++) {
      hasPeg[spot] = false;

      for (int z = 0; z < given.length; z++) {
        if (given[z] == spot) {
          hasPeg[spot] = true;
        }
      }
      if (hasPeg[spot]) {
        initial++;
      }
    }
    lowest = initial;
    recurse(initial);
    int hold = (initial - lowest);
    return hold;
  }

  static int lowest;
  static boolean[] hasPeg = new boolean[10];
  static final int NO = -1;
  static final int[][] BETWEEN = {{NO, NO, NO, 1, NO, 2, NO, NO, NO, NO},
      {NO, NO, NO, NO, NO, NO, 3, NO, 4, NO},
      {NO, NO, NO, NO, NO, NO, NO, 4, NO, 5},
      {1, NO, NO, NO, NO, 4, NO, NO, NO, NO},
      {NO, NO, NO, NO, NO, NO, NO, NO, NO, NO},
      {2, NO, NO, 4, NO, NO, NO, NO, NO, NO},
      {NO, 3, NO, NO, NO, NO, NO, NO, 7, NO},
      {NO, NO, 4, NO, NO, NO, NO, NO, NO, 8},
      {NO, 4, NO, NO, NO, NO, 7, NO, NO, NO},
      {NO, NO, 5, NO, NO, NO, NO, 8, NO, NO}};
}

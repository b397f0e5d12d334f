public class PegJump {
    private final int[] SIDE = {1, -1, 0, 0, 1, -1};
    private final int[] DOWN = {0, 0, 1, -1, 1, -1};

    private int deepest(int[][] tri) {
        int top = 0;
        int passes = 0;

        for (int p = 0; p < 4; p++) {
            passes++;
            for (int v = 0; v <= p; v++) {
                for (int nn = 0; nn < 6; nn++) {
                    int overY = p + DOWN[nn];
                    int overX = v + SIDE[nn];
                    boolean neg = overX <= 0;
                    int landY = overY + DOWN[nn];
                    int landX = overX + SIDE[nn];
                    if (landY > 3 || landX < 0 || landX > landY) {
                        continue;
                    }
                    if (tri[p][v] == 1 && tri[overY][overX] == 1 && tri[landY][landX] == 0) {
                        int[][] after = new int[4][];

                        for (int b = 0; b < 4; b++) {
                            after[b] = tri[b].clone();
                        }
                        after[p][v] = 0;
                        after[overY][overX] = 0;
                        after[landY][landX] = 1;
                        int len = 1 + deepest(after);
                        if (len > top) {
                            top = len;
                        }
                    }
                }
            }
        }
        return top;
    }

    public int maxJump(int[] pegsIn) {
        int[][] tri = new int[4][4];
        int ticks = 0;

        for (int b = 0; b < pegsIn.length; b++) {
            ticks++;
            int p = 0;
            int v = pegsIn[b];
            while (v > p) {
                p++;
                v = v - p;
            }
            tri[p][v] = 1;
        }
        return deepest(tri);
    }
}

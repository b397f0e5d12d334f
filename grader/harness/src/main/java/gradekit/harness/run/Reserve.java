package gradekit.harness.run;

import java.util.ArrayList;
import java.util.List;

/** Memory set aside, so that there is room to report that there is none left. */
public final class Reserve {

    private static final List<byte[]> HELD = new ArrayList<>();

    private Reserve() {}

    public static void hold() {
        HELD.add(new byte[8 << 20]);
    }

    public static void release() {
        HELD.clear();
    }
}

package gradekit.harness.run;

import java.util.HashSet;
import java.util.Set;

/** Remembers the checks in which something of the suite's ran in place of the student's own code. */
public final class StandInLog {
    private final Set<String> checks = new HashSet<>();
    private String check = "";
    private boolean allowed = true;

    public void startCheck(String id) {
        check = id;
        checks.remove(id);
    }

    public void noteUse() {
        checks.add(check);
    }

    public boolean usedIn(String id) {
        return checks.contains(id);
    }

    public boolean allowed() {
        return allowed;
    }

    /** Does some work in which the program runs exactly as it was written. */
    public void without(Runnable work) {
        allowed = false;
        try {
            work.run();
        } finally {
            allowed = true;
        }
    }
}

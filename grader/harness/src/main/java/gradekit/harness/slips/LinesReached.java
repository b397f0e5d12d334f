package gradekit.harness.slips;

import gradekit.harness.compile.TreeNode;
import gradekit.harness.outcome.SourceLine;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Which lines of a program each of some checks runs, and in how many of its calls. */
record LinesReached(List<String> checks, Map<String, Map<SourceLine, Integer>> calls) {
    private static final int ENOUGH_CALLS = 3;

    static LinesReached trace(Draft draft, List<String> checks, Judge judge) throws IOException {
        return new LinesReached(
                checks,
                judge.build(draft).map(build -> judge.trace(build, checks)).orElse(Map.of()));
    }

    /** Returns the checks that run a statement or a method. A field takes part wherever its class does. */
    List<String> checksThatRun(TreeNode part) {
        return checks.stream().filter(check -> callsOf(check, part) > 0).toList();
    }

    /** Whether the checks try a method so often that an edit is unlikely to pass them all by luck. */
    boolean isWellTried(TreeNode member) {
        return checks.stream().mapToInt(check -> callsOf(check, member)).sum() >= ENOUGH_CALLS;
    }

    private int callsOf(String check, TreeNode part) {
        TreeNode code = part.isField() ? part.parent() : part;
        Map<SourceLine, Integer> lines = calls.getOrDefault(check, Map.of());
        return code.lines().mapToInt(line -> lines.getOrDefault(line, 0)).max().orElse(0);
    }
}

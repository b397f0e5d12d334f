package gradekit.harness.worker;

import static java.util.Objects.requireNonNull;

import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.StandInLog;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Makes sure that stand-ins only ever raise a score. A check that fails with one is also run on the program as it was
 * written, and the better result counts.
 */
final class StandInFallback {
    private StandInFallback() {}

    /** Runs checks with the given means, and sends one outcome for each. */
    static void run(
            List<String> checks,
            StandInLog standIns,
            BiConsumer<List<String>, Consumer<Message>> suite,
            Consumer<Message> out) {
        Map<String, Message.Finished> failed = new LinkedHashMap<>();
        suite.accept(checks, message -> {
            if (message instanceof Message.Running running) {
                standIns.startCheck(running.check());
            }
            if (message instanceof Message.Finished finished
                    && finished.outcome().failure() != null
                    && standIns.usedIn(finished.check())) {
                failed.put(finished.check(), finished);
            } else {
                out.accept(message);
            }
        });
        if (!failed.isEmpty()) {
            Consumer<Message> keepTheBetter = message -> {
                if (message instanceof Message.Finished own) {
                    out.accept(better(own, requireNonNull(failed.get(own.check()))));
                } else {
                    out.accept(message);
                }
            };
            standIns.without(() -> suite.accept(List.copyOf(failed.keySet()), keepTheBetter));
        }
    }

    private static Message.Finished better(Message.Finished own, Message.Finished helped) {
        int order = Double.compare(worth(own.outcome()), worth(helped.outcome()));
        Verdict verdict = own.outcome().verdict();
        // A run that ended at a stub, or that could not be followed, does not show what the points were lost for.
        boolean tellsNothing = verdict == Verdict.NOT_WRITTEN || verdict.undecided();
        boolean mayBeHigher = helped.outcome().verdict().undecided() && verdict != Verdict.PASSED;
        return order < 0 || mayBeHigher || (order == 0 && tellsNothing) ? helped : own;
    }

    private static double worth(Outcome outcome) {
        return (double) outcome.credit().part() / outcome.credit().whole();
    }
}

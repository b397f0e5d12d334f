package gradekit.cli.score;

import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;

/** One check, with how it ended. A hidden check of which a student is told no input has no title, which may hold one. */
public record CheckResult(String title, Outcome outcome) {
    public boolean isWithheld() {
        return title.isEmpty();
    }

    Verdict verdict() {
        return outcome.verdict();
    }
}

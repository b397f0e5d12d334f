package gradekit.cli.score;

import gradekit.harness.outcome.Outcome;

/** One check, with how it ended. */
public record CheckResult(String title, Outcome outcome) {

    /** Returns a hidden check of which a student is told no input. Its title may hold one too. */
    static CheckResult withheld(Outcome outcome) {
        return new CheckResult("", outcome);
    }

    public boolean isWithheld() {
        return title.isEmpty();
    }
}

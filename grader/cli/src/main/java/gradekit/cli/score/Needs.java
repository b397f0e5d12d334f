package gradekit.cli.score;

import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Rubric;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The key {@code needs}: a criterion earns nothing unless some others pass in full. */
final class Needs {
    private Needs() {}

    /**
     * Returns a criterion's results, once its needs are taken into account.
     *
     * @param own gives the results of a criterion's own checks
     */
    static List<CheckResult> apply(
            Rubric.Criterion criterion, Rubric rubric, Function<Rubric.Criterion, List<CheckResult>> own) {
        List<CheckResult> results = own.apply(criterion);
        // Where there is nothing to withhold, the criterion's own failures tell the student more.
        if (results.stream().map(CheckResult::outcome).allMatch(Needs::isLost)) {
            return results;
        }
        Outcome open = null;
        for (Rubric.Criterion needed : rubric.neededBy(criterion)) {
            List<Verdict> failures = own.apply(needed).stream()
                    .map(result -> result.outcome().verdict())
                    .filter(verdict -> verdict != Verdict.PASSED)
                    .toList();
            String words = "count only if \"" + needed.title() + "\" passes in full";
            if (!failures.stream().allMatch(Verdict::undecided)) {
                return withheld(
                        results,
                        Outcome.failed(
                                Verdict.WRONG_ANSWER,
                                Failure.of("These points", words, "it did not").aboutTheCode()));
            }
            if (!failures.isEmpty()) {
                open = Outcome.failed(
                        Verdict.CANNOT_JUDGE,
                        Failure.of("These points", words, "that is not decided yet")
                                .aboutTheCode());
            }
        }
        return open == null ? results : withheld(results, open);
    }

    private static boolean isLost(Outcome outcome) {
        return outcome.credit().part() == 0 && !outcome.verdict().undecided();
    }

    // Each check keeps its place, so what was lost anyway stays lost, and is still explained.
    private static List<CheckResult> withheld(List<CheckResult> results, Outcome instead) {
        List<CheckResult> told = new ArrayList<>();
        for (CheckResult result : results) {
            if (isLost(result.outcome()) || result.outcome().verdict() == Verdict.GRADER_FAULT) {
                told.add(result);
            } else {
                told.add(0, new CheckResult(result.title(), instead));
            }
        }
        return told;
    }
}

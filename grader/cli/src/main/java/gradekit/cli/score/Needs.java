package gradekit.cli.score;

import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Rubric;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The key {@code needs}: a criterion earns nothing unless some others pass in full. */
final class Needs {
    private Needs() {}

    /**
     * Returns a criterion's results, once its needs are taken into account.
     *
     * @param own gives the results of a criterion's own checks
     * @param passesByHand whether a criterion passes in full, where a person has overruled its checks
     */
    static List<CheckResult> apply(
            Rubric.Criterion criterion,
            Rubric rubric,
            Function<Rubric.Criterion, List<CheckResult>> own,
            Map<String, Boolean> passesByHand) {
        List<CheckResult> results = own.apply(criterion);
        // Where there is nothing to withhold, the criterion's own failures tell the student more.
        if (results.stream().map(CheckResult::outcome).allMatch(Needs::isLost)) {
            return results;
        }
        List<CheckResult> told = results;
        for (Rubric.Criterion needed : rubric.neededBy(criterion)) {
            Boolean passes = passesByHand.get(needed.id());
            List<Verdict> failures = own.apply(needed).stream()
                    .map(CheckResult::verdict)
                    .filter(verdict -> passes == null && verdict != Verdict.PASSED)
                    .toList();
            if (Boolean.FALSE.equals(passes) || !failures.stream().allMatch(Verdict::undecided)) {
                return withheld(results, Verdict.WRONG_ANSWER, needed, "it did not");
            }
            if (!failures.isEmpty()) {
                told = withheld(results, Verdict.CANNOT_JUDGE, needed, "that is not decided yet");
            }
        }
        return told;
    }

    private static boolean isLost(Outcome outcome) {
        return outcome.credit().part() == 0 && !outcome.verdict().undecided();
    }

    // Each check keeps its place, so what was lost anyway stays lost, and is still explained.
    private static List<CheckResult> withheld(
            List<CheckResult> results, Verdict verdict, Rubric.Criterion needed, String why) {
        String rule = "count only if \"" + needed.title() + "\" passes in full";
        Outcome instead =
                Outcome.failed(verdict, Failure.of("These points", rule, why).aboutTheCode());
        List<CheckResult> told = new ArrayList<>();
        for (CheckResult result : results) {
            if (isLost(result.outcome()) || result.verdict() == Verdict.GRADER_FAULT) {
                told.add(result);
            } else {
                told.add(0, new CheckResult(result.title(), instead));
            }
        }
        return told;
    }
}

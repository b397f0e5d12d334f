package gradekit.cli.score;

import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import java.util.List;
import java.util.Map;

/** How much a student is told. It is applied to the grade, before any file is made from it. */
public enum Feedback {
    FULL,
    /** Criterion, score and hint. Nothing that the program said or did in a hidden check, since that could carry its input. */
    HINTS,
    SCORE;

    public Grade apply(Grade grade) {
        if (this == FULL) {
            return grade;
        }
        return new Grade(
                grade.student(),
                grade.status(),
                grade.refusal(),
                grade.criteria().stream().map(this::apply).toList(),
                grade.slips().stream()
                        .map(it -> new SlipCost(
                                it.exercise(),
                                this == HINTS ? it.slip().asHint() : it.slip().untold(),
                                it.cost()))
                        .toList(),
                List.of(),
                this == HINTS ? grade.notes() : List.of(),
                grade.files().stream()
                        .map(file -> new GradedFile(
                                file.path(), file.fingerprint(), this == HINTS ? file.text() : "", List.of()))
                        .toList(),
                Map.of(),
                grade.decisions());
    }

    private CriterionScore apply(CriterionScore criterion) {
        if (this == SCORE) {
            return criterion.withChecks(List.of());
        }
        return criterion.visible()
                ? criterion
                : criterion.withChecks(criterion.failedChecks().stream()
                        .map(Feedback::withoutInput)
                        .distinct()
                        .toList());
    }

    private static CheckResult withoutInput(CheckResult check) {
        Verdict verdict = check.outcome().verdict();
        String what = switch (verdict) {
            case THREW -> "ended with an exception in a hidden check";
            case NOT_WRITTEN -> "is missing, or not written yet";
            case OVER_LIMIT -> "went over a limit in a hidden check";
            case FORBIDDEN_CALL -> "used something that is not allowed";
            case CANNOT_JUDGE, GRADER_FAULT -> "could not be judged";
            default -> "did not pass a hidden check";
        };
        // The compiler has seen no input.
        return new CheckResult(
                "",
                verdict == Verdict.DOES_NOT_COMPILE
                        ? check.outcome()
                        : Outcome.failed(verdict, Failure.of("Your code", what, "")));
    }
}

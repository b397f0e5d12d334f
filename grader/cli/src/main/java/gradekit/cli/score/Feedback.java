package gradekit.cli.score;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.slips.Slip;
import java.util.List;
import java.util.Map;

/** How much a student is told. It is applied to the grade, before any file is made from it. */
public enum Feedback {
    FULL,
    /**
     * The score, the hint, the kind of failure and the student's own line. What the program said or did in a hidden
     * check is left out, since that could give the check's input away.
     */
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
                grade.slips().stream().map(this::apply).toList(),
                List.of(),
                this == HINTS ? grade.notes() : List.of(),
                grade.files().stream()
                        .map(file -> new GradedFile(
                                file.path(), file.fingerprint(), this == HINTS ? file.text() : "", List.of()))
                        .toList(),
                Map.of(),
                grade.decisions());
    }

    public SlipCost apply(SlipCost charged) {
        Slip told = switch (this) {
            case FULL -> charged.slip();
            case HINTS -> charged.slip().asHint();
            case SCORE -> charged.slip().untold();
        };
        return new SlipCost(charged.exercise(), told, charged.cost());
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
        Verdict verdict = check.verdict();
        Failure failure = requireNonNull(check.outcome().failure());
        Failure told = switch (verdict) {
            // The compiler has seen no input.
            case DOES_NOT_COMPILE -> failure;
            case NOT_WRITTEN -> Failure.of(failure.call(), failure.actual(), "").hinting(failure.hint());
            default -> requireNonNullElse(failure.withoutInput(), inGeneral(verdict));
        };
        return new CheckResult("", Outcome.failed(verdict, told.at(failure.line())));
    }

    private static Failure inGeneral(Verdict verdict) {
        return switch (verdict) {
            case THREW -> Failure.of("In a hidden check, your code", "ended with an exception", "");
            case OVER_LIMIT ->
                Failure.of("In a hidden check, your code", "took too long, and was stopped", "")
                        .hinting("Does a loop never end, or does the same work come up again and again?");
            case FORBIDDEN_CALL -> Failure.of("Your code", "used something that is not allowed", "");
            case CANNOT_JUDGE ->
                Failure.of("The hidden checks", "could not follow your program", "")
                        .hinting(
                                "Does it have the handout's methods, and does it ask for input just as the handout does?");
            case GRADER_FAULT -> Failure.of("The grader", "failed in a hidden check", "");
            default -> Failure.of("Your code", "did not pass a hidden check", "");
        };
    }
}

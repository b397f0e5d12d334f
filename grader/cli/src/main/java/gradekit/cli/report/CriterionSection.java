package gradekit.cli.report;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import gradekit.cli.score.CheckResult;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Grade;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A criterion that lost points, as a report tells it.
 *
 * @param failures its failures that no earlier section has told; the first is told in full
 * @param sameAs the id of the criterion under which its cause is told, or nothing
 * @param mistake the explanation of a known mistake, or nothing
 */
public record CriterionSection(
        CriterionScore criterion, List<Failure> failures, String sameAs, String mistake, String hint) {

    /** Returns the sections of a grade, in the rubric's order, so that each cause is told once. */
    static List<CriterionSection> allOf(Grade grade) {
        List<CriterionScore> failed = new ArrayList<>(grade.criteria());
        failed.removeIf(
                score -> score.failedChecks().isEmpty() || score.criterion().manual());
        // A cause is explained under a hidden criterion if possible, since that has its smallest case. If the level of
        // feedback withholds the details of hidden checks, a visible criterion explains it instead.
        failed.sort(comparing(CriterionSection::isWithheld)
                .thenComparing(score -> score.max().signum() == 0)
                .thenComparing(CriterionScore::visible));
        Map<Object, String> explainedUnder = new HashMap<>();
        List<CriterionSection> sections = new ArrayList<>();
        failed.forEach(score -> sections.add(of(score, grade, explainedUnder)));
        sections.removeIf(
                section -> grade.isPractice(section.criterion) && !isTheOnlyFailure(grade, section.criterion));
        sections.sort(comparingInt(section -> grade.criteria().indexOf(section.criterion)));
        return sections;
    }

    /** Whether its cause is explained here, and not under another criterion. */
    boolean hasOwnCause() {
        return sameAs.isEmpty();
    }

    /** Returns a few of the failures after the first. More would only bury it. */
    public List<Failure> others() {
        return failures.stream().skip(1).limit(3).toList();
    }

    /** Says how many of its checks failed besides the first, or nothing if none did or the student is not told. */
    public String moreFailed() {
        int more = criterion.failedChecks().size() - 1;
        if (more == 0 || isWithheld(criterion)) {
            return others().isEmpty() ? "" : "Other hidden checks found:";
        }
        String count = more == 1 ? "One more check failed here" : more + " more checks failed here";
        if (others().isEmpty()) {
            return count + ".";
        }
        return count + (others().size() == more ? ":" : ". At least this went wrong too:");
    }

    /** Returns the calls or the dialogue that led to a failure, which a student needs in order to follow it. */
    public static Optional<Evidence> background(Failure failure) {
        return failure.evidence().stream()
                .filter(Evidence.Text.class::isInstance)
                .reduce((earlier, later) -> later);
    }

    /** Returns a failure's sentence, after the instructor's own words for it. */
    public static String describe(Failure failure) {
        String headline = failure.headline();
        if (headline.isEmpty()) {
            return failure.sentence();
        }
        return headline + (headline.matches("(?s).*[.!?:]") ? " " : ". ") + failure.sentence();
    }

    public String advice() {
        if (!mistake.isEmpty()) {
            return mistake;
        }
        Failure first = failures.get(0);
        // The line is named if a hint may refer to it, or if the details are withheld.
        String place = first.line() == null || (first.hint().isEmpty() && !isWithheld(criterion))
                ? ""
                : " See " + first.line().file() + ", line " + first.line().number() + ".";
        return (describe(first) + place + " " + hint).strip();
    }

    boolean isCompileError(Failure failure) {
        return hasVerdict(criterion, failure, Verdict.DOES_NOT_COMPILE);
    }

    private static boolean hasVerdict(CriterionScore criterion, Failure failure, Verdict verdict) {
        return criterion.checks().stream()
                .map(CheckResult::outcome)
                .anyMatch(outcome -> outcome.verdict() == verdict && failure.equals(outcome.failure()));
    }

    private static boolean isTheOnlyFailure(Grade grade, CriterionScore practice) {
        return grade.criteria().stream()
                .noneMatch(other -> other.exercise().equals(practice.exercise())
                        && other.max().signum() > 0
                        && !other.failedChecks().isEmpty()
                        && !isWithheld(other));
    }

    private static boolean isWithheld(CriterionScore criterion) {
        return criterion.checks().stream().anyMatch(CheckResult::isWithheld);
    }

    private static CriterionSection of(CriterionScore criterion, Grade grade, Map<Object, String> explainedUnder) {
        Optional<Mistake> mistake = grade.mistakes().stream()
                .filter(known -> known.criteria().contains(criterion.id()))
                .findFirst();
        List<Failure> failures = new ArrayList<>();
        String sameAs = mistake.map(known -> explainedUnder.putIfAbsent(known, criterion.id()))
                .orElse("");
        for (CheckResult check : criterion.failedChecks()) {
            Failure failure = requireNonNull(check.outcome().failure());
            // Without their inputs, wrong answers all read alike, and only the criterion's own hint helps.
            boolean generic = check.isWithheld() && check.outcome().verdict() == Verdict.WRONG_ANSWER;
            String earlier = generic
                    ? null
                    : explainedUnder.putIfAbsent(cause(check.outcome().verdict(), failure), criterion.id());
            if (earlier == null) {
                failures.add(failure);
            } else if (sameAs.isEmpty() && !earlier.equals(criterion.id())) {
                sameAs = earlier;
            }
        }
        boolean explainedBefore = failures.isEmpty() || (mistake.isPresent() && !sameAs.isEmpty());
        if (explainedBefore) {
            // Point later sections at the criterion that tells the cause, not at this one.
            String teller = sameAs;
            explainedUnder.replaceAll((cause, id) -> id.equals(criterion.id()) ? teller : id);
            return new CriterionSection(criterion, failures.stream().limit(1).toList(), sameAs, "", "");
        }
        if (mistake.isPresent()) {
            return new CriterionSection(criterion, failures, "", mistake.get().explanation(), "");
        }
        // The rubric's hint is about wrong answers. It would mislead after a crash, or where nothing could be run.
        Failure first = failures.get(0);
        boolean useRubric = first.hint().isEmpty() && hasVerdict(criterion, first, Verdict.WRONG_ANSWER);
        return new CriterionSection(
                criterion, failures, "", "", useRubric ? criterion.criterion().hint() : first.hint());
    }

    // All crashes at one line have one cause, whatever the input was. So have all endless calls of one method.
    private static Object cause(Verdict verdict, Failure failure) {
        if (failure.line() == null || verdict == Verdict.WRONG_ANSWER) {
            return failure.sentence();
        }
        return List.of(verdict, verdict == Verdict.OVER_LIMIT ? methodIn(failure.call()) : failure.line());
    }

    private static String methodIn(String call) {
        return call.replaceFirst("(?s).*?(\\w+)\\(.*|.*, ", "$1");
    }
}

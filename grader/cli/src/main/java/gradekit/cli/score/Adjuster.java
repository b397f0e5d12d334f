package gradekit.cli.score;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies decisions to one grade, in this order: criteria, lateness, the total. */
public final class Adjuster {

    private final Grade grade;
    private final String submission;
    private final List<Adjustment> rows;
    private final List<String> lines = new ArrayList<>();
    private final Set<String> settled = new HashSet<>();
    private final List<Summary.Question> reopened = new ArrayList<>();

    private Adjuster(Grade grade, String submission, List<Adjustment> rows) {
        this.grade = grade;
        this.submission = submission;
        this.rows = rows;
    }

    /** Applies one student's rows to their grade for the submission with this fingerprint. */
    public static Grade adjust(
            Grade grade, String submission, SubmissionInfo info, List<Adjustment> rows, @Nullable LateRule rule) {
        return new Adjuster(grade, submission, rows).adjust(info, rule);
    }

    private Grade adjust(SubmissionInfo info, @Nullable LateRule rule) {
        List<CriterionScore> criteria =
                grade.criteria().stream().map(this::adjust).toList();
        Grade adjusted = grade.withCriteria(criteria);
        BigDecimal total = afterLateness(adjusted.afterSlips(), info, rule);
        Optional<Adjustment> onTotal = current(Decisions.TOTAL, grade.max());
        if (onTotal.isPresent()) {
            total = apply(onTotal.get(), "The total", total, grade.max());
            if (!onTotal.get().shift()) {
                settled.add(Decisions.TOTAL);
                reopened.clear();
            }
        }
        Decisions decisions = new Decisions(lines, lines.isEmpty() ? null : total, settled, reopened);
        return adjusted.decided(status(criteria), decisions);
    }

    private Status status(List<CriterionScore> criteria) {
        if (settled.contains(Decisions.TOTAL)) {
            return Status.GRADED;
        }
        if (grade.status() == Status.ERROR
                || (grade.status() == Status.MISSING && settled.isEmpty() && reopened.isEmpty())) {
            return grade.status();
        }
        return reopened.isEmpty()
                        && criteria.stream().allMatch(it -> it.undecided().signum() == 0)
                ? Status.GRADED
                : Status.REVIEW;
    }

    private CriterionScore adjust(CriterionScore it) {
        int questions = reopened.size();
        Optional<Adjustment> row = current(it.id(), it.max());
        if (row.isEmpty()) {
            return reopened.size() == questions ? it : it.reopened();
        }
        settled.add(it.id());
        BigDecimal earned = apply(row.get(), "\"" + it.title() + "\"", it.earned(), it.max());
        List<CheckResult> stillTrue = it.checks().stream()
                .filter(check -> !check.outcome().verdict().undecided() && earned.compareTo(it.max()) < 0)
                .toList();
        return it.withScore(earned, BigDecimal.ZERO, stillTrue)
                .having(row.get().shift() ? it.wonByEdits() : BigDecimal.ZERO);
    }

    private BigDecimal afterLateness(BigDecimal total, SubmissionInfo info, @Nullable LateRule rule) {
        List<Adjustment> extensions = about(Adjustment.EXTENSION);
        ZonedDateTime extended = extensions.isEmpty() ? null : extensions.get(0).due();
        if (extended != null) {
            lines.add("Extension until " + LateRule.TIME.format(extended)
                    + extensions.get(0).signature());
        }
        if (rule == null || grade.status() == Status.MISSING) {
            return total;
        }
        if (info.timing() == SubmissionInfo.Timing.TIMED && info.time() == null) {
            reopened.add(new Summary.Question(
                    Decisions.TOTAL, "The time of hand-in cannot be read, so lateness is unknown."));
        }
        return rule.penalty(info, extended)
                .map(penalty -> {
                    BigDecimal cost =
                            total.multiply(penalty.percent()).movePointLeft(2).setScale(2, RoundingMode.HALF_UP);
                    lines.add(penalty.why() + ": " + Points.text(penalty.percent()) + "% off, which is "
                            + Points.text(cost) + " points.");
                    return total.subtract(cost);
                })
                .orElse(total);
    }

    // A decision holds for the submission and the maximum that it was made for. A newer one supersedes it.
    private Optional<Adjustment> current(String criterion, BigDecimal max) {
        Adjustment.Basis now = new Adjustment.Basis(submission, Points.text(max));
        List<Adjustment> all = about(criterion);
        List<Adjustment> fresh =
                all.stream().filter(row -> row.basis().orElse(now).equals(now)).toList();
        Adjustment.requireAgreement(fresh);
        if (fresh.isEmpty() && !all.isEmpty()) {
            Adjustment old = all.get(all.size() - 1);
            String changed = old.basis().orElse(now).submission().equals(submission) ? "maximum" : "submission";
            reopened.add(new Summary.Question(
                    criterion, "The " + changed + " has changed since " + old.place() + " gave " + old.value() + "."));
        }
        return fresh.stream().findFirst();
    }

    private BigDecimal apply(Adjustment row, String what, BigDecimal before, BigDecimal max) {
        BigDecimal after = (row.shift() ? before.add(row.points()) : row.points())
                .max(BigDecimal.ZERO)
                .min(max);
        lines.add(what
                + (row.shift() ? " was changed by " + row.value() + ", to " : " was set to ")
                + Points.outOf(after, max)
                + row.signature());
        return after;
    }

    private List<Adjustment> about(String criterion) {
        return rows.stream().filter(row -> row.criterion().equals(criterion)).toList();
    }
}

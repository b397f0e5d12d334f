package gradekit.cli.score;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import gradekit.harness.outcome.SourceLine;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies decisions to one grade, in this order: criteria, lateness, the total. */
public final class Adjuster {
    public static final String NO_TIME =
            "The time of hand-in or of an extension is missing or cannot be read, so lateness is unknown. Give them under handed-in and due.";

    private final Grade grade;
    private final String submission;
    private final List<Adjustment> rows;
    private final List<String> lines;
    private final List<Summary.Question> reopened;
    private final Set<String> settled = new HashSet<>();
    private final List<Decisions.Comment> comments = new ArrayList<>();

    private Adjuster(Grade grade, String submission, List<Adjustment> rows) {
        this.grade = grade;
        this.submission = submission;
        this.rows = rows;
        this.lines = new ArrayList<>(grade.decisions().lines());
        this.reopened = new ArrayList<>(grade.decisions().reopened());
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
        int earlier = reopened.size();
        List<Adjustment> onTotal = current(Decisions.TOTAL, grade.max());
        boolean asked = reopened.size() > earlier;
        total = apply(onTotal, "The total", total, grade.max());
        if (onTotal.stream().anyMatch(row -> row.isAcceptance() && !row.answersAboutADecision())) {
            reopened.removeAll(grade.decisions().reopened());
        }
        if (!asked && !onTotal.stream().allMatch(Adjustment::isShift)) {
            settled.add(Decisions.TOTAL);
            reopened.clear();
        }
        for (Adjustment row : about(Adjustment.COMMENT)) {
            tell(
                    row,
                    fits(row, BigDecimal.ZERO) ? "Comment" : "Comment on an earlier version",
                    "",
                    fits(row, BigDecimal.ZERO));
        }
        return adjusted.decided(
                status(criteria),
                new Decisions(
                        lines,
                        lines.isEmpty() ? null : total,
                        settled,
                        reopened,
                        comments,
                        grade.decisions().changes()));
    }

    private Status status(List<CriterionScore> criteria) {
        if (settled.contains(Decisions.TOTAL)) {
            return Status.GRADED;
        }
        // A bonus for the whole class does not turn no work into a grade.
        boolean scored = rows.stream().anyMatch(row -> settled.contains(row.criterion()) && !row.isShift());
        if (grade.status() == Status.ERROR || (grade.status() == Status.MISSING && !scored && reopened.isEmpty())) {
            return grade.status();
        }
        return reopened.isEmpty()
                        && criteria.stream().allMatch(it -> it.undecided().signum() == 0)
                ? Status.GRADED
                : Status.REVIEW;
    }

    private CriterionScore adjust(CriterionScore it) {
        int questions = reopened.size();
        List<Adjustment> own = current(it.id(), it.max());
        boolean set = !own.stream().allMatch(Adjustment::isShift);
        // A person marks a manual criterion by taking points off. Elsewhere a deduction at a line decides no open
        // points.
        boolean fromMax = it.criterion().manual()
                && own.stream().anyMatch(row -> row.value().startsWith("-"));
        boolean settles = set
                || fromMax
                || own.stream()
                        .anyMatch(row -> row.line() == null || it.undecided().signum() == 0);
        if (reopened.size() > questions || !settles) {
            own.forEach(row -> tell(row, "\"" + it.title() + "\"", " will be changed by " + row.value(), true));
            return reopened.size() == questions ? it : it.reopened();
        }
        settled.add(it.id());
        BigDecimal earned = apply(own, "\"" + it.title() + "\"", fromMax ? it.max() : it.earned(), it.max());
        List<CheckResult> stillTrue = it.checks().stream()
                .filter(check -> !check.outcome().verdict().undecided() && earned.compareTo(it.max()) < 0)
                .toList();
        return it.withScore(earned, BigDecimal.ZERO, stillTrue).having(set ? BigDecimal.ZERO : it.wonByEdits());
    }

    private BigDecimal afterLateness(BigDecimal total, SubmissionInfo given, @Nullable LateRule rule) {
        Optional<ZonedDateTime> handedIn = time(Adjustment.HANDED_IN, "Counted as handed in ");
        Optional<ZonedDateTime> extended = time(Adjustment.EXTENSION, "Extension until ");
        if (rule == null || grade.status() == Status.MISSING) {
            return total;
        }
        ZoneId zone = rule.due().getZone();
        SubmissionInfo info = handedIn.map(
                        it -> given.at(it.withZoneSameInstant(zone).toLocalDateTime()))
                .orElse(given);
        Optional<ZonedDateTime> inTheLms = Optional.ofNullable(info.due()).map(it -> it.atZone(zone));
        inTheLms.ifPresent(
                due -> lines.add("Your own due date in the course's gradebook is " + LateRule.TIME.format(due) + "."));
        if (info.timing() == SubmissionInfo.Timing.TIMED && info.time() == null) {
            reopened.add(new Summary.Question(Decisions.TOTAL, NO_TIME));
        }
        ZonedDateTime due = Stream.concat(extended.stream(), inTheLms.stream())
                .max(Comparator.naturalOrder())
                .orElse(null);
        return rule.penalty(info, due)
                .map(penalty -> {
                    BigDecimal cost =
                            total.multiply(penalty.percent()).movePointLeft(2).setScale(2, RoundingMode.HALF_UP);
                    lines.add(penalty.why() + ": " + Points.text(penalty.percent()) + "% off, which is "
                            + Points.text(cost) + " points.");
                    return total.subtract(cost);
                })
                .orElse(total);
    }

    // An extension is the student's. A time of hand-in is that of one submission.
    private Optional<ZonedDateTime> time(String kind, String words) {
        List<Adjustment> own =
                kind.equals(Adjustment.EXTENSION) ? agreed(kind, about(kind)) : current(kind, BigDecimal.ZERO);
        return own.stream().findFirst().map(row -> {
            ZonedDateTime time = ((Adjustment.Time) row.what()).time();
            lines.add(words + LateRule.TIME.format(time) + row.signature());
            return time;
        });
    }

    // A decision holds for the submission and the maximum that it was made for. After that it is a question, until it
    // is made again, answered, or overruled by a score that is set. One more deduction says nothing about the others.
    private List<Adjustment> current(String criterion, BigDecimal max) {
        List<Adjustment> fresh =
                about(criterion).stream().filter(row -> fits(row, max)).toList();
        List<Adjustment> answers = new ArrayList<>(fresh);
        for (Adjustment old : about(criterion)) {
            String was = old.basis().submission();
            boolean lost = was.equals(Adjustment.Basis.LOST.submission());
            // A shift may just as well belong on top, if its record is lost or the score only answers another question.
            boolean overruled = fresh.stream()
                    .anyMatch(row -> !row.isShift() && !(old.isShift() && (lost || row.answersAboutADecision())));
            if (overruled || fresh.stream().anyMatch(row -> row.identity().equals(old.identity()))) {
                continue;
            }
            String why = lost
                    ? "It is no longer on record for which submission "
                    : "The " + (was.isEmpty() || was.equals(submission) ? "maximum" : "submission")
                            + " has changed since ";
            answers.stream()
                    .filter(row -> row.answers(old))
                    .findFirst()
                    .ifPresentOrElse(answers::remove, () -> ask(criterion, why + old.asAsked()));
        }
        return agreed(criterion, fresh);
    }

    private List<Adjustment> agreed(String criterion, List<Adjustment> own) {
        Optional<String> conflict = Adjustment.conflict(own);
        conflict.ifPresent(text -> ask(criterion, text));
        return conflict.isPresent() ? List.of() : own;
    }

    private void ask(String criterion, String text) {
        boolean scored = grade.criteria().stream().anyMatch(it -> it.id().equals(criterion));
        reopened.add(new Summary.Question(scored ? criterion : Decisions.TOTAL, text));
    }

    private boolean fits(Adjustment row, BigDecimal max) {
        Adjustment.Basis basis = row.basis().orElse(new Adjustment.Basis(submission, Points.text(max)));
        return basis.submission().equals(submission)
                && (!(row.what() instanceof Adjustment.Score) || basis.max().equals(Points.text(max)));
    }

    // A score that is set comes first. The shifts add up before they meet a limit, so their order does not matter.
    private BigDecimal apply(List<Adjustment> own, String what, BigDecimal before, BigDecimal max) {
        BigDecimal sum = before;
        for (Adjustment row :
                own.stream().sorted(comparing(Adjustment::isShift)).toList()) {
            BigDecimal points = ((Adjustment.Score) row.what()).points();
            sum = row.isShift() ? sum.add(points) : points;
            String result = Points.outOf(sum.max(BigDecimal.ZERO).min(max), max);
            String how = row.isShift() ? " was changed by " + row.value() + ", to " : " was set to ";
            tell(row, what, row.isAcceptance() ? " was checked by staff" : how + result, true);
        }
        return sum.max(BigDecimal.ZERO).min(max);
    }

    private void tell(Adjustment row, String what, String how, boolean current) {
        SourceLine at = row.line();
        lines.add(what
                + how
                + (at == null ? "" : (how.isEmpty() ? "" : ",") + " at " + at.file() + ", line " + at.number())
                + row.signature());
        if (at != null && current) {
            String points = row.what() instanceof Adjustment.Score ? " [" + row.value() + "]" : "";
            grade.files().stream()
                    .filter(file -> ("/" + file.path().toLowerCase(Locale.ROOT))
                            .endsWith("/" + at.file().toLowerCase(Locale.ROOT)))
                    .min(comparingInt(file -> file.path().length()))
                    .ifPresent(file -> comments.add(new Decisions.Comment(
                            new SourceLine(file.path(), at.number()), (row.remark() + points).strip())));
        }
    }

    private List<Adjustment> about(String criterion) {
        return rows.stream().filter(row -> row.criterion().equals(criterion)).toList();
    }
}

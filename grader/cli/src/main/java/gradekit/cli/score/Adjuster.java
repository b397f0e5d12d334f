package gradekit.cli.score;

import static java.util.Objects.requireNonNull;

import gradekit.harness.outcome.SourceLine;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies decisions to one grade, in this order: criteria, lateness, the total. */
public final class Adjuster {
    private static final String NO_TIME =
            "The time of hand-in or of an extension is missing or cannot be read, so lateness is unknown. Give them under handed-in and due.";

    private static final String NO_DAYS =
            "The download says only that this work was late, and free days may cover that. Give the time under handed-in.";

    private final Grade grade;
    private final Map<Decision, DecisionBasis.Age> rows;
    private final List<String> lines;
    private final List<Question> questions;
    private final Set<String> settled = new HashSet<>();
    private final List<AppliedDecisions.Comment> comments = new ArrayList<>();

    private @Nullable Lateness lateness;

    private Adjuster(Grade grade, Map<Decision, DecisionBasis.Age> rows) {
        this.grade = grade;
        this.rows = rows;
        this.lines = new ArrayList<>(grade.decisions().lines());
        this.questions = new ArrayList<>(grade.decisions().questions());
    }

    /** Applies one student's decisions, each with its age, to their grade. */
    public static Grade adjust(
            Grade grade,
            Map<Decision, DecisionBasis.Age> rows,
            SubmissionInfo info,
            @Nullable LateRule rule,
            EarlierDays before) {
        return new Adjuster(grade, rows).adjust(info, rule, before);
    }

    private Grade adjust(SubmissionInfo info, @Nullable LateRule rule, EarlierDays before) {
        Grade adjusted =
                grade.withCriteria(grade.criteria().stream().map(this::adjust).toList());
        BigDecimal afterLateness = afterLateness(adjusted.afterSlips(), info, rule, before);
        BigDecimal total = adjustTotal(afterLateness);
        askAboutOld(Decision.Comment.TOPIC, AppliedDecisions.TOTAL);
        for (Decision row : about(Decision.Comment.TOPIC)) {
            tell(row, isCurrent(row) ? "Comment" : "Comment on an earlier version", "");
        }
        return adjusted.decided(
                status(adjusted.criteria()),
                new AppliedDecisions(
                        lines,
                        lines.isEmpty() ? null : total,
                        adjusted.afterSlips().subtract(afterLateness),
                        lateness,
                        settled,
                        questions,
                        comments,
                        grade.decisions().changes()));
    }

    private Status status(List<CriterionScore> criteria) {
        if (settled.contains(AppliedDecisions.TOTAL)) {
            return Status.GRADED;
        }
        // A bonus for the whole class does not turn no work into a grade.
        boolean scored = rows.keySet().stream().anyMatch(row -> settled.contains(row.topic()) && row.isExclusive());
        boolean asked = questions.stream().anyMatch(question -> !question.kind().isOnlyAReminder());
        if (grade.status() == Status.ERROR || (grade.status() == Status.MISSING && !scored && !asked)) {
            return grade.status();
        }
        boolean open = Points.sum(criteria, CriterionScore::undecided).signum() > 0;
        return open || asked ? Status.REVIEW : Status.GRADED;
    }

    private CriterionScore adjust(CriterionScore score) {
        int earlier = questions.size();
        List<Decision> own = current(score.id());
        boolean asked = questions.size() > earlier;
        boolean set = setBy(own).isPresent();
        // A person marks a manual criterion by taking points off. Elsewhere a deduction at a line decides no open
        // points.
        boolean fromMax = score.criterion().manual() && own.stream().anyMatch(Decision::isDeduction);
        boolean settles = set
                || fromMax
                || own.stream()
                        .anyMatch(row ->
                                row.entry().line() == null || score.undecided().signum() == 0);
        String name = "\"" + score.title() + "\"";
        if (asked || !settles) {
            own.forEach(row -> tell(row, name, " will be changed by " + row.value()));
            return asked ? score.reopened() : score;
        }
        settled.add(score.id());
        BigDecimal earned = apply(own, name, fromMax ? score.max() : score.earned(), score.max(), BigDecimal.ZERO);
        List<CheckResult> stillTrue = score.checks().stream()
                .filter(check -> !check.outcome().verdict().undecided() && earned.compareTo(score.max()) < 0)
                .toList();
        return score.withScore(earned, BigDecimal.ZERO, stillTrue).having(set ? BigDecimal.ZERO : score.wonByEdits());
    }

    private BigDecimal adjustTotal(BigDecimal before) {
        int earlier = questions.size();
        List<Decision> own = current(AppliedDecisions.TOTAL);
        if (questions.size() == earlier && setBy(own).isPresent()) {
            settled.add(AppliedDecisions.TOTAL);
            questions.removeIf(question -> !question.kind().isOnlyAReminder());
        } else if (own.stream()
                .anyMatch(row -> row.isAcceptance() && row.entry().answers() == null)) {
            questions.removeIf(question -> question.kind() == Question.Kind.OLD_REPLACEMENT);
        }
        return apply(own, "The total", before, grade.max(), grade.bonus());
    }

    private BigDecimal afterLateness(
            BigDecimal total, SubmissionInfo given, @Nullable LateRule rule, EarlierDays before) {
        Optional<ZonedDateTime> handedIn = time(
                Decision.HandInTime.TOPIC,
                Decision.HandInTime.class,
                Decision.HandInTime::time,
                "Counted as handed in ");
        Optional<ZonedDateTime> extended =
                time(Decision.Extension.TOPIC, Decision.Extension.class, Decision.Extension::time, "Extension until ");
        if (rule == null || grade.status() == Status.MISSING) {
            lateness = rule == null ? null : new Lateness(rule.due().toEpochSecond(), 0L);
            return total;
        }
        ZoneId zone = rule.due().getZone();
        SubmissionInfo info = handedIn.map(
                        time -> given.at(time.withZoneSameInstant(zone).toLocalDateTime()))
                .orElse(given);
        Optional<ZonedDateTime> inTheLms = Optional.ofNullable(info.due()).map(due -> due.atZone(zone));
        inTheLms.ifPresent(
                due -> lines.add("Your own due date in the course's gradebook is " + LateRule.TIME.format(due) + "."));
        if (info.timing() == SubmissionInfo.Timing.TIMED && info.time() == null) {
            questions.add(Question.of(Question.Kind.NO_TIME, AppliedDecisions.TOTAL, NO_TIME));
        }
        ZonedDateTime due = Stream.concat(extended.stream(), inTheLms.stream())
                .max(Comparator.naturalOrder())
                .orElse(null);
        Optional<Long> days = rule.daysLate(info, due);
        lateness = new Lateness(rule.due().toEpochSecond(), days.orElse(null));
        return rule.penalty(info, due, useFreeDays(rule, before, days, info))
                .map(penalty -> {
                    BigDecimal cost =
                            total.multiply(penalty.percent()).movePointLeft(2).setScale(2, RoundingMode.HALF_UP);
                    lines.add(penalty.why() + ": " + Points.text(penalty.percent()) + "% off, which is "
                            + Points.text(cost) + " points.");
                    return total.subtract(cost);
                })
                .orElse(total);
    }

    /** Returns how many free days this work uses. Where that is not known, it is never taken to be none or all. */
    private long useFreeDays(LateRule rule, EarlierDays before, Optional<Long> days, SubmissionInfo info) {
        Optional<Long> left = rule.freeDaysLeft(before);
        if (rule.freeDays() == 0) {
            return 0;
        }
        if (left.isEmpty() && days.equals(Optional.of(0L))) {
            lines.add("This work uses no free late day. How many you have left could not be worked out.");
        } else if (left.isEmpty()) {
            questions.add(Question.of(
                    Question.Kind.NO_TIME,
                    AppliedDecisions.TOTAL,
                    "The free late days that are left are unknown, since " + String.join(", and ", before.unknown())
                            + ". Correct that run, give an extension, or set the total."));
        } else if (days.isEmpty() && left.get() > 0) {
            if (info.onlyFlagged()) {
                questions.add(Question.of(Question.Kind.NO_TIME, AppliedDecisions.TOTAL, NO_DAYS));
            }
        } else {
            long used = Math.min(days.orElse(0L), left.get());
            lines.add("Free late days: " + used + " used here, and " + (left.get() - used) + " of " + rule.freeDays()
                    + " left.");
            return used;
        }
        return 0;
    }

    private <T extends Decision> Optional<ZonedDateTime> time(
            String topic, Class<T> kind, Function<T, ZonedDateTime> time, String words) {
        Optional<T> first = current(topic).stream().map(kind::cast).findFirst();
        first.ifPresent(row -> lines.add(words + LateRule.TIME.format(time.apply(row)) + row.signature()));
        return first.map(time);
    }

    // Returns the decisions that count, and asks about the others.
    private List<Decision> current(String topic) {
        boolean scored = grade.criteria().stream().anyMatch(score -> score.id().equals(topic));
        String criterion = scored ? topic : AppliedDecisions.TOTAL;
        askAboutOld(topic, criterion);
        List<Decision> fresh = about(topic).stream().filter(this::isCurrent).toList();
        Optional<Question> conflict = Question.aboutConflict(criterion, fresh);
        conflict.ifPresent(questions::add);
        return conflict.isPresent() ? List.of() : fresh;
    }

    // A decision about older work is a question, until it is made again, answered, or overruled by a score that is
    // set. One more deduction says nothing about the others.
    private void askAboutOld(String topic, String criterion) {
        List<Decision> fresh = about(topic).stream().filter(this::isCurrent).toList();
        List<Decision> answers = new ArrayList<>(
                about(criterion).stream().filter(this::isCurrent).toList());
        for (Decision old : about(topic)) {
            if (fresh.stream().noneMatch(row -> row.identity().equals(old.identity()) || overrules(row, old))) {
                answers.stream()
                        .filter(row -> Question.given(old).equals(row.entry().answers()))
                        .findFirst()
                        .ifPresentOrElse(
                                answers::remove,
                                () -> questions.add(Question.aboutOld(criterion, old, requireNonNull(rows.get(old)))));
            }
        }
    }

    // A shift may just as well belong on top, if its record is lost or the score only answers another question.
    private boolean overrules(Decision row, Decision old) {
        boolean mayBelongOnTop =
                rows.get(old) == DecisionBasis.Age.UNRECORDED || row.entry().answers() != null;
        return row.isExclusive() && (old.isExclusive() || !mayBelongOnTop);
    }

    private static Optional<BigDecimal> setBy(List<Decision> own) {
        return own.stream()
                .flatMap(row -> row instanceof Decision.SetPoints set ? Stream.of(set.points()) : Stream.empty())
                .findFirst();
    }

    // A score that is set comes first. The shifts add up before they meet a limit, so their order does not matter.
    private BigDecimal apply(List<Decision> own, String what, BigDecimal before, BigDecimal max, BigDecimal bonus) {
        UnaryOperator<BigDecimal> limited =
                points -> points.max(BigDecimal.ZERO).min(max.add(bonus));
        BigDecimal sum = setBy(own).orElse(before);
        for (Decision row : own.stream().filter(Decision::isExclusive).toList()) {
            tell(row, what, " was set to " + Points.outOf(limited.apply(sum), max));
        }
        boolean addsLater = own.stream()
                .anyMatch(row -> row instanceof Decision.ShiftPoints shift
                        && shift.points().signum() > 0);
        for (Decision row : own) {
            if (row instanceof Decision.ShiftPoints shift) {
                boolean nothingLeft = row.isDeduction() && sum.signum() <= 0 && !addsLater;
                sum = sum.add(shift.points());
                String change = " was changed by " + row.value() + ", to " + Points.outOf(limited.apply(sum), max);
                if (nothingLeft) {
                    tell(row, what, " had no points left to lose", "");
                } else {
                    tell(row, what, row.isAcceptance() ? " was checked by staff" : change);
                }
            }
        }
        return limited.apply(sum);
    }

    private void tell(Decision row, String what, String how) {
        tell(row, what, how, row.isAboutPoints() ? " [" + row.value() + "]" : "");
    }

    private void tell(Decision row, String what, String how, String points) {
        SourceLine at = row.entry().line();
        if (at == null) {
            lines.add(what + how + row.signature());
            return;
        }
        lines.add(what + (how.isEmpty() ? "" : how + ",") + " at " + at.file() + ", line " + at.number()
                + row.signature());
        String text = (row.remark() + points).strip();
        SubmittedFiles.named(at.file(), grade.files(), GradedFile::path)
                .filter(file -> isCurrent(row))
                .ifPresent(file ->
                        comments.add(new AppliedDecisions.Comment(new SourceLine(file.path(), at.number()), text)));
    }

    private boolean isCurrent(Decision row) {
        return rows.get(row) == DecisionBasis.Age.CURRENT;
    }

    private List<Decision> about(String topic) {
        return rows.keySet().stream().filter(row -> row.topic().equals(topic)).toList();
    }
}

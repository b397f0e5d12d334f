package gradekit.cli.score;

import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import gradekit.harness.outcome.SourceLine;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    private final Map<Decision, DecisionBasis.Age> ages;
    private final List<String> lines;
    private final List<Question> questions;
    private final Set<String> settled = new HashSet<>();
    private final List<AppliedDecisions.Comment> comments = new ArrayList<>();
    private @Nullable Lateness lateness;

    /** Takes one student's grade, and their decisions with the age of each. It serves for one call of a method. */
    public Adjuster(Grade grade, Map<Decision, DecisionBasis.Age> ages) {
        this.grade = grade;
        this.ages = ages;
        this.lines = new ArrayList<>(grade.decisions().lines());
        this.questions = new ArrayList<>(grade.decisions().questions());
    }

    public Grade adjust(SubmissionInfo info, @Nullable LateRule rule, EarlierDays before) {
        Grade adjusted =
                grade.withCriteria(grade.criteria().stream().map(this::adjust).toList());
        BigDecimal lateCost = lateCost(adjusted.afterSlips(), info, rule, before);
        BigDecimal total = adjustTotal(adjusted.afterSlips().subtract(lateCost));
        askAboutOld(Decision.COMMENT, Decision.TOTAL);
        for (Decision comment : about(Decision.COMMENT)) {
            tell(comment, isCurrent(comment) ? "Comment" : "Comment on an earlier version", "");
        }
        return adjusted.decided(
                status(adjusted.criteria()),
                new AppliedDecisions(
                        lines,
                        lines.isEmpty() ? null : total,
                        lateCost,
                        lateness,
                        settled,
                        questions,
                        comments,
                        grade.decisions().changes()));
    }

    /**
     * Returns whether a criterion passes in full, for those where a person has said so by setting its score or by
     * giving it all its points. A deduction does not fail a criterion, and a score of 0 out of 0 says nothing.
     */
    public Map<String, Boolean> passesByHand() {
        Map<String, Boolean> passes = new HashMap<>();
        for (CriterionScore score : grade.criteria()) {
            Optional<BigDecimal> set = setBy(current(score.id()));
            boolean full = set.orElse(adjust(score).earned()).compareTo(score.max()) >= 0;
            if (score.max().signum() > 0
                    && (set.isPresent() || (full && score.earned().compareTo(score.max()) < 0))) {
                passes.put(score.id(), full);
            }
        }
        return passes;
    }

    private Status status(List<CriterionScore> criteria) {
        if (settled.contains(Decision.TOTAL)) {
            return Status.GRADED;
        }
        // A bonus for the whole class does not turn no work into a grade.
        boolean scored = ages.keySet().stream().anyMatch(row -> settled.contains(row.topic()) && row.isExclusive());
        boolean asked = questions.stream().anyMatch(Question::holdsTheScoreBack);
        if (grade.status() == Status.ERROR || (grade.status() == Status.MISSING && !scored && !asked)) {
            return grade.status();
        }
        return asked || criteria.stream().anyMatch(CriterionScore::isOpen) ? Status.REVIEW : Status.GRADED;
    }

    private CriterionScore adjust(CriterionScore score) {
        int earlierQuestions = questions.size();
        List<Decision> own = current(score.id());
        boolean asked = questions.size() > earlierQuestions;
        boolean set = setBy(own).isPresent();
        // A person marks a manual criterion by taking points off. Elsewhere a deduction at a line decides no open
        // points.
        boolean fromMax = score.criterion().manual() && own.stream().anyMatch(Decision::isDeduction);
        boolean settles = set || fromMax || own.stream().anyMatch(row -> row.line() == null || !score.isOpen());
        String name = "\"" + score.title() + "\"";
        if (asked || !settles) {
            own.forEach(row -> tell(row, name, " will be changed by " + row.value()));
            return asked ? score.reopened() : score;
        }
        settled.add(score.id());
        BigDecimal earned = apply(own, name, fromMax ? score.max() : score.earned(), score.max(), BigDecimal.ZERO);
        List<CheckResult> stillTrue = score.checks().stream()
                .filter(check -> !check.verdict().undecided() && earned.compareTo(score.max()) < 0)
                .toList();
        return score.withScore(earned, BigDecimal.ZERO, stillTrue)
                .withWonByEdits(set ? BigDecimal.ZERO : score.wonByEdits());
    }

    private BigDecimal adjustTotal(BigDecimal before) {
        int earlierQuestions = questions.size();
        List<Decision> own = current(Decision.TOTAL);
        if (questions.size() == earlierQuestions && setBy(own).isPresent()) {
            settled.add(Decision.TOTAL);
            questions.removeIf(Question::holdsTheScoreBack);
        } else if (own.stream().anyMatch(row -> row.isAcceptance() && row.answers() == null)) {
            questions.removeIf(question -> question.kind() == Question.Kind.OLD_REPLACEMENT);
        }
        return apply(own, "The total", before, grade.max(), grade.bonus());
    }

    private BigDecimal lateCost(BigDecimal total, SubmissionInfo given, @Nullable LateRule rule, EarlierDays before) {
        Optional<ZonedDateTime> handedIn = time(Decision.HANDED_IN, "Counted as handed in ");
        Optional<ZonedDateTime> extended = time(Decision.EXTENSION, "Extension until ");
        if (rule == null || grade.status() == Status.MISSING) {
            lateness = rule == null ? null : new Lateness(rule.due().toEpochSecond(), 0L);
            return BigDecimal.ZERO;
        }
        ZoneId zone = rule.due().getZone();
        SubmissionInfo info = handedIn.isEmpty()
                ? given
                : given.at(LocalDateTime.ofInstant(handedIn.get().toInstant(), zone));
        Optional<ZonedDateTime> inTheLms = Optional.ofNullable(info.due()).map(due -> due.atZone(zone));
        inTheLms.ifPresent(
                due -> lines.add("Your own due date in the course's gradebook is " + LateRule.TIME.format(due) + "."));
        if (info.timing() == SubmissionInfo.Timing.TIMED && info.time() == null) {
            askForTime(NO_TIME);
        }
        Optional<Long> days = rule.daysLate(
                info, Stream.concat(extended.stream(), inTheLms.stream()).max(naturalOrder()));
        lateness = new Lateness(rule.due().toEpochSecond(), days.orElse(null));
        long free = rule.freeDays() == 0 ? 0 : useFreeDays(rule, before, days, info);
        LateRule.Penalty penalty = rule.penalty(info, days, free);
        if (penalty == null) {
            return BigDecimal.ZERO;
        }
        BigDecimal cost = total.multiply(penalty.percent()).movePointLeft(2).setScale(2, RoundingMode.HALF_UP);
        lines.add(penalty.why() + ": " + Points.text(penalty.percent()) + "% off, which is " + Points.text(cost)
                + " points.");
        return cost;
    }

    /** Returns how many free days this work uses. Where that is not known, it is never taken to be none or all. */
    private long useFreeDays(LateRule rule, EarlierDays before, Optional<Long> days, SubmissionInfo info) {
        long left = Math.max(0, rule.freeDays() - before.known());
        boolean leftIsKnown = left == 0 || before.unknown().isEmpty();
        if (!leftIsKnown && days.equals(Optional.of(0L))) {
            lines.add("This work uses no free late day. How many you have left could not be worked out.");
        } else if (!leftIsKnown) {
            askForTime("The free late days that are left are unknown, since " + String.join(", and ", before.unknown())
                    + ". Correct that run, give an extension, or set the total.");
        } else if (days.isPresent() || left == 0) {
            long used = Math.min(days.orElse(0L), left);
            lines.add("Free late days: " + used + " used here, and " + (left - used) + " of " + rule.freeDays()
                    + " left.");
            return used;
        } else if (info.onlyFlagged()) {
            askForTime(NO_DAYS);
        }
        return 0;
    }

    private void askForTime(String text) {
        questions.add(Question.of(Question.Kind.NO_TIME, Decision.TOTAL, text));
    }

    private Optional<ZonedDateTime> time(String topic, String words) {
        for (Decision row : current(topic)) {
            if (row.ruling() instanceof Decision.Time given) {
                lines.add(words + LateRule.TIME.format(given.time()) + row.signature());
                return Optional.of(given.time());
            }
        }
        return Optional.empty();
    }

    /** Returns the decisions on a topic that count, and asks about the others. */
    private List<Decision> current(String topic) {
        String criterion = grade.criterion(topic).isPresent() ? topic : Decision.TOTAL;
        askAboutOld(topic, criterion);
        Optional<Question> conflict = Question.aboutConflict(criterion, freshAbout(topic));
        conflict.ifPresent(questions::add);
        return conflict.isPresent() ? List.of() : freshAbout(topic);
    }

    // A decision about older work is a question, until it is made again, answered, or overruled by a score that is
    // set. One more deduction says nothing about the others.
    private void askAboutOld(String topic, String criterion) {
        List<String> answers = freshAbout(criterion).stream()
                .flatMap(row -> Stream.ofNullable(row.answers()))
                .collect(toCollection(ArrayList::new));
        for (Decision old : about(topic)) {
            boolean replaced = freshAbout(topic).stream()
                    .anyMatch(row -> row.identity().equals(old.identity()) || overrules(row, old));
            if (!replaced && !answers.remove(Question.given(old))) {
                questions.add(Question.aboutOld(criterion, old, requireNonNull(ages.get(old))));
            }
        }
    }

    // An old shift may be meant on top of the new score, if its record is lost or the score answers another question.
    private boolean overrules(Decision row, Decision old) {
        boolean mayBelongOnTop = ages.get(old) == DecisionBasis.Age.UNRECORDED || row.answers() != null;
        return row.isExclusive() && (old.isExclusive() || !mayBelongOnTop);
    }

    private static Optional<BigDecimal> setBy(List<Decision> own) {
        return own.stream()
                .flatMap(row ->
                        row.ruling() instanceof Decision.SetPoints set ? Stream.of(set.points()) : Stream.empty())
                .findFirst();
    }

    // A score that is set comes first. The shifts add up before they meet a limit, so their order does not matter.
    private BigDecimal apply(List<Decision> own, String what, BigDecimal before, BigDecimal max, BigDecimal bonus) {
        UnaryOperator<BigDecimal> limited =
                points -> points.max(BigDecimal.ZERO).min(max.add(bonus));
        BigDecimal sum = setBy(own).orElse(before);
        for (Decision set : own.stream().filter(Decision::isExclusive).toList()) {
            tell(set, what, " was set to " + Points.outOf(limited.apply(sum), max));
        }
        boolean onlyTakes = own.stream().noneMatch(row -> row.shift().signum() > 0);
        for (Decision shift : own.stream().filter(row -> !row.isExclusive()).toList()) {
            boolean nothingLeft = shift.isDeduction() && sum.signum() <= 0 && onlyTakes;
            sum = sum.add(shift.shift());
            if (nothingLeft) {
                tell(shift, what, " had no points left to lose", shift.remark());
            } else if (shift.isAcceptance()) {
                tell(shift, what, " was checked by staff");
            } else {
                tell(shift, what, " was changed by " + shift.value() + ", to " + Points.outOf(limited.apply(sum), max));
            }
        }
        return limited.apply(sum);
    }

    private void tell(Decision row, String what, String how) {
        tell(row, what, how, row.remarkWithPoints());
    }

    private void tell(Decision row, String what, String how, String belowTheLine) {
        SourceLine at = row.line();
        if (at == null) {
            lines.add(what + how + row.signature());
            return;
        }
        lines.add(what + (how.isEmpty() ? "" : how + ",") + " at " + at.file() + ", line " + at.number()
                + row.signature());
        SubmittedFiles.named(at.file(), grade.files(), GradedFile::path)
                .filter(file -> isCurrent(row))
                .map(file -> new SourceLine(file.path(), at.number()))
                .ifPresent(line -> comments.add(new AppliedDecisions.Comment(line, belowTheLine)));
    }

    private boolean isCurrent(Decision row) {
        return ages.get(row) == DecisionBasis.Age.CURRENT;
    }

    private List<Decision> about(String topic) {
        return ages.keySet().stream().filter(row -> row.topic().equals(topic)).toList();
    }

    private List<Decision> freshAbout(String topic) {
        return about(topic).stream().filter(this::isCurrent).toList();
    }
}

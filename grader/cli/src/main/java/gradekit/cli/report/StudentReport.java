package gradekit.cli.report;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.CriterionStatus;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.SlipCost;
import gradekit.cli.score.Status;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A grade as a student should read it: the score, the one thing to fix first, and each cause once. Text, HTML, JSON, JUnit
 * XML, GitHub and Gradescope all draw from this view, so none of them can tell more than the level of feedback allows.
 */
public record StudentReport(String title, Grade grade, List<CriterionSection> sections) {

    /** Returns the full report. */
    public static StudentReport of(String title, Grade grade) {
        return of(title, grade, Feedback.FULL);
    }

    public static StudentReport of(String title, Grade grade, Feedback level) {
        Grade shown = level.apply(grade);
        return new StudentReport(title, shown, CriterionSection.allOf(shown));
    }

    /** Returns the report on one criterion alone. A visible one says nothing that a hidden check found. */
    StudentReport only(CriterionScore criterion) {
        return of(title, grade.only(criterion));
    }

    /** Returns the sections that explain a cause, without those that only point at another. */
    public List<CriterionSection> causes() {
        return sections.stream().filter(CriterionSection::hasOwnCause).toList();
    }

    List<CriterionScore> criteriaOf(String exerciseId) {
        return grade.criteria().stream()
                .filter(score -> Rubric.exerciseOf(score.id()).equals(exerciseId))
                .toList();
    }

    public ScoreTable table() {
        return ScoreTable.of(this);
    }

    /** Whether some of a criterion's points still wait for a person. Once staff have set the total, none do. */
    boolean isOpen(CriterionScore criterion) {
        return criterion.undecided().signum() > 0 && grade.status() != Status.GRADED;
    }

    String statusOf(CriterionScore criterion) {
        boolean leftToStaff = criterion.undecided().signum() > 0 && !isOpen(criterion);
        return leftToStaff ? "STAFF" : criterion.status().label();
    }

    String points(CriterionScore criterion) {
        if (criterion.max().signum() == 0) {
            return grade.isPractice(criterion) ? "practice" : "required";
        }
        String open = isOpen(criterion) ? " (" + Points.text(criterion.undecided()) + " open)" : "";
        return Points.outOf(criterion.earned(), criterion.max()) + (criterion.isBonus() ? " bonus" : "") + open;
    }

    public SourceListing listing() {
        return new SourceListing(grade, sections);
    }

    public SlipText textOf(SlipCost slip) {
        return new SlipText(slip, this);
    }

    public String aboutSlips() {
        return aboutSlips(grade.slips().size());
    }

    static String aboutSlips(long count) {
        if (count == 0) {
            return "";
        }
        return "Your code was graded with " + (count == 1 ? "one slip" : count + " slips")
                + " fixed. You always get the better of two scores: this one, or that of the code as you handed it in. The results further down are for the edited code.";
    }

    public String fixLabel() {
        return grade.slips().isEmpty() ? "Fix this first" : "Fix this next";
    }

    public String headline() {
        String soFar = Points.outOf(grade.soFar(), grade.max()) + " so far";
        return switch (grade.status()) {
            case GRADED -> "Score: " + Points.outOf(grade.score().orElseThrow(), grade.max());
            case REVIEW -> grade.refusal().isEmpty() ? "No score yet: " + soFar : "No score yet";
            case MISSING -> "Nothing was handed in";
            case ERROR -> "No score yet";
        };
    }

    public String explanation() {
        return switch (grade.status()) {
            case GRADED -> aboutTheScore();
            case REVIEW -> grade.refusal().isEmpty() ? openPoints() : grade.refusal() + " A person will look at it.";
            case MISSING -> "No files were found. If you did hand something in, tell your instructor.";
            case ERROR -> "The grader failed on this submission. That is not your fault, and it will be graded again.";
        };
    }

    /** Returns a compile error if there is one, and otherwise the first cause in the rubric's order. */
    public Optional<CriterionSection> fixFirst() {
        return causes().stream()
                .filter(cause -> !cause.criterion().isBonus() && grade.status() != Status.ERROR)
                .min(comparing(cause ->
                        cause.criterion().failedChecks().get(0).outcome().verdict() != Verdict.DOES_NOT_COMPILE));
    }

    public boolean hasTable() {
        return grade.status() != Status.MISSING && grade.refusal().isEmpty();
    }

    /** Explains a failed criterion for practice, which has no section while others of its exercise have one. */
    public String footnote() {
        boolean unexplained = grade.criteria().stream()
                .filter(score -> score.status() == CriterionStatus.FAILED && grade.isPractice(score))
                .anyMatch(score -> section(score).isEmpty());
        return unexplained ? "The practice check costs no points. It may pass once you fix the rest." : "";
    }

    Optional<CriterionSection> section(CriterionScore criterion) {
        return sections.stream()
                .filter(section -> section.criterion().id().equals(criterion.id()))
                .findFirst();
    }

    /** Returns the criterion's title, or the exercise's name if the cause costs the whole exercise. */
    public String heading(CriterionSection cause) {
        return coversExercise(cause)
                ? "All of " + cause.criterion().exercise()
                : cause.criterion().title();
    }

    public String points(CriterionSection cause) {
        return coversExercise(cause) ? subtotal(cause.criterion().exercise()) : points(cause.criterion());
    }

    /** Returns a line for each other criterion in which this cause costs points. */
    public List<String> alsoCosts(CriterionSection cause) {
        List<String> lines = new ArrayList<>();
        for (CriterionSection follower : followersOf(cause)) {
            lines.add(follower.criterion().title()
                    + follower.failures().stream()
                            .map(Failure::sentence)
                            .filter(sentence ->
                                    !sentence.equals(cause.failures().get(0).sentence()))
                            .map(sentence -> ": " + sentence)
                            .collect(joining()));
        }
        return coversExercise(cause) ? List.of() : lines;
    }

    String subtotal(String exercise) {
        List<CriterionScore> scores = grade.criteria().stream()
                .filter(score -> score.exercise().equals(exercise))
                .toList();
        return Points.outOf(
                Points.sum(scores, CriterionScore::earned),
                grade.withCriteria(scores).max());
    }

    private String aboutTheScore() {
        if (grade.decisions().totalIsSet()) {
            return "A member of staff has set this score."
                    + (hasTable() ? " The table shows what the checks found." : " " + grade.refusal());
        }
        BigDecimal bonus = Points.sum(grade.criteria(), score -> score.isBonus() ? score.earned() : BigDecimal.ZERO);
        boolean full = grade.soFar().min(grade.afterSlips()).subtract(bonus).compareTo(grade.max()) >= 0;
        return full ? "Full marks. Well done." : "";
    }

    private String openPoints() {
        if (grade.undecided().signum() == 0) {
            return "A person will look at it again.";
        }
        return "A person will decide the other " + Points.text(grade.undecided())
                + (grade.undecided().compareTo(BigDecimal.ONE) == 0 ? " point. It is" : " points. They are")
                + " not lost.";
    }

    /** Returns the other sections that point at this one for their cause. */
    private List<CriterionSection> followersOf(CriterionSection cause) {
        return sections.stream()
                .filter(other -> !other.equals(cause)
                        && other.sameAs().equals(cause.criterion().id()))
                .toList();
    }

    private boolean coversExercise(CriterionSection cause) {
        Set<String> affected = new HashSet<>(Set.of(cause.criterion().id()));
        followersOf(cause).forEach(follower -> affected.add(follower.criterion().id()));
        return affected.size() > 1
                && grade.criteria().stream()
                        .filter(score ->
                                score.exercise().equals(cause.criterion().exercise()))
                        .filter(score -> score.max().signum() > 0)
                        .allMatch(score -> score.earned().signum() == 0 && affected.contains(score.id()));
    }
}

package gradekit.cli.review;

import static java.util.Comparator.comparing;

import gradekit.cli.course.SavedRow;
import gradekit.cli.grading.CurrentSubmission;
import gradekit.cli.grading.GradedSubmission;
import gradekit.cli.grading.Replacement;
import gradekit.cli.grading.StaffDecisions;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Decision;
import gradekit.cli.score.DecisionBasis;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Question;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.Source;
import gradekit.harness.slips.Suggestion;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One student's grade and decisions, as they are now. */
public record StudentState(StaffDecisions staff, CurrentSubmission work, GradedSubmission graded) {
    static StudentState of(StaffDecisions staff, String id) {
        CurrentSubmission work = new CurrentSubmission(staff, staff.workOf(id));
        return new StudentState(staff, work, work.grade(staff.run().workers().first()));
    }

    public Grade grade() {
        return graded.grade();
    }

    public String id() {
        return grade().student().id();
    }

    public String submission() {
        return graded.summary().submission();
    }

    /** Returns the student's rows, and those that give partners the same grade. */
    public List<SavedRow> rows() {
        return staff.rowsOf(Stream.concat(staff.decisionsFor(id()).stream(), staff.pairingsWith(id()).stream())
                .toList());
    }

    /** Returns the rows that a question is about. */
    public List<SavedRow> rowsOf(Question question) {
        return rows().stream()
                .filter(row -> question.rows().contains(row.first().place()))
                .toList();
    }

    /** Returns the decisions on a topic that are about the work as it is now. */
    List<Decision> current(String topic) {
        return staff.decisionsFor(id()).stream()
                .filter(row -> row.topic().equals(topic) && !isStale(row))
                .toList();
    }

    /** Whether it was made for other code, or another maximum. */
    public boolean isStale(SavedRow row) {
        return row.decisions().stream().anyMatch(this::isStale);
    }

    boolean isStale(Decision decision) {
        return graded.ages().getOrDefault(decision, DecisionBasis.Age.CURRENT) != DecisionBasis.Age.CURRENT;
    }

    /** Returns the points that a form starts with. Marking by hand starts from all of them. */
    public BigDecimal pointsOf(String id) {
        return grade().criterion(id)
                .map(score -> isUnmarked(id) ? score.max() : score.earned())
                .orElse(grade().soFar());
    }

    boolean isOpen(String id) {
        return grade().criterion(id).filter(CriterionScore::isOpen).isPresent();
    }

    public boolean isUnmarked(String id) {
        return staff.run().isManual(id) && isOpen(id);
    }

    public boolean totalIsSet() {
        return grade().decisions().totalIsSet();
    }

    /** Returns the edits that staff may accept, by exercise. There is none where a person has set or added points. */
    public Map<String, Suggestion> suggestions() {
        Map<String, Suggestion> open = new LinkedHashMap<>();
        grade().searches().forEach((exercise, search) -> {
            boolean judged = grade().criteriaOf(exercise).stream()
                    .filter(score -> !score.criterion().manual())
                    .flatMap(score -> current(score.id()).stream())
                    .anyMatch(row -> !row.isDeduction() && !row.isAcceptance());
            if (search.suggestion() != null && !judged && !totalIsSet()) {
                open.put(exercise, search.suggestion());
            }
        });
        return open;
    }

    /** Returns all the student's sources in a fixed order, and then an empty one for each class that none of them holds. */
    List<Source> sources() {
        List<Source> own = graded.files().sources().stream()
                .sorted(comparing(Source::path))
                .toList();
        Stream<Source> missing = staff.run().rubric().exercises().stream()
                .map(exercise -> ExerciseClasses.simpleName(exercise.className()))
                .distinct()
                .filter(name -> own.stream().noneMatch(file -> holds(file, name)))
                .map(name -> new Source(name + ".java", ""));
        return Stream.concat(own.stream(), missing).toList();
    }

    // A file of that name counts too, since a new one would replace it. The text is searched, since it may not parse.
    private static boolean holds(Source file, String className) {
        return Replacement.replaces(new Source(className + ".java", ""), file)
                || Pattern.compile("\\b(class|record|interface|enum)\\s+" + Pattern.quote(className) + "\\b")
                        .matcher(file.text())
                        .find();
    }
}

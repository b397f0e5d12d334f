package gradekit.cli.review;

import static java.util.Comparator.comparing;

import gradekit.cli.grading.CurrentSubmission;
import gradekit.cli.grading.GradedSubmission;
import gradekit.cli.grading.Replacement;
import gradekit.cli.score.AppliedDecisions;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Decision;
import gradekit.cli.score.DecisionBasis;
import gradekit.cli.score.Grade;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.slips.Suggestion;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One student's grade and decisions, as they are now. */
record StudentState(ClassSnapshot desk, CurrentSubmission work, GradedSubmission graded) {
    static StudentState of(ClassSnapshot desk, String id) {
        CurrentSubmission work =
                new CurrentSubmission(desk.run(), desk.staff(), desk.staff().workOf(id));
        return new StudentState(desk, work, work.grade(desk.run().workers().first()));
    }

    Grade grade() {
        return graded.grade();
    }

    String id() {
        return grade().student().id();
    }

    String submission() {
        return graded.summary().submission();
    }

    /** Returns the student's rows, and those that give partners the same grade. */
    List<SavedRow> rows() {
        return desk.rowsOf(Stream.concat(graded.decisions().keySet().stream(), desk.staff().pairingsWith(id()).stream())
                .toList());
    }

    SavedRow row(String key) {
        return rows().stream()
                .filter(row -> row.key().equals(key))
                .findFirst()
                .orElseThrow(() ->
                        new BadInput("That decision has been changed or removed since. The page now shows that."));
    }

    /** Returns the decisions on a topic that are about the work as it is now. */
    List<Decision> current(String topic) {
        return graded.decisions().keySet().stream()
                .filter(row -> row.topic().equals(topic) && !isStale(row))
                .toList();
    }

    boolean isStale(Decision row) {
        return graded.decisions().getOrDefault(row, DecisionBasis.Age.CURRENT) != DecisionBasis.Age.CURRENT;
    }

    Optional<CriterionScore> criterion(String id) {
        return grade().criteria().stream()
                .filter(score -> score.id().equals(id))
                .findFirst();
    }

    /** Returns the points that a form starts with. Marking by hand starts from all of them. */
    BigDecimal pointsOf(String id) {
        return criterion(id)
                .map(score -> isUnmarked(id) ? score.max() : score.earned())
                .orElse(grade().soFar());
    }

    boolean isOpen(String id) {
        return criterion(id).filter(score -> score.undecided().signum() > 0).isPresent();
    }

    boolean isUnmarked(String id) {
        return desk.isManual(id) && isOpen(id);
    }

    boolean totalIsSet() {
        return grade().decisions().settled().contains(AppliedDecisions.TOTAL);
    }

    /** Returns the edits that staff may accept, by exercise. There is none where a person has set or added points. */
    Map<String, Suggestion> suggestions() {
        Map<String, Suggestion> open = new LinkedHashMap<>();
        grade().searches().forEach((exercise, search) -> {
            boolean judged = totalIsSet()
                    || grade().criteria().stream()
                            .filter(score ->
                                    Rubric.exerciseOf(score.id()).equals(exercise) && !desk.isManual(score.id()))
                            .flatMap(score -> current(score.id()).stream())
                            .anyMatch(row -> !row.isDeduction() && !row.isAcceptance());
            if (search.suggestion() != null && !judged) {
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
        Stream<Source> missing = desk.run().rubric().exercises().stream()
                .map(exercise -> ExerciseClasses.simpleName(exercise.className()))
                .distinct()
                .filter(name -> own.stream().noneMatch(file -> holds(file, name)))
                .map(name -> new Source(name + ".java", ""));
        return Stream.concat(own.stream(), missing).toList();
    }

    // A file of that name counts too, since a new one would replace it.
    private static boolean holds(Source file, String className) {
        return Replacement.replaces(new Source(className + ".java", ""), file)
                || Pattern.compile("\\b(class|record|interface|enum)\\s+" + Pattern.quote(className) + "\\b")
                        .matcher(file.text())
                        .find();
    }
}

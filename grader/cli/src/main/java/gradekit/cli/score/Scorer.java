package gradekit.cli.score;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.rubric.Score;
import gradekit.harness.worker.Check;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Scores from the list of checks that it knew beforehand, so a crash cannot shrink the total. */
public final class Scorer {

    private static final Outcome NO_OUTCOME = Outcome.fault("got no result for this check");
    private static final CheckResult BY_HAND = new CheckResult(
            "scored by a person",
            Outcome.failed(Verdict.CANNOT_JUDGE, Failure.of("This criterion", "is scored by a person", "")));

    private final Rubric rubric;
    private final Map<String, List<Check>> checks;

    public Scorer(Rubric rubric, List<Check> checks) {

        this.rubric = rubric;
        this.checks = checks.stream().collect(groupingBy(Check::criterion));
    }

    /** Grades a student from the runs of each exercise, by its id. */
    public Grade grade(Student student, SubmittedFiles work, Map<String, ExerciseRuns> runs) {
        if (work.sources().isEmpty()) {
            return ungraded(student, work);
        }
        // A file without an ending that one exercise has used is no longer a mystery to the others.
        List<String> unread = new ArrayList<>(work.unread());
        runs.values()
                .forEach(it -> unread.removeAll(
                        it.edited() == null ? List.of() : it.edited().files()));
        List<ExerciseScore> scores = new ArrayList<>();
        Map<String, Grade.Search> searches = new LinkedHashMap<>();
        for (Exercise exercise : rubric.exercises()) {
            ExerciseRuns own = requireNonNull(runs.get(exercise.id()));
            ExerciseScore score = ExerciseScore.of(
                    exercise, rubric, own, (findings, explain) -> criteria(exercise, unread, findings, explain));
            scores.add(score);
            searches.put(exercise.id(), new Grade.Search(own.search().unfinished(), score.suggestion()));
        }
        List<CriterionScore> criteria =
                scores.stream().flatMap(it -> it.criteria().stream()).toList();
        List<SlipCost> slips =
                scores.stream().flatMap(it -> it.slips().stream()).toList();
        List<ExerciseFindings> all =
                scores.stream().map(ExerciseScore::findings).toList();
        List<Mistake> mistakes =
                all.stream().flatMap(it -> it.mistakes().stream()).toList();
        List<String> notes = Stream.concat(work.notes().stream(), all.stream().flatMap(it -> it.notes().stream()))
                .distinct()
                .toList();
        return new Grade(
                student,
                status(criteria),
                "",
                criteria,
                slips,
                mistakes,
                notes,
                files(work, all),
                searches,
                AppliedDecisions.NONE);
    }

    private Grade ungraded(Student student, SubmittedFiles work) {
        String refusal = work.refusal().isEmpty() && !work.unread().isEmpty()
                ? "No Java source was found, only " + listed(work.unread())
                        + ". Hand in the .java files, loose or in a zip."
                : work.refusal();
        List<CriterionScore> criteria = new ArrayList<>();
        for (Rubric.Criterion it : rubric.criteria()) {
            String exercise = rubric.exercise(Rubric.exerciseOf(it.id())).title();
            criteria.add(CriterionScore.of(
                    it, exercise, BigDecimal.ZERO, work.isEmpty() ? BigDecimal.ZERO : it.points(), List.of()));
        }
        Status status = work.isEmpty() ? Status.MISSING : Status.REVIEW;
        return new Grade(
                student,
                status,
                refusal,
                criteria,
                List.of(),
                List.of(),
                work.notes(),
                List.of(),
                Map.of(),
                AppliedDecisions.NONE);
    }

    private List<CriterionScore> criteria(
            Exercise exercise, List<String> unread, ExerciseFindings findings, UnaryOperator<Outcome> explain) {
        Function<Check, CheckResult> result =
                it -> new CheckResult(it.title(), explain.apply(outcome(it, exercise, unread, findings)));
        Function<Rubric.Criterion, List<CheckResult>> own = criterion -> criterion.manual()
                ? List.of(BY_HAND)
                : checks.getOrDefault(criterion.id(), List.of()).stream()
                        .map(result)
                        .toList();
        return rubric.criteriaOf(exercise).stream()
                .map(it -> score(exercise, it, Needs.apply(it, rubric, own)))
                .toList();
    }

    // A class that seems to be missing may be in a file that could not be opened.
    private static Outcome outcome(Check check, Exercise exercise, List<String> unopened, ExerciseFindings findings) {
        Outcome outcome = findings.outcomes().getOrDefault(check.id(), NO_OUTCOME);
        if (outcome.verdict() != Verdict.NOT_WRITTEN || !findings.files().isEmpty()) {
            return outcome;
        }
        String className = exercise.className();
        List<String> unread = unopened.stream()
                .filter(path -> !path.endsWith(".class") || path.endsWith(className + ".class"))
                .toList();
        return unread.isEmpty()
                ? outcome
                : Outcome.failed(
                        Verdict.CANNOT_JUDGE,
                        Failure.of("The source of " + className, "was not found", "it may be in " + listed(unread))
                                .hinting("Can you hand in the .java file that you wrote, as it is?"));
    }

    private static CriterionScore score(Exercise exercise, Rubric.Criterion criterion, List<CheckResult> results) {
        Score score = Score.of(
                criterion.points(), results.stream().map(CheckResult::outcome).toList());
        return CriterionScore.of(criterion, exercise.title(), score.earned(), score.undecided(), results);
    }

    private static Status status(List<CriterionScore> criteria) {
        if (criteria.stream()
                .flatMap(it -> it.checks().stream())
                .anyMatch(it -> it.outcome().verdict() == Verdict.GRADER_FAULT)) {
            return Status.ERROR;
        }
        return criteria.stream().anyMatch(it -> it.undecided().signum() > 0) ? Status.REVIEW : Status.GRADED;
    }

    private static List<GradedFile> files(SubmittedFiles work, List<ExerciseFindings> all) {
        return work.sources().stream()
                .filter(source -> all.stream().anyMatch(it -> it.files().contains(source.path())))
                .map(source -> new GradedFile(
                        source.path(), work.fingerprintOf(source.path()), source.text(), unreached(source, all)))
                .toList();
    }

    // JaCoCo cannot tell whether a brace or a break was passed in a call that was cut short.
    private static List<Integer> unreached(Source source, List<ExerciseFindings> all) {
        return unreached(source.path(), all).stream()
                .filter(number -> source.hasCodeAt(new SourceLine(source.path(), number)))
                .toList();
    }

    // A file that two exercises share has reached a line if either did.
    private static List<Integer> unreached(String path, List<ExerciseFindings> all) {
        List<ExerciseFindings> users =
                all.stream().filter(it -> it.files().contains(path)).toList();
        return users.get(0).unreached().stream()
                .filter(line -> line.file().equals(path)
                        && users.stream().skip(1).allMatch(it -> it.unreached().contains(line)))
                .map(SourceLine::number)
                .toList();
    }

    private static String listed(List<String> paths) {
        return paths.stream().limit(3).collect(joining(", "))
                + (paths.size() > 3 ? " and " + (paths.size() - 3) + " more" : "");
    }
}

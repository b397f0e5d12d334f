package gradekit.cli.score;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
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
import gradekit.harness.slips.Suggestion;
import gradekit.harness.worker.Check;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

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

    /**
     * Grades a student.
     *
     * @param runs by the exercise's id; none if there are no sources
     * @param passesByHand whether a criterion passes in full, where a person has overruled its checks
     */
    public Grade grade(
            Student student, SubmittedFiles work, Map<String, ExerciseRuns> runs, Map<String, Boolean> passesByHand) {
        // A file without an ending that one exercise has used is no longer a mystery to the others.
        List<String> unread = new ArrayList<>(work.unread());
        runs.values()
                .forEach(run -> unread.removeAll(
                        requireNonNullElse(run.edited(), ExerciseFindings.NONE).files()));
        List<CriterionScore> criteria = new ArrayList<>(work.sources().isEmpty() ? unscored(work) : List.of());
        List<SlipCost> slips = new ArrayList<>();
        List<Mistake> mistakes = new ArrayList<>();
        Set<String> notes = new LinkedHashSet<>(work.notes());
        List<ExerciseFindings> all = new ArrayList<>();
        Map<String, Grade.Search> searches = new LinkedHashMap<>();
        for (Exercise exercise : work.sources().isEmpty() ? List.<Exercise>of() : rubric.exercises()) {
            ExerciseRuns own = requireNonNull(runs.get(exercise.id()));
            ExerciseScore score = ExerciseScore.of(
                    exercise,
                    rubric,
                    own,
                    (findings, explain) -> criteria(
                            exercise,
                            check -> explain.apply(outcome(check, exercise, unread, findings)),
                            passesByHand));
            criteria.addAll(score.criteria());
            slips.addAll(score.slips());
            all.add(score.findings());
            Optional<Suggestion> suggestion = Optional.ofNullable(score.suggestion());
            searches.put(
                    exercise.id(),
                    new Grade.Search(
                            own.search().unfinished(),
                            suggestion.filter(Suggestion::goesToStaff).orElse(null)));
            mistakes.addAll(score.findings().mistakes());
            suggestion
                    .filter(edit -> !edit.goesToStaff())
                    .map(this::mistakeFixedBy)
                    .ifPresent(mistakes::add);
            notes.addAll(own.handedIn().notes());
            notes.addAll(score.findings().notes());
        }
        return new Grade(
                student,
                status(work, criteria),
                work.sources().isEmpty() ? refusal(work) : "",
                criteria,
                slips,
                mistakes,
                List.copyOf(notes),
                files(work, all),
                searches,
                AppliedDecisions.NONE);
    }

    private Mistake mistakeFixedBy(Suggestion edit) {
        return edit.asMistake(checks.values().stream()
                .flatMap(List::stream)
                .filter(check -> edit.fixes().contains(check.id()))
                .map(Check::criterion)
                .distinct()
                .toList());
    }

    private static String refusal(SubmittedFiles work) {
        return work.refusal().isEmpty() && !work.unread().isEmpty()
                ? "No Java source was found, only " + firstFew(work.unread())
                        + ". Hand in the .java files, loose or in a zip."
                : work.refusal();
    }

    // Work that could not be read is left to a person.
    private List<CriterionScore> unscored(SubmittedFiles work) {
        List<CriterionScore> criteria = new ArrayList<>();
        for (Rubric.Criterion criterion : rubric.criteria()) {
            String exercise = rubric.exercise(Rubric.exerciseOf(criterion.id())).title();
            BigDecimal undecided = work.isEmpty() ? BigDecimal.ZERO : criterion.points();
            criteria.add(CriterionScore.of(criterion, exercise, BigDecimal.ZERO, undecided, List.of()));
        }
        return criteria;
    }

    private List<CriterionScore> criteria(
            Exercise exercise, Function<Check, Outcome> outcomes, Map<String, Boolean> passesByHand) {
        Function<Rubric.Criterion, List<CheckResult>> own = criterion -> criterion.manual()
                ? List.of(BY_HAND)
                : checks.getOrDefault(criterion.id(), List.of()).stream()
                        .map(check -> new CheckResult(check.title(), outcomes.apply(check)))
                        .toList();
        List<CriterionScore> scores = new ArrayList<>();
        for (Rubric.Criterion criterion : rubric.criteriaOf(exercise)) {
            List<CheckResult> results = Needs.apply(criterion, rubric, own, passesByHand);
            Score score = Score.of(
                    criterion.points(),
                    results.stream().map(CheckResult::outcome).toList());
            scores.add(CriterionScore.of(criterion, exercise.title(), score.earned(), score.undecided(), results));
        }
        return scores;
    }

    // A class that seems to be missing may be in a file that could not be opened.
    private static Outcome outcome(Check check, Exercise exercise, List<String> unopened, ExerciseFindings findings) {
        Outcome outcome = findings.outcomes().getOrDefault(check.id(), NO_OUTCOME);
        String className = exercise.className();
        List<String> unread = unopened.stream()
                .filter(path -> !path.endsWith(".class") || path.endsWith(className + ".class"))
                .toList();
        if (outcome.verdict() != Verdict.NOT_WRITTEN || !findings.files().isEmpty() || unread.isEmpty()) {
            return outcome;
        }
        return Outcome.failed(
                Verdict.CANNOT_JUDGE,
                Failure.of("The source of " + className, "was not found", "it may be in " + firstFew(unread))
                        .hinting("Can you hand in the .java file that you wrote, as it is?"));
    }

    private static Status status(SubmittedFiles work, List<CriterionScore> criteria) {
        if (work.sources().isEmpty()) {
            return work.isEmpty() ? Status.MISSING : Status.REVIEW;
        }
        if (criteria.stream().anyMatch(score -> score.has(Verdict.GRADER_FAULT))) {
            return Status.ERROR;
        }
        return criteria.stream().anyMatch(CriterionScore::isOpen) ? Status.REVIEW : Status.GRADED;
    }

    private static List<GradedFile> files(SubmittedFiles work, List<ExerciseFindings> all) {
        List<GradedFile> files = new ArrayList<>();
        for (Source source : work.sources()) {
            String path = source.path();
            List<ExerciseFindings> users =
                    all.stream().filter(found -> found.files().contains(path)).toList();
            if (!users.isEmpty()) {
                files.add(new GradedFile(path, work.fingerprintOf(path), source.text(), unreached(source, users)));
            }
        }
        return files;
    }

    // A file that two exercises share has reached a line if either did. Lines without code are left out, because
    // JaCoCo cannot tell whether a brace or a break was passed in a call that was cut short.
    private static List<Integer> unreached(Source source, List<ExerciseFindings> users) {
        return users.get(0).unreached().stream()
                .filter(line -> line.file().equals(source.path()) && source.hasCodeAt(line))
                .filter(line ->
                        users.stream().allMatch(found -> found.unreached().contains(line)))
                .map(SourceLine::number)
                .toList();
    }

    /** Lists up to three names, and counts the rest. */
    public static String firstFew(List<String> names) {
        return names.stream().limit(3).collect(joining(", "))
                + (names.size() > 3 ? " and " + (names.size() - 3) + " more" : "");
    }
}

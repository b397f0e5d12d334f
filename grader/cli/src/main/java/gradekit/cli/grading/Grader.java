package gradekit.cli.grading;

import gradekit.cli.score.ExerciseFindings;
import gradekit.cli.score.ExerciseRuns;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Scorer;
import gradekit.cli.score.SearchResult;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.CompileErrors;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.slips.Draft;
import gradekit.harness.slips.SearchGoal;
import gradekit.harness.worker.Job;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** Runs the suite on one student's files, and scores the outcomes. */
public final class Grader {
    private final Rubric whole;
    private final Rubric rubric;
    private final CountedChecks checks;
    private final Scorer scorer;
    private final Job.Setup setup;
    private final boolean isolate;
    private Set<String> warnings = new ConcurrentSkipListSet<>();

    /** Grades the exercises in use. The whole rubric says which other classes are no answer to them. */
    public Grader(Rubric whole, Rubric inUse, CountedChecks checks, boolean coverage, boolean isolate) {
        this.whole = whole;
        this.rubric = inUse;
        this.checks = checks;
        this.scorer = new Scorer(inUse, checks.checks());
        warnings.addAll(inUse.warnings());
        warnings.addAll(checks.strays());
        this.setup = new Job.Setup(whole.javaLevel(), whole.classNames(), whole.allow(), coverage, checks.skipped());
        // What a widened allow-list lets through might change the JVM for the next student.
        this.isolate = isolate || !allowed().isEmpty();
    }

    public Grade grade(Workers.Slot slot, Student student, SubmittedFiles files) {
        return grade(slot, student, files, Map.of());
    }

    /** Grades with these class files in place of the compiled ones. It is for mutants of the solution. */
    public Grade grade(Workers.Slot slot, Student student, SubmittedFiles files, Map<String, byte[]> classes) {
        return scorer.grade(student, files, run(slot, files, classes), Map.of());
    }

    Scorer scorer() {
        return scorer;
    }

    /** Returns what the checks find in each exercise, by its id. */
    Map<String, ExerciseRuns> run(Workers.Slot slot, SubmittedFiles files, Map<String, byte[]> classes) {
        Map<String, ExerciseRuns> runs = new HashMap<>();
        for (Exercise exercise : files.sources().isEmpty() ? List.<Exercise>of() : rubric.exercises()) {
            List<String> onSource = checks.sourceIdsOf(rubric.criteriaOf(exercise));
            ExerciseFindings written = checkSource(slot, setup, exercise, onSource, files.withEnding());
            ExerciseFindings handedIn = check(slot, setup, exercise, new Job.Code(files.withEnding(), classes))
                    .and(written);
            ExerciseFindings retold = handedIn.retold(files::doubtingTheEncoding);
            // No edit helps where the text was misread, or the compiler gave up.
            boolean editable = retold.equals(handedIn)
                    && !handedIn.outcomes()
                            .containsValue(CompileErrors.overwhelmed().outcome());
            runs.put(
                    exercise.id(),
                    editable
                            ? withEdits(slot, exercise, files.sources(), handedIn, written)
                            : new ExerciseRuns(retold, SearchResult.NONE, null));
        }
        if (isolate) {
            slot.retire();
        }
        return runs;
    }

    private ExerciseFindings check(Workers.Slot slot, Job.Setup as, Exercise exercise, Job.Code code) {
        ExerciseFindings findings =
                slot.run(checks.job(as, exercise, code, Job.Task.of(checks.idsOf(rubric.criteriaOf(exercise)))));
        warnings.addAll(findings.warnings());
        return findings;
    }

    private ExerciseFindings checkSource(
            Workers.Slot slot, Job.Setup as, Exercise exercise, List<String> ids, List<Source> sources) {
        return ids.isEmpty()
                ? ExerciseFindings.NONE
                : slot.run(checks.job(as, exercise, Job.Code.of(sources), Job.Task.of(ids)))
                        .retold(SourceChecks::unlessCutShort);
    }

    // The search only proposes a draft. That is then graded like any submission, with the full limits.
    private ExerciseRuns withEdits(
            Workers.Slot slot,
            Exercise exercise,
            List<Source> sources,
            ExerciseFindings handedIn,
            ExerciseFindings written) {
        SearchResult search = Optional.ofNullable(rubric.slips())
                .map(policy -> new SearchGoal(policy, rubric.max(exercise), scored(exercise, handedIn)))
                .filter(goal -> goal.isWorthASearch(handedIn.outcomes()))
                .map(goal -> slot.run(checks.job(setup, exercise, Job.Code.of(sources), new Job.Search(goal)))
                        .search())
                .orElse(SearchResult.NONE);
        Draft draft = search.best();

        if (!search.unfinished().isEmpty()) {
            warnings.add("A search for slips broke off: " + search.unfinished() + ".");
        }
        if (draft == null || (draft.slips().isEmpty() && draft.leftOut().isEmpty())) {
            return new ExerciseRuns(handedIn, search, null);
        }
        Job.Setup as = setup.withJava(draft.javaLevel());
        ExerciseFindings edited = check(slot, as, exercise, Job.Code.of(draft.sources()));
        ExerciseFindings unedited = SourceChecks.forDraft(
                written, sources, draft, (ids, version) -> checkSource(slot, as, exercise, ids, version));
        return new ExerciseRuns(handedIn, search, edited.and(unedited));
    }

    // No edit can win points that a broken rule withholds.
    private List<SearchGoal.Criterion> scored(Exercise exercise, ExerciseFindings handedIn) {
        return rubric.criteriaOf(exercise).stream()
                .filter(criterion -> !criterion.manual() && criterion.points().signum() > 0)
                .filter(criterion -> checks.sourceIdsOf(rubric.neededBy(criterion)).stream()
                        .map(handedIn.outcomes()::get)
                        .noneMatch(needed -> needed != null && needed.verdict() == Verdict.WRONG_ANSWER))
                .map(this::editablePart)
                .filter(criterion -> !criterion.checks().isEmpty())
                .toList();
    }

    // The search cannot win the share of the checks on the source.
    private SearchGoal.Criterion editablePart(Rubric.Criterion criterion) {
        List<String> ids = checks.idsOf(List.of(criterion));
        double share = (double) ids.size() / checks.of(List.of(criterion)).size();
        return new SearchGoal.Criterion(criterion.points().doubleValue() * share, ids);
    }

    /** Returns a grader that takes programs as they are. */
    public Grader withoutSlips() {
        Grader plain = new Grader(whole, rubric.withoutSlips(), checks, setup.coverage(), isolate);
        plain.warnings = warnings;
        return plain;
    }

    /** Returns a grader that runs what a student's self-check does, with no edits tried. */
    public Grader forPractice() {
        return new Grader(whole, rubric.forSelfCheck().withoutSlips(), checks, false, isolate);
    }

    /** Runs an exercise's {@code main}, and returns all that the screen shows. */
    public String play(Workers.Slot slot, Exercise exercise, List<Source> sources, List<String> typed) {
        return slot.run(checks.job(setup, exercise, Job.Code.of(sources), new Job.Play(typed, false)))
                .screen();
    }

    public Rubric rubric() {
        return rubric;
    }

    /** Returns the first few faults of the suite that cost no student anything. */
    public List<String> warnings() {
        return warnings.stream().limit(5).toList();
    }

    private List<String> allowed() {
        return rubric.exercises().stream()
                .flatMap(exercise -> rubric.allowFor(exercise).stream())
                .filter(rule -> !rule.startsWith("!"))
                .toList();
    }

    /** Says which guards are on. */
    public String guards(Workers workers) {
        String allowList = allowed().isEmpty() ? "on" : "widened";
        if (allowed().contains("*")) {
            allowList = "off";
        }
        return "Guards: allow-list " + allowList + ", watchdog on" + (isolate ? " (a JVM for each student)" : "")
                + ", bubblewrap " + workers.sandboxState() + ".";
    }
}

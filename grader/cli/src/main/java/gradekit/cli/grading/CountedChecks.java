package gradekit.cli.grading;

import static java.util.stream.Collectors.toSet;

import gradekit.cli.workers.Workers;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Check;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The suite's checks that count.
 *
 * @param skipped the checks and cases that do not, because they are disabled or an assumption fails for the solution
 */
public record CountedChecks(List<Check> checks, Set<String> skipped) {

    /** Starts the workers, and asks them for the checks of the exercises in use. */
    public static CountedChecks find(Kit kit, Workers workers, int submissions, Rubric whole, Rubric inUse)
            throws IOException {
        Message.Ready suite = workers.start(submissions);
        CountedChecks all = new CountedChecks(suite.checks(), Set.of());
        Path packed = kit.home().resolve(Kit.SKIPPED);
        Set<String> skipped = new TreeSet<>();
        // A handout or an autograder was checked against the rubric and the solution when it was packed.
        if (Files.exists(packed)) {
            skipped.addAll(Files.readAllLines(packed));
        } else {
            all.requireCriteriaIn(whole);
            skipped.addAll(suite.maySkip() ? all.skippedForSolution(kit, workers, whole, inUse) : Set.of());
        }
        CountedChecks counted = new CountedChecks(
                suite.checks().stream().filter(it -> !skipped.contains(it.id())).toList(), skipped);
        inUse.criteria().forEach(counted::requireChecksFor);
        return counted;
    }

    List<String> idsOf(List<Rubric.Criterion> criteria) {
        Set<String> ids = criteria.stream().map(Rubric.Criterion::id).collect(toSet());
        return checks.stream()
                .filter(check -> ids.contains(check.criterion()))
                .map(Check::id)
                .toList();
    }

    private Set<String> skippedForSolution(Kit kit, Workers workers, Rubric whole, Rubric inUse) throws IOException {

        Job.Setup setup = new Job.Setup(whole.javaLevel(), whole.classNames(), whole.allow(), false, Set.of());
        Job.Code solution = Job.Code.of(kit.tree("solution").sources());
        return inUse.exercises().stream()
                .map(it -> new Job(setup, it, solution, Job.Task.of(idsOf(inUse.criteriaOf(it))), List.of()))
                .flatMap(job -> workers.first().run(job).skipped().stream())
                .collect(toSet());
    }

    private void requireCriteriaIn(Rubric rubric) {
        for (Check check : checks) {
            if (check.criterion().isEmpty()) {
                throw new BadInput("The check " + check.id() + " has no criterion. Give it or its class a @Criterion.");
            }
            if (rubric.criteria().stream().noneMatch(it -> it.id().equals(check.criterion()) && !it.manual())) {
                throw new BadInput(
                        "The check " + check.id() + " counts towards \"" + check.criterion()
                                + "\", which the rubric lacks or marks as manual. Add that criterion, or correct the @Criterion.");
            }
        }
    }

    private void requireChecksFor(Rubric.Criterion criterion) {
        if (!criterion.manual() && idsOf(List.of(criterion)).isEmpty()) {
            throw new BadInput(
                    "The criterion \"" + criterion.id() + "\" has no checks that run. Write a test with @Criterion(\""
                            + criterion.id() + "\"), mark it manual = true, or take it out of the rubric.");
        }
    }
}

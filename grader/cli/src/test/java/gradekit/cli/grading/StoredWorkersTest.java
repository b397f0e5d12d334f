package gradekit.cli.grading;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.course.OutcomeStore;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.score.ExerciseFindings;
import gradekit.cli.score.SearchResult;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.Source;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredWorkersTest {
    @TempDir
    Path out;

    private final CountingWorkers real = new CountingWorkers();

    @ParameterizedTest
    @CsvSource({"false, EVERYONE, 1", "false, FRESH, 2", "true, EVERYONE, 2", "true, CHANGED, 1"})
    void aVerdictFromTheClockIsRunAgainByARunButNeverByAPage(boolean provisional, Request.Scope second, int runs)
            throws IOException {
        real.provisional = provisional;

        run("kit", Request.Scope.EVERYONE);
        ExerciseFindings found = run("kit", second);

        assertThat(real.runs).isEqualTo(runs);
        assertThat(found.notes()).containsExactly("run " + runs);
    }

    @Test
    void anOutcomeIsStoredUnderTheSandboxThatReallyRan() throws IOException {
        real.sandboxWorks = false;
        run("kit", Request.Scope.EVERYONE);
        assertThat(run("kit", Request.Scope.EVERYONE).notes()).containsExactly("run 1");

        real.sandboxWorks = true;
        real.sandboxed = true;
        assertThat(run("kit", Request.Scope.EVERYONE).notes()).containsExactly("run 2");
    }

    @Test
    void anotherKitOrADamagedEntryRunsAgain() throws IOException {
        run("kit", Request.Scope.CHANGED);
        assertThat(run("other kit", Request.Scope.CHANGED).notes()).containsExactly("run 2");

        OutputPaths.entries(out.resolve(".gradekit/outcomes")).forEach(entry -> Fixtures.write(entry, "damaged"));
        assertThat(run("kit", Request.Scope.CHANGED).notes()).containsExactly("run 3");
    }

    private ExerciseFindings run(String assignment, Request.Scope scope) throws IOException {
        OutcomeStore store = new OutcomeStore(out, assignment);
        store.startWriting();
        Job job = new Job(
                null, null, null, Job.Code.of(List.of(new Source("A.java", ""))), Job.Task.of(List.of()), List.of());
        return new StoredWorkers(real, store, scope).first().run(job);
    }

    /** Like the pool, it learns with its first job whether the sandbox works. */
    private static final class CountingWorkers implements Workers, Workers.Slot {
        private int runs;
        private boolean provisional;
        private boolean sandboxWorks = true;
        private boolean sandboxed = true;

        @Override
        public ExerciseFindings run(Job job) {
            sandboxed = sandboxWorks;
            return new ExerciseFindings(
                    Map.of(),
                    List.of(),
                    List.of(),
                    List.of("run " + ++runs),
                    List.of(),
                    null,
                    Set.of(),
                    List.of(),
                    Message.Demands.NONE,
                    SearchResult.NONE,
                    provisional);
        }

        @Override
        public Slot first() {
            return this;
        }

        @Override
        public boolean isSandboxed() {
            return sandboxed;
        }

        @Override
        public Message.Ready start(int submissions) {
            throw new AssertionError("a job starts its own worker");
        }

        @Override
        public <T, R> List<R> map(List<T> items, BiFunction<Slot, T, R> task) {
            return items.stream().map(item -> task.apply(this, item)).toList();
        }

        @Override
        public String sandboxState() {
            return "";
        }

        @Override
        public void retire() {}

        @Override
        public void close() {}
    }
}

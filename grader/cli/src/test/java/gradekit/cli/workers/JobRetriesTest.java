package gradekit.cli.workers;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.outcome.Outcome;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which findings another run might not repeat. */
class JobRetriesTest {
    private static final Message.Finished PASSED = new Message.Finished("a", Outcome.PASSED, false);

    private final JobRetries retries =
            new JobRetries(new Job(null, null, null, null, Job.Task.of(List.of("a")), List.of()));

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theWorkerSaysWhetherTheClockHadAPart(boolean byTheClock) {
        retries.receive(PASSED);
        retries.receive(new Message.Done(List.of(), List.of(), List.of(), false, byTheClock));

        assertThat(retries.findings().provisional()).isEqualTo(byTheClock);
    }

    @ParameterizedTest
    @CsvSource({"KILLED, false", "OVERRAN, true"})
    void aLostWorkerCountsOnlyIfTheVerdictComesFromThat(Worker.End end, boolean provisional) {
        retries.receive(new Message.Running("a"));
        retries.lostWorker(end, "");
        if (!retries.over()) {
            retries.receive(PASSED);
            retries.receive(Message.Done.withNothing(false));
        }

        assertThat(retries.findings().provisional()).isEqualTo(provisional);
    }

    @Test
    void aSearchSkipsEachFatalDraftUntilThereAreTooMany() {
        JobRetries search = new JobRetries(new Job(null, null, null, null, new Job.Search(null), List.of()));
        for (int draft = 0; !search.over(); draft++) {
            assertThat(search.nextJob().kills()).hasSize(draft);
            search.receive(new Message.Running("draft " + draft));
            search.lostWorker(Worker.End.OVERRAN, "");
        }

        assertThat(search.findings().search().unfinished()).contains("too often");
        assertThat(search.findings().provisional()).isTrue();
    }
}

package gradekit.harness.criteria;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.run.FatalCall;
import gradekit.harness.worker.InProcessWorker;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Has a worker in this JVM run one of the rubric's checks on an exercise whose class is Box. */
final class Worker {
    private static final InProcessWorker WORKER = new InProcessWorker(List.of());

    record Result(Outcome outcome, List<String> notes) {}

    private Worker() {}

    static Result run(RubricCheck check, Source... sources) {
        return after(List.of(), check, sources);
    }

    static Result after(List<FatalCall> kills, RubricCheck check, Source... sources) {
        List<Message> messages = WORKER.run(new Job(
                new Job.Setup(17, List.of("Box"), List.of(), false, Set.of()),
                new Exercise("box", null, "Box", 200_000L, null, false, null, null, null, null),
                Job.Supplies.NONE.with(Map.of("box.it#check", check)),
                Job.Code.of(List.of(sources)),
                Job.Task.of(List.of("box.it#check")),
                kills));
        return new Result(
                first(Message.Finished.class, messages).outcome(),
                first(Message.Done.class, messages).notes());
    }

    private static <T> T first(Class<T> kind, List<Message> messages) {
        return messages.stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst()
                .orElseThrow();
    }
}

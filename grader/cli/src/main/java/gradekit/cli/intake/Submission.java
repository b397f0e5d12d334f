package gradekit.cli.intake;

import gradekit.cli.result.Student;
import gradekit.cli.result.Work;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One student's files. They are read only when it is that student's turn, so a large class needs little memory. */
public final class Submission {

    private final Student student;
    private final List<Node> nodes;
    private final List<String> notes;

    Submission(Student student, List<Node> nodes, List<String> notes) {
        this.student = student;
        this.nodes = nodes;
        this.notes = notes;
    }

    public static Submission of(Path path) throws IOException {
        Node node = Node.of(path.toRealPath());
        return new Submission(Ids.student(Names.stem(node), Names.stem(node)), List.of(node), List.of());
    }

    public Student student() {
        return student;
    }

    public Work read() {
        Work work = Collector.collect(nodes);
        List<String> all = Stream.concat(notes.stream(), work.notes().stream()).toList();
        return new Work(work.sources(), work.fingerprints(), work.unread(), all, work.refusal());
    }

    Submission as(Student other) {
        return new Submission(other, nodes, notes);
    }
}

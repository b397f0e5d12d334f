package gradekit.cli.intake;

import gradekit.cli.result.Handin;
import gradekit.cli.result.Origin;
import gradekit.cli.result.Student;
import gradekit.cli.result.Work;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One student's files. They are read only when it is that student's turn, so a large class needs little memory. */
public final class Submission {

    private final Student student;
    private final Handin handin;
    private final Supplier<Work> work;

    private Submission(Student student, Handin handin, Supplier<Work> work) {
        this.student = student;
        this.handin = handin;
        this.work = work;
    }

    public static Submission of(Path path) throws IOException {
        return named(Node.of(path.toRealPath()), Origin.PLAIN);
    }

    /** For a student on the roster who sent nothing. */
    public static Submission missing(String id, String name) {
        return of(Ids.student(id, name), Handin.plain(Origin.PLAIN), List.of());
    }

    static Submission named(Node node, Origin origin) {
        return of(Ids.student(Names.stem(node), Names.stem(node)), Handin.plain(origin), List.of(node));
    }

    static Submission of(Student student, Handin handin, List<Node> nodes) {
        return new Submission(student, handin, () -> Collector.collect(nodes));
    }

    public Student student() {
        return student;
    }

    public Handin handin() {
        return handin;
    }

    public Work read() {
        return work.get();
    }

    public Submission with(Student other, Handin itsHandin) {
        return new Submission(other, itsHandin, work);
    }

    Submission refused(String why) {
        return new Submission(student, handin, () -> Work.refused(why));
    }

    // A later attempt may hold only some of the files, so a class that it lacks goes to a person.
    Submission afterEarlierAttempts(long attempts) {
        return new Submission(student, handin, () -> {
            Work last = read();
            List<String> unread = Stream.concat(last.unread().stream(), Stream.of("an earlier attempt"))
                    .toList();
            List<String> notes = Stream.concat(
                            Stream.of("The last of " + attempts + " attempts was graded."), last.notes().stream())
                    .toList();
            return new Work(last.sources(), last.fingerprints(), unread, notes, last.refusal());
        });
    }
}

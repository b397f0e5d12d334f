package gradekit.cli.intake;

import gradekit.cli.course.Settings;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.score.SubmittedFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One student's files. They are read only when it is that student's turn, so a large class needs little memory. */
public record Submission(Student student, SubmissionInfo info, Function<Settings, SubmittedFiles> reader) {
    public static Submission of(Path path) throws IOException {
        return named(FileNode.of(path.toRealPath()));
    }

    /** Returns an empty submission, for a student who sent nothing. */
    public static Submission missing(String id, String name) {
        return of(new Student(id, name), SubmissionInfo.NONE, List.of());
    }

    static Submission named(FileNode node) {
        return of(new Student(FileNames.stem(node), FileNames.stem(node)), SubmissionInfo.NONE, List.of(node));
    }

    public static Submission of(Student student, SubmissionInfo info, List<FileNode> nodes) {
        Student safe = new Student(FolderIds.safe(student.id()), student.name());
        return new Submission(safe, info, settings -> SourceCollector.collect(nodes, settings));
    }

    public SubmittedFiles read() {
        return read(Settings.DEFAULT);
    }

    public SubmittedFiles read(Settings settings) {
        return reader.apply(settings);
    }

    public Submission with(Student other, SubmissionInfo itsInfo) {
        return new Submission(other, itsInfo, reader);
    }

    public Submission refused(String why) {
        return new Submission(student, info, settings -> SubmittedFiles.refused(why));
    }

    // A later attempt may hold only some of the files, so a class that it lacks goes to a person.
    public Submission afterEarlierAttempts(long attempts) {
        return new Submission(student, info, settings -> {
            SubmittedFiles last = read(settings);
            List<String> unread = Stream.concat(last.unread().stream(), Stream.of("an earlier attempt"))
                    .toList();
            List<String> notes = Stream.concat(
                            Stream.of("The last of " + attempts + " attempts was graded."), last.notes().stream())
                    .toList();
            return new SubmittedFiles(last.sources(), last.bytes(), last.guessed(), unread, notes, last.refusal());
        });
    }
}

package gradekit.cli.intake;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.NameNormalizer;
import gradekit.cli.score.Student;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes ids that are safe as folder names, and distinct even where the file system ignores letter case. */
public final class FolderIds {

    private static final int LONGEST = 60;

    private FolderIds() {}

    static Student student(String id, String name) {
        String safe = id.replaceAll("[/\\\\\\p{Cc}\\p{Cs}\\uFFFD]", "_").replaceFirst("^\\.+$|^$", "_");
        return new Student(
                safe.codePoints().limit(LONGEST).mapToObj(Character::toString).collect(joining()), name);
    }

    /** Renames submissions whose ids collide, and says so. They are never merged. */
    public static List<Submission> distinct(List<Submission> submissions, List<String> remarks) {
        Set<String> original = submissions.stream()
                .map(it -> NameNormalizer.caseless(it.student().id()))
                .collect(toSet());
        Set<String> taken = new HashSet<>();
        List<Submission> distinct = new ArrayList<>();
        for (Submission submission : submissions) {
            Student student = submission.student();
            String id = student.id();
            for (int n = 2;
                    taken.contains(NameNormalizer.caseless(id))
                            || (n > 2 && original.contains(NameNormalizer.caseless(id)));
                    n++) {
                id = student.id() + "-" + n;
            }
            taken.add(NameNormalizer.caseless(id));
            if (!id.equals(student.id())) {
                remarks.add("Two entries have the id " + student.id() + ". They were graded apart; the later one is "
                        + id + ".");
            }
            distinct.add(submission.with(new Student(id, student.name()), submission.info()));
        }
        return distinct;
    }
}

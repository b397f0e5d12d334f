package gradekit.cli.intake;

import static gradekit.cli.course.NameNormalizer.caseless;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.score.Student;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes ids that are safe as folder names, and distinct even where the file system ignores letter case. */
final class FolderIds {

    private static final int LONGEST = 60;
    private static final Pattern UNSAFE = Pattern.compile("[/\\\\\\p{Cc}\\p{Cs}\\uFFFD]|^\\.*\\z");

    private FolderIds() {}

    static String safe(String id) {
        String safe = UNSAFE.matcher(id).replaceAll("_");
        return safe.codePoints().limit(LONGEST).mapToObj(Character::toString).collect(joining());
    }

    /** Renames submissions whose ids collide, and says so. They are never merged. */
    static List<Submission> distinct(List<Submission> submissions, List<String> remarks) {
        Set<String> original = submissions.stream()
                .map(submission -> caseless(submission.student().id()))
                .collect(toSet());
        Set<String> taken = new HashSet<>();
        List<Submission> distinct = new ArrayList<>();
        for (Submission submission : submissions) {
            Student student = submission.student();
            String id = student.id();
            int number = 1;
            // A new id must not take the place of a later submission's own.
            while (taken.contains(caseless(id)) || (number > 1 && original.contains(caseless(id)))) {
                id = student.id() + "-" + ++number;
            }
            taken.add(caseless(id));
            if (!id.equals(student.id())) {
                remarks.add("Two entries have the id " + student.id() + ". They were graded apart; the later one is "
                        + id + ".");
            }
            distinct.add(submission.with(new Student(id, student.name()), submission.info()));
        }
        return distinct;
    }
}

package gradekit.cli.course;

import gradekit.cli.score.Student;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Where things are in the output folder. */
public final class OutputPaths {

    public static final String INDEX = "index.html";
    public static final String GRADES = "grades.csv";

    public static final String REVIEW = "review.csv";
    public static final String JUNIT = "junit.xml";
    public static final String FEEDBACK = "feedback.zip";
    public static final String ADJUSTMENTS = "adjustments";
    public static final String REPLACEMENTS = "replacements";
    public static final String OWN = ".gradekit";
    public static final String HISTORY = OWN + "/history.jsonl";
    static final String LAST_RUN = OWN + "/ledger.json";
    public static final List<String> CLASS_FILES = List.of(INDEX, GRADES, REVIEW);
    public static final List<String> OPTIONAL_FILES = List.of(JUNIT, FEEDBACK, "upload.csv", "upload.xls");

    private static final Pattern CLUTTER = Pattern.compile("(?is)[.~].*|Thumbs\\.db|desktop\\.ini");

    private OutputPaths() {}

    /** Whether a folder is new, or the grader's, or holds nothing but staff's decisions. */
    public static boolean isFitForReports(Path folder) throws IOException {
        return Files.exists(folder.resolve(OWN)) || staffsEntries(folder).containsAll(entries(folder));
    }

    static boolean holdsReports(Path folder) throws IOException {
        return Files.exists(folder.resolve(INDEX))
                || Files.exists(folder.resolve(GRADES))
                || !studentsIn(folder).isEmpty();
    }

    /** Returns what staff may have meant as their adjustments and their replacements. */
    public static List<Path> staffsEntries(Path folder) throws IOException {
        return Stream.concat(entriesFor(folder, ADJUSTMENTS).stream(), entriesFor(folder, REPLACEMENTS).stream())
                .toList();
    }

    /** Whether an entry of the output folder has a name that the grader writes to. */
    static boolean isWrittenByARun(Path entry) {
        String name = nameOf(entry);
        return CLASS_FILES.contains(name) || OPTIONAL_FILES.contains(name) || name.matches("students|staff");
    }

    /** Returns the students who have a result in the folder. */
    static List<Student> studentsIn(Path folder) throws IOException {
        return entries(folder.resolve("students")).stream()
                .map(OutputPaths::nameOf)
                .map(id -> new Student(id, id))
                .filter(student -> Files.exists(folder.resolve(json(student))))
                .toList();
    }

    /** Returns what staff may have meant by a name: the same in any letter case, in the singular, or with an ending. */
    public static List<Path> entriesFor(Path folder, String name) throws IOException {
        return entries(folder).stream()
                .filter(entry -> NameNormalizer.caseless(nameOf(entry)).startsWith(StringUtils.chop(name)))
                .toList();
    }

    /** Lists a folder, without what file managers and spreadsheets leave behind. */
    public static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> all = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return all.filter(entry -> !CLUTTER.matcher(nameOf(entry)).matches())
                    .sorted()
                    .toList();
        }
    }

    public static String nameOf(Path entry) {
        return String.valueOf(entry.getFileName());
    }

    public static String html(Student student) {
        return folder(student) + "report.html";
    }

    public static String text(Student student) {
        return folder(student) + "report.txt";
    }

    public static String json(Student student) {
        return folder(student) + "result.json";
    }

    /** The full report for staff, written when a student who needs a person gets less. */
    public static String staffCopy(Student student) {
        return "staff/" + student.id() + "/report.html";
    }

    public static List<String> all(Student student) {
        return List.of(html(student), text(student), json(student), staffCopy(student));
    }

    private static String folder(Student student) {
        return "students/" + student.id() + "/";
    }
}

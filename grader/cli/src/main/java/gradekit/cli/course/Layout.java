package gradekit.cli.course;

import gradekit.cli.score.Student;
import java.util.List;

/** Where things are in the output folder. */
public final class Layout {

    public static final String INDEX = "index.html";
    public static final String GRADES = "grades.csv";

    public static final String REVIEW = "review.csv";
    public static final String JUNIT = "junit.xml";
    public static final String FEEDBACK = "feedback.zip";
    public static final String ADJUSTMENTS = "adjustments";
    public static final List<String> CLASS_FILES = List.of(INDEX, GRADES, REVIEW);
    public static final List<String> OPTIONAL_FILES = List.of(JUNIT, FEEDBACK, "upload.csv", "upload.xls");

    private Layout() {}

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

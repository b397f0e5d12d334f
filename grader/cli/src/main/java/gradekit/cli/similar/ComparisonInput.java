package gradekit.cli.similar;

import static gradekit.cli.course.NameNormalizer.looseId;

import gradekit.cli.course.AdjustmentFiles;
import gradekit.cli.course.CsvTable;
import gradekit.cli.course.FolderRecords;
import gradekit.cli.course.Settings;
import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Download;
import gradekit.cli.lms.Gradebook;
import gradekit.cli.score.Decision;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.score.Summary;
import gradekit.harness.compile.Source;
import gradekit.harness.input.TextFile;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers the code to compare. Names, partners and hand-in times come from the folder of reports, if it has any. */
public final class ComparisonInput {
    private static final Student SOLUTION = new Student("(solution)", "(solution)");

    private final Path out;
    private final List<HandedInCode> answers = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private final Map<String, Student> lastGraded = new HashMap<>();

    // Staff type ids by hand, so the keys of these two are loose ids.
    private final Map<String, String> partners = new HashMap<>();
    private final Map<String, String> timesFromStaff = new HashMap<>();

    public ComparisonInput(Path out) throws IOException {
        this.out = out;
        for (Summary last : new FolderRecords().lastRun(out).students()) {
            lastGraded.put(last.student().id(), last.student());
        }
        for (CsvTable table : AdjustmentFiles.read(out, TextFile.WINDOWS)) {
            AdjustmentFiles.partnersIn(table)
                    .forEach((student, partner) -> partners.put(looseId(student), looseId(partner)));
            int student = table.column("student");
            int time = table.column(Decision.HANDED_IN);
            table.rows().stream()
                    .filter(row -> !row.at(time).isEmpty())
                    .forEach(row ->
                            timesFromStaff.put(looseId(row.at(student)), row.at(time) + ", as entered by staff"));
        }
    }

    /** Adds the class's submissions. Call it before {@link #addOutsiders}. */
    public void addClass(Path download, Settings settings) throws IOException {
        Optional<Gradebook> gradebook = Gradebook.read(settings);
        try (Batch batch = open(download, gradebook.map(Gradebook::ids).orElse(Set.of()))) {
            // The gradebook's students who sent nothing come last.
            List<Submission> named =
                    gradebook.map(book -> book.enrol(batch).everyone()).orElse(batch.submissions());
            for (Submission submission : named.subList(0, batch.submissions().size())) {
                Student student = gradebook.isPresent() ? submission.student() : asLastNamed(submission.student());
                String time = timesFromStaff.getOrDefault(looseId(student.id()), timeOf(submission.info()));
                add(new HandedInCode(student, true, time, submission.read()));
            }
        }
    }

    /** Adds an earlier class, or one answer from elsewhere. */
    public void addOutsiders(Path path) throws IOException {
        try (Batch batch = open(path, Set.of())) {
            for (Submission submission : batch.submissions()) {
                Path place = batch.isSingle()
                        ? path
                        : path.resolve(submission.student().id());
                Student owner = new Student(place.toString(), place.toString());
                add(new HandedInCode(owner, false, timeOf(submission.info()), submission.read()));
            }
        }
    }

    /** Compares what has been added, and the solution, in the exercises that are in use. */
    public ClassComparison compare(Assignment assignment, Rubric whole, Rubric inUse, CountedChecks checks)
            throws IOException {
        answers.add(new HandedInCode(SOLUTION, false, "written by staff", assignment.tree("solution")));
        List<Source> given = new ArrayList<>(assignment.sourcesOf("starter"));
        for (Exercise exercise : inUse.exercises()) {
            given.addAll(assignment.provided(exercise));
        }
        Map<String, Set<String>> classes = new HashMap<>();
        whole.exercises().forEach(exercise -> classes.put(exercise.id(), checks.classesOf(whole, exercise)));
        ExerciseFiles files = new ExerciseFiles(inUse.exercises(), classes);
        return new ClassComparison(inUse.title(), answers, given, files, this::arePartners, remarks);
    }

    private Batch open(Path path, Set<String> knownIds) throws IOException {
        Batch batch = Intake.open(path, Intake.Shape.GUESS, out, Download.ofAnyLms(knownIds));
        remarks.addAll(batch.remarks());
        return batch;
    }

    private void add(HandedInCode answer) {
        if (answer.files().sources().isEmpty()) {
            remarks.add(answer.owner().label() + " has no source that can be read, and was not compared.");
        } else {
            answers.add(answer);
        }
    }

    private Student asLastNamed(Student student) {
        Student last = lastGraded.getOrDefault(student.id(), student);
        return last.name().equals(last.id()) ? student : last;
    }

    private boolean arePartners(String one, String other) {
        return !partners.isEmpty() && teamOf(one).equals(teamOf(other));
    }

    private String teamOf(String id) {
        return partners.getOrDefault(looseId(id), looseId(id));
    }

    private static String timeOf(SubmissionInfo info) {
        if (info.time() != null) {
            return LateRule.TIME.format(info.time()) + ", as the LMS gives it";
        }
        return (info.timing() == SubmissionInfo.Timing.FLAGGED_LATE ? "late; " : "") + "the download gives no time";
    }
}

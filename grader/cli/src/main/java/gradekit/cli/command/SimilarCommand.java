package gradekit.cli.command;

import static java.util.stream.Collectors.toMap;

import gradekit.cli.course.AdjustmentFiles;
import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.Settings;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Origin;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Download;
import gradekit.cli.lms.Gradebook;
import gradekit.cli.report.Sanitizer;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.similar.ClassComparison;
import gradekit.cli.similar.ExerciseFiles;
import gradekit.cli.similar.HandedInCode;
import gradekit.cli.similar.Pair;
import gradekit.harness.compile.Source;
import gradekit.harness.input.TextFile;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Ranks pairs of submissions by the code that they share. */
@Command(name = "similar", description = "Rank pairs of submissions by how much code they share.")
final class SimilarCommand extends AssignmentCommand {
    private static final String PAGE = "similar.html";
    private static final String TABLE = "similar.csv";
    private static final Student SOLUTION = new Student("(solution)", "(solution)");
    private static final int MOST_PRINTED = 10;

    @Parameters(paramLabel = "PATH", description = "A folder or archive with one entry per student.")
    private Path path = Path.of("");

    @Option(
            names = "--against",
            paramLabel = "PATH",
            description = "Also compare with this earlier class, or this answer.")
    private List<Path> against = new ArrayList<>();

    @Option(names = "--only", paramLabel = "EXERCISE", split = ",", description = "Compare only this exercise.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description = "Take names, and Moodle's hand-in times, from this LMS export or roster.")
    private @Nullable Path gradebook;

    @Option(names = "--column", paramLabel = "TITLE", description = "The gradebook's column, if it has several.")
    private String column = "";

    @Option(names = "--out-of", paramLabel = "POINTS", description = "That column's maximum, if the export lacks it.")
    private @Nullable BigDecimal outOf;

    @Mixin
    private OutOption out = new OutOption();

    private final List<String> remarks = new ArrayList<>();
    // These three are by a student's loosely spelt id.
    private final Map<String, String> teams = new HashMap<>();
    private final Map<String, String> timesFromStaff = new HashMap<>();
    private final Map<String, Student> lastGraded = new HashMap<>();

    @Override
    int run() throws IOException {
        Rubric inUse = rubric.only(only);
        readTheReportsFolder();
        List<HandedInCode> answers = new ArrayList<>(readTheClass());
        for (Path other : against) {
            answers.addAll(readOthers(other));
        }
        answers.add(HandedInCode.of(SOLUTION, false, "written by staff", assignment.tree("solution")));
        List<Source> given = new ArrayList<>(assignment.sourcesOf("starter"));
        for (Exercise exercise : inUse.exercises()) {
            given.addAll(assignment.provided(exercise));
        }
        ClassComparison comparison =
                new ClassComparison(inUse.title(), answers, given, filesOf(inUse), this::arePartners, remarks);
        write(comparison);
        print(comparison);
        return ExitCode.OK;
    }

    private ExerciseFiles filesOf(Rubric inUse) throws IOException {
        CountedChecks checks = CountedChecks.find(assignment, workers, 1, rubric, inUse);
        workers.first().retire();
        return new ExerciseFiles(
                inUse.exercises(),
                rubric.exercises().stream()
                        .collect(toMap(Exercise::id, exercise -> checks.classesOf(rubric, exercise))));
    }

    private void readTheReportsFolder() throws IOException {
        PreviousRun.read(out.dir())
                .students()
                .forEach(last ->
                        lastGraded.put(NameNormalizer.looseId(last.student().id()), last.student()));
        for (CsvTable table : AdjustmentFiles.read(out.dir(), TextFile.WINDOWS)) {
            AdjustmentFiles.partnersIn(table)
                    .forEach((student, partner) ->
                            teams.put(NameNormalizer.looseId(student), NameNormalizer.looseId(partner)));
            int student = table.column("student");
            int time = table.column(Decision.HandInTime.TOPIC);
            table.rows().stream()
                    .filter(row -> !row.at(time).isEmpty())
                    .forEach(row -> timesFromStaff.put(NameNormalizer.looseId(row.at(student)), row.at(time)));
        }
    }

    private List<HandedInCode> readTheClass() throws IOException {
        Optional<Gradebook> roster = Gradebook.read(new Settings(
                only,
                Feedback.FULL,
                Objects.toString(gradebook, null),
                column,
                outOf,
                false,
                Map.of(),
                null,
                "",
                null));
        List<HandedInCode> answers = new ArrayList<>();
        try (Batch batch = open(path, roster.map(Gradebook::ids).orElse(Set.of()))) {
            // The roster's students who sent nothing come last.
            List<Submission> named =
                    roster.map(book -> book.enrol(batch).everyone()).orElse(batch.submissions());
            for (Submission submission : named.subList(0, batch.submissions().size())) {
                Student student = submission.student();
                String id = NameNormalizer.looseId(student.id());
                Student last = lastGraded.get(id);
                if (roster.isEmpty()
                        && last != null
                        && last.id().equals(student.id())
                        && !last.name().equals(last.id())) {
                    student = last;
                }
                String time = timesFromStaff.containsKey(id)
                        ? timesFromStaff.get(id) + ", as entered by staff"
                        : timeOf(submission.info());
                add(HandedInCode.of(student, true, time, submission.read()), answers);
            }
        }
        return answers;
    }

    private List<HandedInCode> readOthers(Path from) throws IOException {
        List<HandedInCode> answers = new ArrayList<>();
        try (Batch batch = open(from, Set.of())) {
            for (Submission submission : batch.submissions()) {
                Path place = batch.origin() == Origin.Local.SINGLE
                        ? from
                        : from.resolve(submission.student().id());
                Student owner = new Student(place.toString(), place.toString());
                add(HandedInCode.of(owner, false, timeOf(submission.info()), submission.read()), answers);
            }
        }
        return answers;
    }

    private Batch open(Path from, Set<String> knownIds) throws IOException {
        Batch batch = Intake.open(from, Intake.Shape.GUESS, out.dir(), Download.ofAnyLms(knownIds));
        remarks.addAll(batch.remarks());
        return batch;
    }

    private void add(HandedInCode answer, List<HandedInCode> answers) {
        if (answer.sources().isEmpty()) {
            remarks.add(answer.owner().label() + " has no source that can be read, and was not compared.");
        } else {
            answers.add(answer);
        }
    }

    private static String timeOf(SubmissionInfo info) {
        if (info.time() != null) {
            return LateRule.TIME.format(info.time()) + ", as the LMS gives it";
        }
        return info.timing() == SubmissionInfo.Timing.FLAGGED_LATE
                ? "late; the download gives no time"
                : "the download gives no time";
    }

    private boolean arePartners(String a, String b) {
        UnaryOperator<String> team = id -> teams.getOrDefault(NameNormalizer.looseId(id), NameNormalizer.looseId(id));
        return !teams.isEmpty() && team.apply(a).equals(team.apply(b));
    }

    private void write(ClassComparison comparison) throws IOException {
        try (OutputFolder folder = OutputFolder.claim(out.dir())) {
            folder.requireFree(List.of(PAGE, TABLE));
            folder.requireFree(comparison.listed().stream().map(Pair::page).toList());
            for (Pair pair : comparison.listed()) {
                folder.write(pair.page(), comparison.html(pair));
            }
            folder.write(PAGE, comparison.html());
            folder.write(TABLE, comparison.csv());
            folder.removeStale(file -> file.startsWith(Pair.FOLDER));
        }
    }

    private void print(ClassComparison comparison) {
        comparison.remarks().forEach(remark -> printer.say(Sanitizer.line(remark)));
        for (Pair pair : comparison.pairs().stream().limit(MOST_PRINTED).toList()) {
            printer.say(Sanitizer.line(String.format(
                            "%2d. %s: %s. %s",
                            comparison.rankOf(pair), pair.names(), pair.lines().sentence(), pair.finding())
                    .stripTrailing()));
        }
        printer.say((comparison.pairs().isEmpty()
                        ? "No pair shares any rare code: "
                        : "Short exercises look alike by nature, so read the pairs before you judge: ")
                + out.dir().resolve(PAGE));
    }
}

package gradekit.cli.command;

import static java.util.stream.Collectors.toMap;

import gradekit.cli.course.AdjustmentFiles;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.Spelling;
import gradekit.cli.course.Table;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Origin;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Download;
import gradekit.cli.report.Sanitizer;
import gradekit.cli.score.Student;
import gradekit.cli.similar.Comparison;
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
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Ranks pairs of submissions by the code that they share. */
@Command(name = "similar", description = "Rank pairs of submissions by how much code they share.")
final class SimilarCommand extends KitCommand {
    private static final List<String> FILES = List.of("similar.html", "similar.csv");

    @Parameters(paramLabel = "PATH", description = "A folder or archive with one entry per student.")
    private Path path = Path.of("");

    @Option(
            names = "--against",
            paramLabel = "PATH",
            description = "Also compare with this earlier class, or this answer.")
    private List<Path> against = new ArrayList<>();

    @Option(names = "--only", paramLabel = "EXERCISE", split = ",", description = "Compare only this exercise.")
    private List<String> only = new ArrayList<>();

    @Mixin
    private OutOption out = new OutOption();

    @Override
    int run() throws IOException {
        Rubric inUse = rubric.only(only);
        List<String> remarks = new ArrayList<>();
        List<Comparison.Answer> answers = new ArrayList<>(read(path, true, remarks));
        for (Path other : against) {
            answers.addAll(read(other, false, remarks));
        }
        CountedChecks checks = CountedChecks.find(kit, workers, 1, rubric, inUse);
        workers.first().retire();
        Map<String, Set<String>> classes =
                rubric.exercises().stream().collect(toMap(Exercise::id, it -> checks.classesOf(rubric, it)));
        Comparison comparison = Comparison.of(kit, inUse, classes, answers, partners(), remarks);
        try (OutputFolder folder = OutputFolder.claim(out.dir())) {
            folder.requireFree(FILES);
            folder.write(FILES.get(0), comparison.html());
            folder.write(FILES.get(1), comparison.csv());
        }
        comparison.remarks().forEach(remark -> printer.say(Sanitizer.line(remark)));
        comparison.pairs().stream()
                .limit(10)
                .forEach(it -> printer.say(Sanitizer.line(String.format(
                        "%3d%%  %s and %s, in %s",
                        it.percent(), it.a().owner().label(), it.b().owner().label(), it.exercise()))));
        printer.say((comparison.pairs().isEmpty()
                        ? "No pair shares any code of its own: "
                        : "Short exercises look alike by nature, so read the pairs before you judge: ")
                + out.dir().resolve(FILES.get(0)));
        return Exit.OK;
    }

    private List<Comparison.Answer> read(Path from, boolean inTheClass, List<String> remarks) throws IOException {
        List<Comparison.Answer> answers = new ArrayList<>();
        try (Batch batch = Intake.open(from, Intake.Shape.GUESS, out.dir(), Download.ofAnyLms(Set.of()))) {
            remarks.addAll(batch.remarks());
            for (Submission submission : batch.submissions()) {
                String place = batch.origin() == Origin.Local.SINGLE
                        ? from.toString()
                        : from.resolve(submission.student().id()).toString();
                Student owner = inTheClass ? submission.student() : new Student(place, place);
                List<Source> sources = submission.read().sources();
                answers.add(new Comparison.Answer(owner, inTheClass, sources));
                if (sources.isEmpty()) {
                    remarks.add(owner.label() + " has no source that can be read, and was not compared.");
                }
            }
        }
        return answers;
    }

    private BiPredicate<String, String> partners() throws IOException {
        Map<String, String> teams = new HashMap<>();
        for (Table table : AdjustmentFiles.read(out.dir(), TextFile.WINDOWS)) {
            AdjustmentFiles.partnersIn(table)
                    .forEach((student, partner) -> teams.put(Spelling.looseId(student), Spelling.looseId(partner)));
        }
        UnaryOperator<String> team = id -> teams.getOrDefault(Spelling.looseId(id), Spelling.looseId(id));
        return (a, b) -> !teams.isEmpty() && team.apply(a).equals(team.apply(b));
    }
}

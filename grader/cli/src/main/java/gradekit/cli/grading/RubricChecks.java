package gradekit.cli.grading;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.intake.FileNames;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.criteria.ExpectedOutput;
import gradekit.harness.criteria.OwnTests;
import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.criteria.Style;
import gradekit.harness.criteria.Technique;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.NearMiss;
import gradekit.harness.input.TextFile;
import gradekit.harness.rubric.Comparison;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Turns the keys of an exercise's criteria into checks, with the files that they name.
 *
 * @param solutionsOutput gives what the solution prints when some lines are typed
 */
public record RubricChecks(
        Assignment assignment, Rubric rubric, Exercise exercise, Function<List<String>, String> solutionsOutput) {
    private static final String WRONG = "tests/samples/wrong.toml";
    // An editor may add .txt to a name without showing it.
    private static final Pattern CASE_FILE = Pattern.compile("(?i)(.+)(\\.in|\\.out)(\\.txt)?");
    private static final int MOST_OUTPUT = 200_000;

    /** Adds a project's own JUnit tests to its program, if the rubric grades them. */
    public static SubmittedFiles withOwnTests(SubmittedFiles program, Path project, Rubric rubric) throws IOException {
        Path tests = project.resolve("src/test/java");
        return Files.isDirectory(tests) && rubric.criteria().stream().anyMatch(Rubric.Criterion::hasOwnTests)
                ? program.and(
                        Submission.of(tests).read(),
                        source -> !source.fileName().equals("SelfCheck.java"))
                : program;
    }

    /** Returns the checks by their ids. */
    Map<String, RubricCheck> read() throws IOException {
        Map<String, RubricCheck> checks = new TreeMap<>();
        List<Source> starter = assignment.sourcesOf("starter");
        for (Rubric.Criterion criterion : rubric.criteriaOf(exercise)) {
            String id = criterion.id() + "#";
            if (criterion.hasRules()) {
                checks.put(
                        id + "rules", new Technique(criterion.forbid(), criterion.require(), criterion.in(), starter));
            }
            if (!criterion.style().isEmpty()) {
                checks.put(id + "style", new Style(ruleset(criterion), starter));
            }
            if (criterion.hasOwnTests()) {
                checks.put(id + "own-tests", ownTests(criterion));
            }
            if (!criterion.io().isEmpty()) {
                for (ExpectedOutput check : cases(criterion)) {
                    checks.put(id + check.name().replace("#", "%23"), check);
                }
            }
        }
        return checks;
    }

    private String ruleset(Rubric.Criterion criterion) {
        if (criterion.style().equals(Style.BEGINNER)) {
            return Style.beginnerRules();
        }
        Path file = assignment.home().resolve("tests").resolve(criterion.style().replaceFirst("^tests/", ""));
        if (!Files.isRegularFile(file)) {
            throw problem(
                    criterion,
                    "style is neither \"beginner\" nor a PMD ruleset in tests/, since " + file + " is missing."
                            + NearMiss.hint(criterion.style(), List.of(Style.BEGINNER)));
        }
        return TextFile.read(file, "ruleset");
    }

    // Students are asked to catch only the samples that the instructor's own JUnit tests catch. A sample that breaks
    // a rule such as forbid is left out, because no test can see that.
    private OwnTests ownTests(Rubric.Criterion criterion) throws IOException {
        Path list = assignment.home().resolve(WRONG);
        List<Source> right = assignment.tree("solution").sources();
        List<OwnTests.WrongProgram> wrong = new ArrayList<>();
        for (Sample sample : Files.exists(list) ? Sample.read(list) : List.<Sample>of()) {
            List<Rubric.Criterion> lost = rubric.criteriaOf(exercise).stream()
                    .filter(other -> sample.loses().contains(other.id()))
                    .toList();
            List<Rubric.Criterion> tested = lost.stream()
                    .filter(other -> !other.tests().isEmpty() || !other.hasRubricChecks())
                    .toList();
            if (!tested.isEmpty() && lost.stream().noneMatch(Rubric.Criterion::hasRules)) {
                String hint = sample.hint().isEmpty()
                        ? "One fails at: " + tested.get(0).title() + "."
                        : sample.hint();
                wrong.add(new OwnTests.WrongProgram(provided(sample.sources(list, rubric, right)), hint));
            }
        }
        if (wrong.isEmpty()) {
            throw problem(
                    criterion,
                    "own-tests needs wrong programs to catch. Add samples of " + exercise.id() + " to " + WRONG
                            + ", each of which loses a criterion that has JUnit tests.");
        }
        return new OwnTests(
                criterion.ownTests().replaceFirst("\\.java$", "").replaceFirst(".*[./]", ""), provided(right), wrong);
    }

    private static List<Source> provided(List<Source> sources) {
        return sources.stream().map(Source::provided).toList();
    }

    private List<ExpectedOutput> cases(Rubric.Criterion criterion) throws IOException {
        Path allCases = assignment.home().resolve("tests/io");
        Path folder = allCases.resolve(criterion.io());
        Map<String, Path> files = caseFiles(criterion, folder);
        Comparison compare = requireNonNullElse(criterion.compare(), Comparison.WORDS);
        List<ExpectedOutput> cases = new ArrayList<>();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            String name = file.getKey();
            String stem = StringUtils.substringBeforeLast(name, ".");
            if (!files.containsKey(stem + ".in")) {
                throw problem(criterion, file.getValue() + " has no input. Add " + stem + ".in, even if it is empty.");
            }
            if (name.endsWith(".in")) {
                List<String> typed =
                        TextFile.read(file.getValue(), "input").lines().toList();
                Path output = files.get(stem + ".out");
                String expected =
                        output == null ? solutionsOutput.apply(typed) : TextFile.read(output, "expected output");
                if (expected.length() > MOST_OUTPUT) {
                    throw problem(
                            criterion, "the output for " + name + " has over 200,000 characters. Use a smaller case.");
                }
                cases.add(new ExpectedOutput(name, typed, expected, compare));
            }
        }
        if (cases.isEmpty()) {
            String hint = Files.exists(folder) ? "" : NearMiss.hint(criterion.io(), namesIn(allCases));
            throw problem(criterion, folder + " has no file NAME.in. Add one for each case." + hint);
        }
        return cases;
    }

    /** Returns the inputs and outputs by their usual names. No other file is passed over, since it may be meant as a case. */
    private Map<String, Path> caseFiles(Rubric.Criterion criterion, Path folder) throws IOException {
        Map<String, Path> files = new TreeMap<>();
        for (String name : namesIn(folder)) {
            Matcher parts = CASE_FILE.matcher(name);
            if (FileNames.isClutter(name) || name.matches("(?i)readme.*|.*~")) {
                continue;
            }
            if (!parts.matches()) {
                throw problem(
                        criterion,
                        folder.resolve(name) + " is neither NAME.in nor NAME.out. Rename it, or move it away.");
            }
            Path twin = files.put(parts.group(1) + parts.group(2).toLowerCase(Locale.ROOT), folder.resolve(name));
            if (twin != null) {
                throw problem(criterion, twin + " and " + name + " are the same part of one case. Keep one.");
            }
        }
        return files;
    }

    private static List<String> namesIn(Path folder) throws IOException {
        return OutputPaths.entries(folder).stream().map(OutputPaths::nameOf).toList();
    }

    private BadInput problem(Rubric.Criterion criterion, String what) {
        return new BadInput(assignment.rubric() + ", [[criteria]] " + criterion.id() + ": " + what);
    }
}

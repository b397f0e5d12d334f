package gradekit.cli.grading;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.annotation.JsonProperty;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.StudentReport;
import gradekit.cli.report.TextReport;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import gradekit.cli.score.Summary;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The solution with one exercise changed, and what the grader must make of it.
 *
 * @param replace text in the solution that {@code with} replaces; without it, the sample has files of its own
 * @param loses exactly the criteria that lose points
 * @param undecided exactly the criteria that go to a person
 * @param keeps the percentage of its exercise that it must keep at least
 * @param earnsOnly if given, the only criteria that may earn anything
 * @param mistake the id of its true mistake, which the report may name; it must name no other
 * @param says a text that the report must contain
 * @param hint what to tell a student whose own tests do not catch it
 */
public record Sample(
        @JsonProperty(required = true) String name,
        @JsonProperty(required = true) String exercise,
        @Nullable String replace,
        @Nullable String with,
        Set<String> loses,
        Set<String> undecided,
        int keeps,
        @Nullable Set<String> earnsOnly,
        String mistake,
        String says,
        String hint) {

    private record ListFile(@Nullable List<Sample> samples) {}

    public Sample {
        TomlFile.require(
                replace == null || with != null,
                "\"with\" is missing. It must be the text that takes the place of \"replace\"");
        loses = new TreeSet<>(requireNonNullElse(loses, Set.of()));
        undecided = new TreeSet<>(requireNonNullElse(undecided, Set.of()));
        mistake = requireNonNullElse(mistake, "");
        says = requireNonNullElse(says, "");
        hint = requireNonNullElse(hint, "");
    }

    /** Reads a list of samples, such as {@code wrong.toml}. */
    public static List<Sample> read(Path list) {
        return requireNonNullElse(
                TomlFile.read(list, "list of samples", ListFile.class).samples(), List.of());
    }

    public static String group(Path list) {
        return String.valueOf(list.getFileName()).replace(".toml", "");
    }

    public boolean isFor(Rubric rubric) {
        return rubric.exercises().stream().anyMatch(graded -> graded.id().equalsIgnoreCase(exercise));
    }

    /** Returns the solution with this sample's change. */
    public List<Source> sources(Path list, Rubric rubric, List<Source> solution) throws IOException {
        String fileName = "/" + rubric.exercise(exercise).className() + ".java";
        List<Source> original = solution.stream()
                .filter(source -> ("/" + source.path()).endsWith(fileName))
                .toList();
        // An exercise may have several classes.
        Predicate<Source> holdsTheText =
                source -> replace == null || source.text().contains(replace);
        List<Source> changing = replace == null || original.stream().anyMatch(holdsTheText)
                ? original
                : solution.stream().filter(holdsTheText).toList();
        List<Source> own = replace == null ? ownFiles(list) : changed(list, changing, replace);
        List<String> ownNames = own.stream().map(Source::fileName).toList();
        Stream<Source> rest =
                solution.stream().filter(source -> !changing.contains(source) && !ownNames.contains(source.fileName()));
        return Stream.concat(own.stream(), rest).toList();
    }

    /** Returns the ways in which a grade is not as expected. */
    public List<String> surprises(Grade grade) {
        List<String> surprises = new ArrayList<>();
        if (grade.status() == Status.ERROR) {
            surprises.add(
                    "the grader failed: " + Summary.of(grade, "", "", false).reasons());
        }
        compare("loses points in", loses, having(grade, CriterionScore::lost), surprises);
        compare("is undecided in", undecided, having(grade, CriterionScore::undecided), surprises);
        List<CriterionScore> own = grade.criteriaOf(exercise);
        double percent = 100
                * Points.sum(own, CriterionScore::earned).doubleValue()
                / Points.sum(own, CriterionScore::max).doubleValue();
        if (percent < keeps) {
            surprises.add("keeps less than " + keeps + "% of " + exercise);
        }
        own.stream()
                .filter(score -> earnsOnly != null && score.earned().signum() > 0 && !earnsOnly.contains(score.id()))
                .forEach(score -> surprises.add("earns points in " + score.id()));
        grade.mistakes().stream()
                .filter(named -> !named.id().equals(mistake))
                .forEach(named -> surprises.add("is told of the mistake " + named.id()));
        if (!says.isEmpty()
                && !TextReport.render(StudentReport.of("", grade))
                        .replaceAll("\\s+", " ")
                        .contains(says)) {
            surprises.add("is not told \"" + says + "\"");
        }
        return surprises;
    }

    private static Set<String> having(Grade grade, Function<CriterionScore, BigDecimal> points) {
        return grade.criteria().stream()
                .filter(score -> points.apply(score).signum() > 0)
                .map(CriterionScore::id)
                .collect(toCollection(TreeSet::new));
    }

    private static void compare(String what, Set<String> expected, Set<String> actual, List<String> surprises) {
        if (!expected.equals(actual)) {
            surprises.add(what + " " + actual + ", not " + expected);
        }
    }

    private List<Source> changed(Path list, List<Source> original, String old) {
        if (original.size() != 1 || StringUtils.countMatches(original.get(0).text(), old) != 1) {
            throw problem(list, "the text to replace must occur exactly once in the solution. Update the sample");
        }
        return List.of(new Source(original.get(0).path(), original.get(0).text().replace(old, requireNonNull(with))));
    }

    private List<Source> ownFiles(Path list) throws IOException {
        Path folder = list.resolveSibling(group(list));
        for (Path path : List.of(folder.resolve(name + ".java"), folder.resolve(name))) {
            if (Files.exists(path)) {
                return Submission.of(path).read().sources();
            }
        }
        throw problem(list, "it has no \"replace\", and no file or folder of its name in " + folder);
    }

    private BadInput problem(Path list, String what) {
        return new BadInput(list + ", [[samples]] " + name + ": " + what + ".");
    }
}

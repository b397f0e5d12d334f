package gradekit.cli.verify;

import static java.util.Objects.requireNonNull;

import gradekit.cli.input.Toml;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.Story;
import gradekit.cli.report.TextReport;
import gradekit.cli.result.CriterionScore;
import gradekit.cli.result.Grade;
import gradekit.cli.result.Points;
import gradekit.cli.result.Status;
import gradekit.cli.result.Summary;
import gradekit.cli.rubric.Rubric;
import gradekit.harness.protocol.Source;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The solution with one exercise changed, and what the grader must make of it.
 *
 * @param loses exactly the criteria that lose points
 * @param undecided exactly the criteria that go to a person
 * @param keeps the percentage of its exercise that it must keep at least
 * @param earnsOnly if given, the only criteria that may earn anything
 * @param mistake the id of its true mistake, which the report may name; it must name no other
 * @param says a text that the report must contain
 */
public record Sample(
        String name,
        String exercise,
        List<Source> sources,
        Set<String> loses,
        Set<String> undecided,
        int keeps,
        @Nullable Set<String> earnsOnly,
        String mistake,
        String says) {

    /** Reads a group of samples, such as {@code wrong.toml}. */
    public static List<Sample> read(Path file, Rubric rubric, List<Source> solution) throws IOException {
        List<Sample> samples = new ArrayList<>();
        String group = String.valueOf(file.getFileName()).replace(".toml", "");
        for (Toml it : Toml.read(file, "list of samples", 1)
                .allowing("format", "samples")
                .tables("samples")) {
            it.allowing(
                    "name",
                    "exercise",
                    "replace",
                    "with",
                    "loses",
                    "undecided",
                    "keeps",
                    "earns-only",
                    "mistake",
                    "says");
            String fileName = rubric.only(List.of(it.text("exercise")))
                            .parts()
                            .get(0)
                            .exercise()
                            .className() + ".java";
            Map<Boolean, List<Source>> parts = solution.stream()
                    .collect(Collectors.partitioningBy(source -> source.path().endsWith(fileName)));
            List<Source> own = it.has("replace")
                    ? changed(it, requireNonNull(parts.get(true)))
                    : ownFiles(it, file.resolveSibling(group));
            samples.add(new Sample(
                    group + "/" + it.text("name"),
                    it.text("exercise"),
                    Stream.concat(own.stream(), requireNonNull(parts.get(false)).stream())
                            .toList(),
                    new TreeSet<>(it.texts("loses")),
                    new TreeSet<>(it.texts("undecided")),
                    it.number("keeps", 0).intValue(),
                    it.has("earns-only") ? new TreeSet<>(it.texts("earns-only")) : null,
                    it.text("mistake", ""),
                    it.text("says", "")));
        }
        return samples;
    }

    /** Returns the ways in which a grade is not as expected. */
    public List<String> surprises(Grade grade) {
        List<String> surprises = new ArrayList<>();
        if (grade.status() == Status.ERROR) {
            surprises.add("the grader failed: " + Summary.of(grade, "").reasons());
        }
        compare("loses points in", loses, having(grade, CriterionScore::lost), surprises);
        compare("is undecided in", undecided, having(grade, CriterionScore::undecided), surprises);
        List<CriterionScore> own = grade.criteria().stream()
                .filter(it -> it.id().startsWith(exercise + "."))
                .toList();
        double percent = 100
                * Points.sum(own, CriterionScore::earned).doubleValue()
                / Points.sum(own, CriterionScore::max).doubleValue();
        if (percent < keeps) {
            surprises.add("keeps less than " + keeps + "% of " + exercise);
        }
        own.stream()
                .filter(it -> earnsOnly != null && it.earned().signum() > 0 && !earnsOnly.contains(it.id()))
                .forEach(it -> surprises.add("earns points in " + it.id()));
        grade.mistakes().stream()
                .filter(named -> !named.id().equals(mistake))
                .forEach(named -> surprises.add("is told of the mistake " + named.id()));
        if (!says.isEmpty()
                && !TextReport.of(Story.of("", grade)).replaceAll("\\s+", " ").contains(says)) {
            surprises.add("is not told \"" + says + "\"");
        }
        return surprises;
    }

    private static Set<String> having(Grade grade, Function<CriterionScore, BigDecimal> points) {
        return grade.criteria().stream()
                .filter(it -> points.apply(it).signum() > 0)
                .map(CriterionScore::id)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static void compare(String what, Set<String> expected, Set<String> actual, List<String> surprises) {
        if (!expected.equals(actual)) {
            surprises.add(what + " " + actual + ", not " + expected);
        }
    }

    private static List<Source> changed(Toml sample, List<Source> originals) {
        String old = sample.text("replace");
        if (originals.size() != 1 || originals.get(0).text().split(Pattern.quote(old), -1).length != 2) {
            throw sample.problem("the text to replace must occur exactly once in the solution. Update the sample");
        }
        return List.of(
                new Source(originals.get(0).path(), originals.get(0).text().replace(old, sample.text("with"))));
    }

    private static List<Source> ownFiles(Toml sample, Path folder) throws IOException {
        for (Path path : List.of(folder.resolve(sample.text("name") + ".java"), folder.resolve(sample.text("name")))) {
            if (Files.exists(path)) {
                return Submission.of(path).read().sources();
            }
        }
        throw sample.problem("it has no \"replace\", and no file or folder of its name in " + folder);
    }
}

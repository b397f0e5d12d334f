package gradekit.cli.similar;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import gradekit.cli.grading.Kit;
import gradekit.cli.report.Pages;
import gradekit.cli.report.Sheets;
import gradekit.cli.score.Student;
import gradekit.harness.compile.Source;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The pairs of a class that share the most code, the highest first.
 *
 * @param spread for each exercise, how many students' highest percentage lies in each tenth
 */
public record Comparison(String title, List<Pair> pairs, Map<String, int[]> spread, List<String> remarks) {
    private static final int MOST_SHOWN = 60;
    private static final Student SOLUTION = new Student("(solution)", "(solution)");
    private static final Pattern DECLARATION =
            Pattern.compile("\\b(?:class|interface|enum|record)\\s+(\\w+)\\s*[{<(eip]");

    /** Whose sources these are. Those from outside the class are compared with the class, and not with each other. */
    public record Answer(Student owner, boolean inTheClass, List<Source> sources) {}

    /**
     * Compares answers.
     *
     * @param classes the classes of each exercise in the whole rubric, by its id
     */
    public static Comparison of(
            Kit kit,
            Rubric rubric,
            Map<String, Set<String>> classes,
            List<Answer> answers,
            BiPredicate<String, String> partners,
            List<String> remarks)
            throws IOException {
        List<Pair> pairs = new ArrayList<>();
        List<String> said = new ArrayList<>(remarks);
        Map<String, int[]> spread = new LinkedHashMap<>();
        List<Answer> all = Stream.concat(
                        answers.stream(), Stream.of(new Answer(SOLUTION, false, kit.sourcesOf("solution"))))
                .toList();
        Work starter = new Work(SOLUTION, false, kit.sourcesOf("starter"));
        for (Exercise exercise : rubric.exercises()) {
            List<Work> works = all.parallelStream()
                    .map(it -> new Work(it.owner, it.inTheClass, filesOf(exercise, it.sources, classes)))
                    .toList();
            Ranking ranking = new Ranking(exercise.id(), works, starter);
            List<Pair> own = ranking.pairs(partners);
            aboutCommonCode(exercise, ranking.nearlyAllCommon()).ifPresent(said::add);
            Map<Work, Integer> highest = works.stream()
                    .filter(it -> it.inTheClass && !it.files().isEmpty())
                    .collect(toMap(it -> it, it -> 0));
            own.forEach(pair -> Stream.of(pair.a(), pair.b())
                    .forEach(it -> highest.computeIfPresent(it, (same, best) -> Math.max(best, pair.percent()))));
            int[] counts = new int[10];
            highest.values().forEach(percent -> counts[Math.min(9, percent / 10)]++);
            spread.put(exercise.title(), counts);
            pairs.addAll(own);
        }
        pairs.sort(comparingInt((Pair it) -> -it.percent())
                .thenComparing(it -> it.a().owner().id())
                .thenComparing(it -> it.b().owner().id()));
        return new Comparison(rubric.title(), pairs, spread, said);
    }

    public List<Pair> shown() {
        return pairs.subList(0, Math.min(MOST_SHOWN, pairs.size()));
    }

    public String html() {
        return Pages.render("similar.jte", this);
    }

    public String csv() throws IOException {
        Stream<List<String>> rows = pairs.stream()
                .map(it -> List.of(
                        Sheets.text(it.a().owner().id()),
                        Sheets.text(it.b().owner().id()),
                        it.exercise(),
                        String.valueOf(it.percent())));
        return Sheets.forExcel(Stream.concat(Stream.of(List.of("a", "b", "exercise", "percent")), rows)
                .toList());
    }

    private static Optional<String> aboutCommonCode(Exercise exercise, List<Work> works) {
        String names =
                works.stream().limit(MOST_SHOWN).map(it -> it.owner().label()).collect(joining(", "));
        return Optional.of("In " + exercise.id() + ", nearly all the code of " + names
                        + (works.size() > MOST_SHOWN ? " and " + (works.size() - MOST_SHOWN) + " more" : "")
                        + " is shared by much of the class, so it was left out. Is it from a lecture, or was one answer"
                        + " passed round?")
                .filter(it -> !works.isEmpty());
    }

    // A file with none of the rubric's classes is a helper of those that name it or that it names, or else a missing
    // class under another name.
    private static List<Source> filesOf(Exercise exercise, List<Source> sources, Map<String, Set<String>> classes) {
        Set<String> own = classes.getOrDefault(exercise.id(), Set.of());
        List<String> provided =
                exercise.classNames().subList(1, exercise.classNames().size());
        List<Source> roots = sources.stream()
                .filter(it -> declaresAny(it, own) && !provided.containsAll(types(it)))
                .toList();
        Stream<Source> helpers = sources.stream()
                .filter(it -> !it.text().contains("org.junit")
                        && classes.values().stream().noneMatch(names -> declaresAny(it, names)))
                .filter(it -> roots.isEmpty() || roots.stream().anyMatch(root -> names(root, it) || names(it, root)));
        return Stream.concat(roots.stream(), helpers).toList();
    }

    private static boolean declaresAny(Source file, Set<String> names) {
        return types(file).stream().anyMatch(type -> names.stream().anyMatch(type::equalsIgnoreCase));
    }

    private static boolean names(Source user, Source used) {
        return types(used).stream().anyMatch(user.text()::contains);
    }

    private static List<String> types(Source file) {
        return DECLARATION.matcher(file.text()).results().map(it -> it.group(1)).toList();
    }
}

package gradekit.cli.similar;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.OutputFolder;
import gradekit.cli.report.CsvReports;
import gradekit.cli.report.Pages;
import gradekit.harness.compile.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** The pairs of a class that share code. Pairs with an identical file come first, and then those with the most rare code. */
public final class ClassComparison {
    public static final int SHORTEST_MATCH = WindowIndex.LENGTH;
    private static final String TABLE = "similar.csv";
    // Each of the two lists has its own limit, so that many identical files cannot hide the disguised copies.
    private static final int MOST_LISTED = 60;
    private static final int FEWEST_TOKENS_TO_REMARK = 120;
    private static final int NEARLY_ALL_PERCENT = 90;
    private static final List<String> COLUMNS = List.of(
            "a", "b", "exercise", "percent", "rank", "finding", "counted in", "lines", "matching", "rare", "page");

    private final String title;
    private final List<TokenizedSubmission> submissions;
    private final Rarity rarity;
    private final List<Pair> pairs;
    private final List<String> remarks;

    /**
     * Compares answers.
     *
     * @param answers the class's, then those from elsewhere, and last the solution, which is compared with everyone
     * @param given the starter and the provided files
     * @param partners tells by their ids whether two students worked together
     */
    ClassComparison(
            String title,
            List<HandedInCode> answers,
            List<Source> given,
            ExerciseFiles files,
            BiPredicate<String, String> partners,
            List<String> remarks) {
        Starter starter = new Starter(given);
        this.title = title;
        this.submissions = answers.parallelStream()
                .map(answer -> new TokenizedSubmission(answer, files, starter))
                .toList();
        this.rarity = new Rarity(submissions, starter);
        this.pairs = rank(partners);
        this.remarks = new ArrayList<>(remarks);
        submissions.forEach(this::remarkOnBadLines);
        files.exercises().forEach(exercise -> remarkOnCommonCode(exercise.id()));
    }

    public String title() {
        return title;
    }

    public List<Pair> pairs() {
        return pairs;
    }

    public List<String> remarks() {
        return remarks;
    }

    /** Returns the pairs that have a page. */
    public List<Pair> listed() {
        return Stream.of(true, false)
                .flatMap(same -> pairsWhere(same).stream().limit(MOST_LISTED))
                .toList();
    }

    /** Returns the pairs that have a file in common but for names and layout, or else the others. */
    public List<Pair> pairsWhere(boolean same) {
        return pairs.stream().filter(pair -> pair.isSame() == same).toList();
    }

    public int rankOf(Pair pair) {
        return pairs.indexOf(pair) + 1;
    }

    /** Says what rare means in this class. */
    public String aboutRarity() {
        return rarity.students <= rarity.limit
                ? "With so few submissions (" + rarity.students
                        + "), nothing can be told to be common, so all shared code counts as rare."
                : "A stretch of code is rare if at most " + rarity.limit + " of the " + rarity.students
                        + " submissions have it.";
    }

    /** Returns, in rising order, the most rare lines that each student has in common with any one other answer. */
    public int[] closest() {
        Map<TokenizedSubmission, Integer> most = new HashMap<>();
        for (Pair pair : pairs) {
            most.merge(pair.a(), pair.lines().rare(), Math::max);
            most.merge(pair.b(), pair.lines().rare(), Math::max);
        }
        return submissions.stream()
                .limit(rarity.students)
                .mapToInt(submission -> most.getOrDefault(submission, 0))
                .sorted()
                .toArray();
    }

    /** Writes the list of pairs as a page and as a table, and a page for each listed pair. */
    public void writeTo(Path out) throws IOException {
        try (OutputFolder folder = OutputFolder.claim(out)) {
            folder.requireFree(List.of(Pages.SIMILAR, TABLE));
            folder.requireFree(listed().stream().map(Pair::page).toList());
            for (Pair pair : listed()) {
                folder.write(pair.page(), html(pair));
            }
            folder.write(Pages.SIMILAR, html());
            folder.write(TABLE, csv());
            folder.removeStale(file -> file.startsWith(Pair.FOLDER));
        }
    }

    String html() {
        return Pages.render("similar/index.jte", this);
    }

    String html(Pair pair) {
        return Pages.render("similar/pair.jte", new PairPage(this, pair, Match.of(pair.a(), pair.b(), rarity)));
    }

    String csv() throws IOException {
        Set<Pair> listed = new HashSet<>(listed());
        List<List<String>> rows = new ArrayList<>(List.of(COLUMNS));
        for (int rank = 1; rank <= pairs.size(); rank++) {
            Pair pair = pairs.get(rank - 1);
            LineCount lines = pair.lines();
            String page = listed.contains(pair) ? pair.page() : "";
            for (Map.Entry<String, Integer> exercise : pair.percents().entrySet()) {
                rows.add(Stream.of(
                                pair.a().id(),
                                pair.b().id(),
                                exercise.getKey(),
                                exercise.getValue(),
                                rank,
                                pair.finding(),
                                lines.owner().id(),
                                lines.written(),
                                lines.matching(),
                                lines.rare(),
                                page)
                        .map(cell -> CsvReports.text(cell.toString()))
                        .toList());
            }
        }
        return CsvReports.forExcel(rows);
    }

    private List<Pair> rank(BiPredicate<String, String> partners) {
        int solution = submissions.size() - 1;
        Set<List<TokenizedSubmission>> candidates = new LinkedHashSet<>();
        for (int own = 0; own < rarity.students; own++) {
            for (int other : ArrayUtils.add(rarity.candidates(own), solution)) {
                candidates.add(List.of(submissions.get(Math.min(own, other)), submissions.get(Math.max(own, other))));
            }
        }
        return candidates.parallelStream()
                .filter(two -> !partners.test(two.get(0).id(), two.get(1).id()))
                .map(two -> Match.of(two.get(0), two.get(1), rarity).summary())
                .filter(pair -> !pair.percents().isEmpty() && pair.lines().matching() > 0)
                .sorted(comparing((Pair pair) -> !pair.isSame())
                        .thenComparingInt(pair -> -pair.rareTokens())
                        .thenComparingInt(pair -> -pair.lines().matching())
                        .thenComparing(pair -> !pair.b().inTheClass())
                        .thenComparing(pair -> pair.a().id())
                        .thenComparing(pair -> pair.b().id()))
                .toList();
    }

    private void remarkOnBadLines(TokenizedSubmission submission) {
        for (TokenizedSubmission.File file : submission.files) {
            if (!file.badLines().isEmpty()) {
                remarks.add(
                        submission.owner().label() + ": " + file.source().path() + " " + PairPage.aboutBadLines(file));
            }
        }
    }

    // A large ring of disguised copies looks like common code, and so is in no pair.
    private void remarkOnCommonCode(String exercise) {
        List<TokenizedSubmission> found = submissions.stream()
                .limit(rarity.students)
                .filter(submission -> isNearlyAllCommon(submission, exercise))
                .toList();
        if (!found.isEmpty()) {
            String names = found.stream()
                    .limit(MOST_LISTED)
                    .map(submission -> submission.owner().label())
                    .collect(joining(", "));
            String more = found.size() > MOST_LISTED ? " and " + (found.size() - MOST_LISTED) + " more" : "";
            remarks.add("In " + exercise + ", nearly all the code of " + names + more
                    + " is common in the class. Is it from a lecture, or was one answer passed round?");
        }
    }

    private boolean isNearlyAllCommon(TokenizedSubmission submission, String exercise) {
        BitSet tokens = submission.writtenFor(exercise);
        int written = tokens.cardinality();
        tokens.and(rarity.commonTokens(submission));
        return written >= FEWEST_TOKENS_TO_REMARK && 100 * tokens.cardinality() >= NEARLY_ALL_PERCENT * written;
    }
}

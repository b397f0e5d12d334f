package gradekit.cli.course;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import gradekit.cli.input.BadInput;
import gradekit.cli.result.Decisions;
import gradekit.cli.result.Points;
import gradekit.cli.result.Summary;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.score.Adjustment;
import gradekit.cli.store.OutputFolder;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the last run found, for saying what has changed and for regrading one student.
 *
 * @param points the rubric's points, by criterion
 * @param settings the names of the settings that were in force
 * @param bases what each decision was first applied to, so that a row that does not say so can go stale too
 */
public record Ledger(
        int format,
        Map<String, String> points,
        List<String> settings,
        List<Summary> students,
        Map<String, Adjustment.Basis> bases) {

    private static final String FILE = ".gradekit/ledger.json";
    private static final int FORMAT = 1;
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    public static Ledger read(OutputFolder out) throws IOException {
        Optional<byte[]> bytes = out.read(FILE);
        Ledger ledger = bytes.isEmpty()
                ? new Ledger(FORMAT, Map.of(), List.of(), List.of(), Map.of())
                : JSON.readValue(bytes.get(), Ledger.class);
        if (ledger.format > FORMAT) {
            throw new BadInput(
                    out.root() + " was written by a newer kit. Update this one, or choose another folder with --out.");
        }
        return ledger;
    }

    public Adjustment pinned(Adjustment row) {
        return row.on(row.basis().orElse(bases.getOrDefault(row.identity(), Adjustment.Basis.UNKNOWN)));
    }

    /** Whether a run has written its reports into this folder. */
    public static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(FILE));
    }

    /** Refuses to regrade one student by other rules than the rest of the class. */
    public void requireSameRules(Rubric rubric, Settings now) {
        if (students.isEmpty()) {
            return;
        }
        if (!sameRubric(rubric)) {
            throw gradedWith("other exercises or points");
        }
        boolean late = settings.contains(Settings.LATE_RULE);
        if (late != (now.late() != null)) {
            throw gradedWith(late ? Settings.LATE_RULE : "no late rule");
        }
    }

    /** Says so if the last run had settings that this one lacks. */
    public Optional<String> forgotten(Settings now) {
        String names =
                settings.stream().filter(name -> !now.inForce().contains(name)).collect(joining(" and "));
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of("The last run here had " + names
                        + ", and this one did not. Did you forget --config, or an option?");
    }

    /** Records this run. Only a decision whose student was graded now can be tied to a submission. */
    public void saveNext(OutputFolder out, Rubric rubric, Settings used, List<Summary> now, List<Adjustment> applied)
            throws IOException {
        Map<String, String> submissions =
                now.stream().collect(toMap(it -> it.student().id(), Summary::submission));
        Map<String, Adjustment.Basis> next = new TreeMap<>(bases);
        for (Adjustment row : applied) {
            rubric.pointsOf(row.criterion())
                    .or(() -> Optional.of(rubric.max())
                            .filter(it -> row.criterion().equals(Decisions.TOTAL)))
                    .ifPresent(max -> next.putIfAbsent(
                            row.identity(),
                            new Adjustment.Basis(submissions.getOrDefault(row.student(), ""), Points.text(max))));
        }
        out.write(FILE, JSON.writeValueAsBytes(new Ledger(FORMAT, pointsOf(rubric), used.inForce(), now, next)));
    }

    /** Says whose result has changed and why, with the largest decrease first. */
    public List<String> changes(Rubric rubric, List<Summary> now) {
        Map<String, Summary> before =
                students.stream().collect(toMap(it -> it.student().id(), it -> it));
        record Change(Summary old, Summary next) {}
        return now.stream()
                .flatMap(it -> Stream.ofNullable(before.get(it.student().id())).map(old -> new Change(old, it)))
                .filter(it -> !result(it.old).equals(result(it.next)))
                .sorted(comparing(it -> scoreOf(it.next).subtract(scoreOf(it.old))))
                .map(it -> it.next.student().id() + ": " + result(it.old) + " -> " + result(it.next) + " ("
                        + why(it.old, it.next, rubric) + ")")
                .toList();
    }

    private static BadInput gradedWith(String rules) {
        return new BadInput("The rest of the class was graded with " + rules
                + ". Give the same --config and --only as then, or regrade everyone, without --student.");
    }

    private boolean sameRubric(Rubric rubric) {
        return points.equals(pointsOf(rubric));
    }

    private String why(Summary old, Summary now, Rubric rubric) {
        List<String> causes = new ArrayList<>();
        if (!old.submission().equals(now.submission())) {
            causes.add("new submission");
        }
        if (!old.decisions().equals(now.decisions())) {
            causes.add("adjustments or lateness");
        }
        if (causes.isEmpty() || !sameRubric(rubric)) {
            causes.add(sameRubric(rubric) ? "the checks or limits" : "the rubric");
        }
        String criteria = rubric.criteria().stream()
                .map(Rubric.Criterion::id)
                .filter(id ->
                        !text(old.points().get(id)).equals(text(now.points().get(id))))
                .limit(4)
                .map(id -> "; " + id + " " + text(old.points().get(id)) + " -> "
                        + text(now.points().get(id)))
                .collect(joining());
        return String.join(", ", causes) + criteria;
    }

    private static String result(Summary it) {
        return it.score() == null ? it.status().toString() : text(it.score());
    }

    private static BigDecimal scoreOf(Summary it) {
        return requireNonNullElse(it.score(), BigDecimal.ZERO);
    }

    private static String text(@Nullable BigDecimal points) {
        return points == null ? "open" : Points.text(points);
    }

    private static Map<String, String> pointsOf(Rubric rubric) {
        return new TreeMap<>(
                rubric.criteria().stream().collect(toMap(Rubric.Criterion::id, it -> Points.text(it.points()))));
    }
}

package gradekit.cli.course;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import gradekit.cli.score.Adjustment;
import gradekit.cli.score.Decisions;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Points;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the last run found, for saying what has changed and for regrading one student.
 *
 * @param points the rubric's points, by criterion
 * @param settings those that were in force
 * @param bases what each decision was first applied to, so that a row that does not say so can go stale too
 */
public record PreviousRun(
        int format,
        Map<String, String> points,
        List<Setting> settings,
        List<Summary> students,
        Map<String, Adjustment.Basis> bases) {

    private static final String FILE = ".gradekit/ledger.json";
    private static final int FORMAT = 1;
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    /** A setting that it would be a mistake to leave out of a later run. Format 1 stores it by these words. */
    enum Setting {
        LATE_RULE("a late rule"),
        GRADEBOOK("a gradebook"),
        LESS_FEEDBACK("less than full feedback");

        private final String words;

        Setting(String words) {
            this.words = words;
        }

        static List<Setting> inForce(Settings now) {
            return Stream.of(values())
                    .filter(it -> switch (it) {
                        case LATE_RULE -> now.late() != null;
                        case GRADEBOOK -> now.gradebook() != null;
                        case LESS_FEEDBACK -> now.feedback() != Feedback.FULL;
                    })
                    .toList();
        }

        @JsonValue
        @Override
        public String toString() {
            return words;
        }
    }

    public static PreviousRun read(OutputFolder out) throws IOException {
        Optional<byte[]> bytes = out.read(FILE);
        PreviousRun previous = bytes.isEmpty()
                ? new PreviousRun(FORMAT, Map.of(), List.of(), List.of(), Map.of())
                : JSON.readValue(bytes.get(), PreviousRun.class);
        if (previous.format > FORMAT) {
            throw new BadInput(
                    out.root() + " was written by a newer kit. Update this one, or choose another folder with --out.");
        }
        return previous;
    }

    /** Returns a student's decisions, each with the submission and the maximum to which it was first applied. */
    public List<Adjustment> decisionsFor(Student student, List<Adjustment> all) {
        return all.stream()
                .filter(row -> row.student().equals(student.id()))
                .map(row -> row.on(row.basis().orElse(bases.getOrDefault(row.identity(), Adjustment.Basis.UNKNOWN))))
                .toList();
    }

    /** Returns the class's results. Whoever was not graded now keeps the one from the last run. */
    public List<Summary> updatedWith(List<Summary> graded, List<Student> everyone) {
        Map<String, Summary> latest = new HashMap<>();
        Stream.concat(students.stream(), graded.stream())
                .forEach(it -> latest.put(it.student().id(), it));
        return everyone.stream()
                .map(it -> latest.get(it.id()))
                .filter(Objects::nonNull)
                .toList();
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
        boolean late = settings.contains(Setting.LATE_RULE);
        if (late != (now.late() != null)) {
            throw gradedWith(late ? "a late rule" : "no late rule");
        }
    }

    /** Says so if the last run had settings that this one lacks. */
    public Optional<String> forgotten(Settings now) {
        String names = settings.stream()
                .filter(it -> !Setting.inForce(now).contains(it))
                .map(Setting::toString)
                .collect(joining(" and "));
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of("The last run here had " + names
                        + ", and this one did not. Did you forget --config, or an option?");
    }

    /** Records this run. Only a decision whose student was graded now can be tied to a submission. */
    public void saveNext(
            OutputFolder out,
            Rubric rubric,
            Settings used,
            List<Summary> now,
            List<Summary> graded,
            List<Adjustment> decisions)
            throws IOException {
        Map<String, String> submissions =
                graded.stream().collect(toMap(it -> it.student().id(), Summary::submission));
        Map<String, Adjustment.Basis> next = new TreeMap<>(bases);
        for (Adjustment row : decisions.stream()
                .filter(it -> submissions.containsKey(it.student()))
                .toList()) {
            rubric.pointsOf(row.criterion())
                    .or(() -> Optional.of(rubric.max())
                            .filter(it -> row.criterion().equals(Decisions.TOTAL)))
                    .ifPresent(max -> next.putIfAbsent(
                            row.identity(),
                            new Adjustment.Basis(submissions.getOrDefault(row.student(), ""), Points.text(max))));
        }
        out.write(
                FILE,
                JSON.writeValueAsBytes(new PreviousRun(FORMAT, pointsOf(rubric), Setting.inForce(used), now, next)));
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
        if (!old.slips().equals(now.slips()) || old.slipCost().compareTo(now.slipCost()) != 0) {
            causes.add("slips");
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

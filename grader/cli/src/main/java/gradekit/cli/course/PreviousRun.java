package gradekit.cli.course;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gradekit.cli.score.DecisionBasis;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Points;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What the last run in a folder found. Most of it is only for comparing; {@code bases} cannot be worked out again.
 *
 * @param points the rubric's points, by criterion
 * @param settings those that were in force
 * @param bases what each decision was first applied to, so that a row that does not say so can go stale too
 * @param rules a fingerprint of each thing that holds for the whole class, by its name
 * @param command the arguments that repeat the run, with paths relative to its folder
 * @param handedIn the students who were in the download
 * @param partial whether some students have never been graded here
 * @param inputs for each graded submission, a fingerprint of the decisions and times that its result came from
 * @param seats a number for each student that never changes, by which the class is shared out for marking
 * @param superseded the fingerprints of kits, rubrics and data that a later run here has replaced
 */
public record PreviousRun(
        int format,
        Map<String, String> points,
        List<Setting> settings,
        List<Summary> students,
        Map<String, DecisionBasis> bases,
        Map<String, String> rules,
        List<String> command,
        Set<String> handedIn,
        boolean partial,
        Map<String, String> inputs,
        Map<String, Integer> seats,
        Set<String> superseded) {
    public static final int FORMAT = 1;
    private static final String FILE = "ledger.json";
    private static final int LOST = -1;
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    // The first release stored nothing after the bases.
    public PreviousRun {
        Stream.of(points, settings, students, bases).forEach(Objects::requireNonNull);
        bases = new TreeMap<>(bases);

        rules = new TreeMap<>(requireNonNullElse(rules, Map.of()));
        inputs = new TreeMap<>(requireNonNullElse(inputs, Map.of()));
        seats = new TreeMap<>(requireNonNullElse(seats, Map.of()));
        superseded = new TreeSet<>(requireNonNullElse(superseded, Set.of()));
        command = requireNonNullElse(command, List.of());
        handedIn = new TreeSet<>(requireNonNullElse(
                handedIn,
                students.stream()
                        .filter(it -> !it.attempted().isEmpty())
                        .map(it -> it.student().id())
                        .collect(toSet())));
    }

    /** A setting that it would be a mistake to leave out of a later run. Format 1 stores it by these words. */
    public enum Setting {
        LATE_RULE("a late rule"),
        GRADEBOOK("a gradebook"),
        LESS_FEEDBACK("less than full feedback");

        private final String words;

        Setting(String words) {
            this.words = words;
        }

        public static List<Setting> inForce(Settings now) {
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

    /** Reads the record. If a run has been here and its record is gone or damaged, the result {@link #wasLost}. */
    public static PreviousRun read(Path folder) throws IOException {
        try {
            JsonNode tree = JSON.readTree(
                    Files.readAllBytes(folder.resolve(OutputPaths.OWN).resolve(FILE)));
            if (tree.path("format").asInt() > FORMAT) {
                throw new BadInput(
                        folder + " was written by a newer kit. Update this one, or choose another folder with --out.");
            }
            return tree.isObject() ? JSON.treeToValue(tree, PreviousRun.class) : empty(LOST);
        } catch (NoSuchFileException e) {
            return empty(
                    Files.exists(folder.resolve(OutputPaths.INDEX))
                                    || Files.exists(folder.resolve(OutputPaths.GRADES))
                                    || !OutputPaths.studentsIn(folder).isEmpty()
                            ? LOST
                            : FORMAT);
        } catch (JsonProcessingException | CharConversionException damaged) {
            return empty(LOST);
        }
    }

    /** Whether a run has written its reports into this folder. */
    public static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(OutputPaths.OWN).resolve(FILE));
    }

    public void save(OutputFolder out) throws IOException {
        out.writeRecord(FILE, JSON.writeValueAsBytes(this));
    }

    public boolean wasLost() {
        return format == LOST;
    }

    /** Returns what a decision was first applied to. */
    public DecisionBasis basisOf(String identity) {
        return bases.getOrDefault(identity, wasLost() ? DecisionBasis.LOST : DecisionBasis.UNKNOWN);
    }

    public Set<String> exercises() {
        return points.keySet().stream().map(Rubric::exerciseOf).collect(toCollection(TreeSet::new));
    }

    public boolean hadPointsOf(Rubric rubric) {
        return points.equals(pointsOf(rubric));
    }

    /** Names the settings that only one of the two runs has. */
    public List<String> otherSettingsThan(Settings now) {
        return Stream.of(Setting.values())
                .filter(it -> settings.contains(it) != Setting.inForce(now).contains(it))
                .map(it -> settings.contains(it)
                        ? it.toString()
                        : it.toString().replaceFirst("^a", "no").replace("less than ", ""))
                .toList();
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

    private static PreviousRun empty(int format) {
        return new PreviousRun(
                format, Map.of(), List.of(), List.of(), Map.of(), Map.of(), List.of(), Set.of(), false, Map.of(),
                Map.of(), Set.of());
    }

    public static Map<String, String> pointsOf(Rubric rubric) {
        return new TreeMap<>(
                rubric.criteria().stream().collect(toMap(Rubric.Criterion::id, it -> Points.text(it.points()))));
    }
}

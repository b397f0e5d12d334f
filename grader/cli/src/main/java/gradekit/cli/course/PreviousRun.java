package gradekit.cli.course;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonValue;
import gradekit.cli.score.DecisionBasis;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Points;
import gradekit.cli.score.Summary;
import gradekit.harness.rubric.Rubric;
import java.nio.file.Files;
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
 * What the last run in a folder found. Only {@code bases} and {@code seats} cannot be worked out again.
 *
 * @param points the rubric's points, by criterion
 * @param settings those that were in force
 * @param bases what each decision was first applied to, for rows that do not name their submission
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
    private static final int LOST = -1;

    // The first release stored nothing after the bases.
    public PreviousRun {
        Stream.of(points, settings, students, bases).forEach(Objects::requireNonNull);
        bases = new TreeMap<>(bases);
        rules = new TreeMap<>(requireNonNullElse(rules, Map.of()));
        inputs = new TreeMap<>(requireNonNullElse(inputs, Map.of()));
        seats = new TreeMap<>(requireNonNullElse(seats, Map.of()));
        superseded = new TreeSet<>(requireNonNullElse(superseded, Set.of()));
        command = requireNonNullElse(command, List.of());
        Stream<String> attempted = students.stream()
                .filter(result -> !result.attempted().isEmpty())
                .map(Summary::id);
        handedIn = new TreeSet<>(requireNonNullElse(handedIn, attempted.toList()));
    }

    /** A setting that it would be a mistake to leave out of a later run. Format 1 stores it by its words. */
    public enum Setting {
        LATE_RULE("a late rule", "no late rule"),
        GRADEBOOK("a gradebook", "no gradebook"),
        LESS_FEEDBACK("less than full feedback", "full feedback");

        @JsonValue
        private final String words;

        private final String opposite;

        Setting(String words, String opposite) {
            this.words = words;
            this.opposite = opposite;
        }

        public static List<Setting> inForce(Settings now) {
            return Stream.of(values())
                    .filter(setting -> switch (setting) {
                        case LATE_RULE -> now.late() != null;
                        case GRADEBOOK -> now.gradebook() != null;
                        case LESS_FEEDBACK -> now.feedback() != Feedback.FULL;
                    })
                    .toList();
        }
    }

    /** Whether a run has written its reports into this folder. */
    public static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(OutputPaths.LAST_RUN));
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

    /** Names a setting of the last run, if this one has it the other way. */
    public Optional<String> otherSettingThan(Settings now) {
        return Stream.of(Setting.values())
                .filter(setting ->
                        settings.contains(setting) != Setting.inForce(now).contains(setting))
                .map(setting -> settings.contains(setting) ? setting.words : setting.opposite)
                .findFirst();
    }

    /** Says so if the last run had settings that this one lacks. */
    public Optional<String> forgotten(Settings now) {
        String names = settings.stream()
                .filter(setting -> !Setting.inForce(now).contains(setting))
                .map(setting -> setting.words)
                .collect(joining(" and "));
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of("The last run here had " + names
                        + ", and this one did not. Did you forget --config, or an option?");
    }

    static PreviousRun empty(boolean wasLost) {
        int format = wasLost ? LOST : FORMAT;
        return new PreviousRun(
                format, Map.of(), List.of(), List.of(), Map.of(), Map.of(), List.of(), Set.of(), false, Map.of(),
                Map.of(), Set.of());
    }

    public static Map<String, String> pointsOf(Rubric rubric) {
        return new TreeMap<>(rubric.criteria().stream()
                .collect(toMap(Rubric.Criterion::id, criterion -> Points.text(criterion.points()))));
    }
}

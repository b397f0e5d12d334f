package gradekit.harness.rubric;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import gradekit.harness.input.TextFile;
import gradekit.harness.input.TomlFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An exercise, with what one call of the student's code may use.
 *
 * @param timeFirst whether steps count only once a call has run out of time
 * @param statedTotalSeconds what a suite's sweep over all its inputs may take, before it goes to a person
 * @param provided the instructor's sources in {@code starter/}, which count in place of the student's copies
 * @param files the data files in {@code tests/data/}. The program may use files only if this list is there, even if it is empty
 * @param allow rules that widen the allow-list for this exercise alone
 */
public record Exercise(
        @JsonProperty(required = true) String id,
        String title,
        @JsonProperty(value = "class", required = true) String className,
        @JsonProperty("steps") @Nullable Long statedSteps,
        @JsonProperty("seconds") @Nullable Double statedSeconds,
        boolean timeFirst,
        @JsonProperty("total-seconds") @Nullable Double statedTotalSeconds,
        List<String> provided,
        @Nullable List<String> files,
        List<String> allow) {
    private static final int MOST_DATA_MB = 8;

    public Exercise {
        // A student's class is found in any package.
        className = className.substring(className.lastIndexOf('.') + 1);
        provided = requireNonNullElse(provided, List.of());
        allow = requireNonNullElse(allow, List.of());
        for (String file : requireNonNullElse(files, List.<String>of())) {
            TomlFile.require(
                    file.matches("[^/\\\\:]+(/[^/\\\\:]+)*") && !("/" + file + "/").contains("/../"),
                    "\"" + file
                            + "\" is no name of a file in tests/data. Write it as \"scores.txt\" or \"maps/small.txt\"");
        }
        title = requireNonNullElse(title, id);
        TomlFile.require(
                id.matches("[a-z][a-z0-9_-]*"), "an exercise's id must be lower-case letters, digits and hyphens");
        TomlFile.require(
                isLimit(statedSteps) && isLimit(statedSeconds) && isLimit(statedTotalSeconds),
                "steps, seconds and total-seconds must be numbers above 0. Correct them, or leave them out");
    }

    private static boolean isLimit(@Nullable Number stated) {
        return stated == null || (stated.doubleValue() > 0 && Double.isFinite(stated.doubleValue()));
    }

    public long steps() {
        return limits().steps();
    }

    public double seconds() {
        return limits().seconds();
    }

    public Limits limits() {
        return limitsOr(Limits.DEFAULT);
    }

    /** Returns the limits that the rubric states, and the given ones where it states none. */
    public Limits limitsOr(Limits others) {
        return new Limits(
                requireNonNullElse(statedSteps, others.steps()),
                requireNonNullElse(statedSeconds, others.seconds()),
                statedSteps == null ? others.calls() : statedSteps / Limits.STEPS_FOR_A_CALL,
                requireNonNullElse(statedTotalSeconds, others.totalSeconds()));
    }

    /** Returns the same limits for another class. */
    public Exercise withClass(String name) {
        return new Exercise(
                id, title, name, statedSteps, statedSeconds, timeFirst, statedTotalSeconds, provided, files, allow);
    }

    /** Returns the same exercise with this many steps for a call, counted from the first. */
    public Exercise withSteps(long most) {
        return new Exercise(
                id, title, className, most, statedSeconds, false, statedTotalSeconds, provided, files, allow);
    }

    /** Returns the names of its class and of the provided ones. */
    public List<String> classNames() {
        return Stream.concat(Stream.of(className), provided.stream().map(path -> path.replaceAll(".*/|\\.java$", "")))
                .toList();
    }

    /** Reads the data files from their folder. */
    public Map<String, byte[]> readFiles(Path folder) {
        Map<String, byte[]> data = new TreeMap<>();
        requireNonNullElse(files, List.<String>of())
                .forEach(file -> data.put(file, TextFile.bytes(folder.resolve(file), "data file")));
        TomlFile.require(
                data.values().stream().mapToLong(bytes -> bytes.length).sum() <= (long) MOST_DATA_MB << 20,
                "The data files of " + id + " are larger than " + MOST_DATA_MB + " MB together. Use smaller ones.");
        return data;
    }
}

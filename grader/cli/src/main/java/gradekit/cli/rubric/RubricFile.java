package gradekit.cli.rubric;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import gradekit.cli.input.Toml;
import gradekit.harness.protocol.Exercise;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads and checks {@code rubric.toml}. */
public final class RubricFile {

    private static final int FORMAT = 1;
    private static final int OLDEST_JAVA = 8;

    private RubricFile() {}

    public static Rubric read(Path file) {
        Toml toml =
                Toml.read(file, "rubric", FORMAT).allowing("format", "title", "java", "allow", "exercises", "criteria");
        List<Rubric.Criterion> criteria =
                toml.tables("criteria").stream().map(RubricFile::criterion).toList();
        List<Rubric.Part> parts = toml.tables("exercises").stream()
                .map(table -> part(table, criteria))
                .toList();
        requireUnique(
                toml,
                Stream.concat(
                        parts.stream().map(Rubric.Part::id), criteria.stream().map(Rubric.Criterion::id)));
        List<String> classNames =
                parts.stream().map(part -> part.exercise().className()).toList();
        Rubric rubric =
                new Rubric(toml.text("title", "Assignment"), javaLevel(toml), toml.texts("allow"), classNames, parts);
        for (Rubric.Criterion criterion : criteria) {
            if (!rubric.criteria().contains(criterion)) {
                throw toml.problem("the criterion \"" + criterion.id()
                        + "\" belongs to no exercise. Its id must be an exercise's id, a dot and a name");
            }
        }
        if (rubric.max().signum() == 0) {
            throw toml.problem("there are no points to earn. Add [[exercises]] and [[criteria]]");
        }
        return rubric;
    }

    /** Writes the rubric that goes into a handout. Hidden criteria keep their points, and lose their hints. */
    public static String forStudents(Rubric rubric) throws IOException {
        TomlMapper toml = new TomlMapper();
        ObjectNode root = toml.createObjectNode()
                .put("format", FORMAT)
                .put("title", rubric.title())
                .put("java", rubric.javaLevel());
        rubric.allow().forEach(root.putArray("allow")::add);
        for (Rubric.Part part : rubric.parts()) {
            Exercise.Limits limits = part.exercise().limits();
            root.withArray("exercises")
                    .addObject()
                    .put("id", part.id())
                    .put("title", part.title())
                    .put("class", part.exercise().className())
                    .put("steps", limits.steps())
                    .put("seconds", limits.seconds())
                    .put("time-first", limits.timeFirst())
                    .put("total-seconds", limits.totalSeconds());
        }
        for (Rubric.Criterion it : rubric.criteria()) {
            root.withArray("criteria")
                    .addObject()
                    .put("id", it.id())
                    .put("title", it.title())
                    .put("points", it.points())
                    .put("hint", it.visible() ? it.hint() : "")
                    .put("visible", it.visible())
                    .put("manual", it.manual());
        }
        return toml.writeValueAsString(root);
    }

    private static int javaLevel(Toml toml) {
        int level = toml.number("java", 17).intValue();
        if (level < OLDEST_JAVA || level > Runtime.version().feature()) {
            throw toml.problem("java = " + level + " is not a level that this JDK can compile. Choose one from "
                    + OLDEST_JAVA + " to " + Runtime.version().feature() + ", or set JAVA_HOME to a newer JDK");
        }
        return level;
    }

    private static Rubric.Part part(Toml table, List<Rubric.Criterion> criteria) {
        table.allowing("id", "title", "class", "steps", "seconds", "time-first", "total-seconds");
        for (String limit : List.of("steps", "seconds", "total-seconds")) {
            if (table.number(limit, 1).signum() == 0) {
                throw table.problem("\"" + limit + "\" is 0, so no program could pass. Raise it, or leave it out");
            }
        }
        table.flag("time-first");
        String id = table.text("id");
        if (!id.matches("[a-z][a-z0-9_-]*")) {
            throw table.problem("an exercise's id must be lower-case letters, digits and hyphens");
        }
        return new Rubric.Part(
                table.text("title", id),
                new Exercise(id, table.text("class"), Exercise.Limits.of(table.node())),
                criteria.stream()
                        .filter(criterion -> criterion.id().startsWith(id + "."))
                        .toList());
    }

    private static Rubric.Criterion criterion(Toml table) {
        table.allowing("id", "title", "points", "hint", "visible", "manual");
        BigDecimal points = table.number("points");
        if (points.stripTrailingZeros().scale() > 2) {
            throw table.problem("\"points\" has more than two decimals. Round it");
        }
        return new Rubric.Criterion(
                table.text("id"),
                table.text("title"),
                points,
                table.text("hint", ""),
                table.flag("visible"),
                table.flag("manual"));
    }

    private static void requireUnique(Toml toml, Stream<String> ids) {
        Set<String> seen = new HashSet<>();
        ids.filter(id -> !seen.add(id)).findFirst().ifPresent(id -> {
            throw toml.problem("the id \"" + id + "\" is used twice. Rename or remove one");
        });
    }
}

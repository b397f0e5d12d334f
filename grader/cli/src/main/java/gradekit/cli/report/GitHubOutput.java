package gradekit.cli.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import gradekit.cli.score.SlipCost;
import gradekit.cli.score.Student;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** A job summary and annotations for GitHub Actions. */
public final class GitHubOutput {

    // GitHub shows ten annotations of a level, cuts each at 4,096 characters, and takes a summary of 1 MiB.
    private static final int MOST_ANNOTATIONS = 10;
    private static final int LONGEST_MESSAGE = 1000;
    private static final int LONGEST_SUMMARY = 250_000;

    private final List<String> annotations = new ArrayList<>();
    private final Map<String, String> rows = new TreeMap<>();
    private @Nullable StudentReport last;

    /** Adds a student. The function turns the path of a source into its path in the repository. */
    public synchronized void add(StudentReport report, UnaryOperator<String> inRepository) {
        Student student = report.grade().student();
        rows.put(
                student.id(),
                "<tr><td>" + html(student.name()) + "</td><td>" + html(report.headline()) + "</td></tr>\n");
        last = report;
        for (SlipCost slip : report.grade().slips()) {
            Map<String, String> properties =
                    properties(slip.slip().heading(), slip.line().orElse(null), inRepository);
            annotate("error", properties, TextReport.render(report, slip));
        }
        for (CriterionSection section : report.causes()) {
            Failure failure = section.failures().get(0);
            String advice = section.mistake().isEmpty() ? section.hint() : section.mistake();
            annotate(
                    report.isOpen(section.criterion()) ? "warning" : "error",
                    properties(report.heading(section), failure.line(), inRepository),
                    (CriterionSection.describe(failure) + "\n" + advice).strip());
        }
    }

    public synchronized List<String> annotations() {
        return List.copyOf(annotations);
    }

    /** Returns the summary as one block of HTML without blank lines, inside which GitHub reads no Markdown. */
    public synchronized String summary(Function<StudentReport, String> wording) {
        String body = rows.size() == 1 ? html(wording.apply(requireNonNull(last))) : String.join("", rows.values());
        String fitting = body.length() <= LONGEST_SUMMARY
                ? body
                : body.substring(0, Math.max(0, body.lastIndexOf('\n', LONGEST_SUMMARY)));
        return rows.size() == 1 ? "<pre>" + fitting + "</pre>\n" : "<table>\n" + fitting + "</table>\n";
    }

    static String command(String level, Map<String, String> properties, String message) {
        String keys = properties.entrySet().stream()
                .map(property -> property.getKey() + "="
                        + escape(property.getValue()).replace(":", "%3A").replace(",", "%2C"))
                .collect(joining(","));
        return "::" + level + " " + keys + "::" + escape(StringUtils.abbreviate(message, LONGEST_MESSAGE));
    }

    private void annotate(String level, Map<String, String> properties, String message) {
        if (annotations.size() < MOST_ANNOTATIONS) {
            annotations.add(command(level, properties, message));
        }
    }

    private static Map<String, String> properties(
            String title, @Nullable SourceLine line, UnaryOperator<String> inRepository) {
        Map<String, String> properties = new LinkedHashMap<>(Map.of("title", title));
        if (line != null) {
            properties.put("file", inRepository.apply(line.file()));
            properties.put("line", String.valueOf(line.number()));
        }
        return properties;
    }

    private static String escape(String text) {
        return Sanitizer.forTerminal(text)
                .replace("%", "%25")
                .replace("\r", "%0D")
                .replace("\n", "%0A");
    }

    private static String html(String text) {
        return StringEscapeUtils.escapeXml10(Sanitizer.text(text));
    }
}

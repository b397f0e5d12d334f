package gradekit.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Renders the HTML pages. */
public final class Pages {

    /** The page that the command {@code similar} writes. */
    public static final String SIMILAR = "similar.html";

    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

    private Pages() {}

    public static String report(StudentReport report) {
        return render("report.jte", report);
    }

    static String index(ClassOverview overview, boolean hasSimilarPage) {
        StringOutput output = new StringOutput();
        ENGINE.render("index.jte", Map.of("overview", overview, "hasSimilarPage", hasSimilarPage), output);
        return Sanitizer.text(output.toString());
    }

    /** Writes sorted numbers as "3, 7-9". */
    public static String lines(List<Integer> numbers) {
        List<String> ranges = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < numbers.size(); i++) {
            if (i == numbers.size() - 1 || numbers.get(i + 1) != numbers.get(i) + 1) {
                ranges.add(start == i ? numbers.get(i).toString() : numbers.get(start) + "-" + numbers.get(i));
                start = i + 1;
            }
        }
        return (numbers.size() == 1 ? "line " : "lines ") + String.join(", ", ranges);
    }

    /** Returns the address of a file in the output folder, whatever characters its path has. */
    public static String link(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    public static String render(String template, Object model) {
        StringOutput output = new StringOutput();
        ENGINE.render(template, model, output);
        return Sanitizer.text(output.toString());
    }
}

package gradekit.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
import gradekit.harness.input.BadInput;
import java.math.BigDecimal;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** The fields of a form, or of an address. */
public record Form(Map<String, String> fields) {
    static Form parse(String encoded) {
        Map<String, String> fields = new LinkedHashMap<>();
        for (String field : StringUtils.split(encoded, '&')) {
            fields.put(
                    URLDecoder.decode(StringUtils.substringBefore(field, '='), UTF_8),
                    URLDecoder.decode(StringUtils.substringAfter(field, '='), UTF_8));
        }
        return new Form(fields);
    }

    /** A field that is not there is empty. */
    public String get(String name) {
        return fields.getOrDefault(name, "");
    }

    /** Returns a field as one line, without the blanks around it. */
    String text(String name) {
        return NameNormalizer.squeeze(get(name));
    }

    /** Returns the name under "Marking as". */
    public String grader() {
        return text("grader");
    }

    BigDecimal points(String name) {
        return CsvTable.number(text(name))
                .orElseThrow(
                        () -> new BadInput("\"" + text(name) + "\" is not a number of points. Write one such as 7.5."));
    }

    Form with(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(fields);
        more.put(name, value);
        return new Form(more);
    }

    String encoded() {
        return fields.entrySet().stream()
                .filter(field -> !field.getValue().isEmpty())
                .map(field ->
                        URLEncoder.encode(field.getKey(), UTF_8) + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(joining("&"));
    }
}

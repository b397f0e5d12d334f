package gradekit.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** The fields of a form, or of an address. */
record Form(Map<String, String> fields) {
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
    String get(String name) {
        return fields.getOrDefault(name, "");
    }

    Form with(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(fields);
        more.put(name, value);
        return new Form(more);
    }

    String encoded() {
        return fields.entrySet().stream()
                .filter(it -> !it.getValue().isEmpty())
                .map(it -> URLEncoder.encode(it.getKey(), UTF_8) + "=" + URLEncoder.encode(it.getValue(), UTF_8))
                .collect(joining("&"));
    }
}

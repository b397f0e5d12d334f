package gradekit.cli.input;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A table in a TOML file, whose every complaint names the file, the place and the key. */
public final class Toml {

    private static final TomlMapper MAPPER = new TomlMapper();

    private final JsonNode node;
    private final String place;

    private Toml(JsonNode node, String place) {
        this.node = node;
        this.place = place;
    }

    /** Reads a file whose {@code format}, if it gives one, must be no newer than this. */
    public static Toml read(Path file, String what, int format) {
        try {
            Toml toml = new Toml(MAPPER.readTree(Text.read(file, what)), file.toString());
            if (toml.number("format", 1).compareTo(BigDecimal.valueOf(format)) > 0) {
                throw toml.problem("it has format " + toml.node.get("format") + ", and this kit reads up to " + format
                        + ". Update the kit");
            }
            return toml;
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null
                    ? ""
                    : ", near line " + e.getLocation().getLineNr();
            throw new BadInput(file + line + ": this is not valid TOML (" + e.getOriginalMessage()
                    + "). Check its quotes and brackets.");
        }
    }

    public Toml allowing(String... keys) {
        node.fieldNames().forEachRemaining(key -> {
            if (!List.of(keys).contains(key)) {
                throw problem("the key \"" + key + "\" is unknown. The keys here are " + String.join(", ", keys));
            }
        });
        return this;
    }

    public boolean has(String key) {
        return node.has(key);
    }

    public String text(String key) {
        return value(key, JsonNode::isTextual, "a text in quotes").asText();
    }

    public String text(String key, String otherwise) {
        return has(key) ? text(key) : otherwise;
    }

    public BigDecimal number(String key) {
        return value(
                        key,
                        it -> it.isNumber() && Double.isFinite(it.asDouble()) && it.asDouble() >= 0,
                        "a number, 0 or more, without quotes")
                .decimalValue();
    }

    public BigDecimal number(String key, long otherwise) {
        return has(key) ? number(key) : BigDecimal.valueOf(otherwise);
    }

    public boolean flag(String key) {
        return has(key) && value(key, JsonNode::isBoolean, "true or false").asBoolean();
    }

    public List<String> texts(String key) {
        return list(key, JsonNode::isTextual, "a list of texts, such as [\"a\", \"b\"]")
                .map(JsonNode::asText)
                .toList();
    }

    public Toml table(String key) {
        return new Toml(value(key, JsonNode::isObject, "a table, written [" + key + "]"), place + ", [" + key + "]");
    }

    public List<Toml> tables(String key) {
        return list(key, JsonNode::isObject, "tables, each written [[" + key + "]]")
                .map(it -> new Toml(
                        it,
                        (place + ", [[" + key + "]] "
                                        + it.path("id").asText(it.path("name").asText()))
                                .strip()))
                .toList();
    }

    public JsonNode node() {
        return node;
    }

    public BadInput problem(String what) {
        return new BadInput(place + ": " + what + ".");
    }

    private Stream<JsonNode> list(String key, Predicate<JsonNode> element, String kind) {
        return has(key)
                ? value(key, it -> it.isArray() && it.valueStream().allMatch(element), kind)
                        .valueStream()
                : Stream.empty();
    }

    private JsonNode value(String key, Predicate<JsonNode> fits, String kind) {
        if (!fits.test(node.path(key))) {
            throw problem("\"" + key + "\" " + (has(key) ? "is " + node.get(key) + ", but" : "is missing. It")
                    + " must be " + kind);
        }
        return node.path(key);
    }
}

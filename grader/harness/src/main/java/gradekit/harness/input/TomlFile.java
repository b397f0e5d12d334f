package gradekit.harness.input;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;

/** Binds a TOML file to a record. Every complaint names the file, the table and the key. */
public final class TomlFile {
    private static final int FORMAT = 1;
    private static final TomlMapper MAPPER = TomlMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
            .build();

    private TomlFile() {}

    /** Reads a file. The record's constructor gets null for a key that is left out, and may throw {@link BadInput}. */
    public static <T extends Record> T read(Path file, String what, Class<T> type) {
        ObjectNode tree = MAPPER.createObjectNode();
        try {
            tree = MAPPER.readValue(TextFile.read(file, what), ObjectNode.class);
            JsonNode format = tree.remove("format");
            if (format != null && format.asDouble() > FORMAT) {
                throw new BadInput(file + ": it has format " + format + ", and this kit reads up to " + FORMAT
                        + ". Update the kit.");
            }
            return MAPPER.treeToValue(tree, type);
        } catch (JsonMappingException e) {
            throw new BadInput(file + explain(e, tree) + ".");
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null
                    ? ""
                    : ", near line " + e.getLocation().getLineNr();
            throw new BadInput(
                    file + line + ": this is not valid TOML (" + e.getOriginalMessage()
                            + "). Check its quotes and brackets, write a fraction as 1.5, and type again what was pasted from a web page.");
        }
    }

    public static String write(Record value) throws IOException {
        return "format = " + FORMAT + "\n" + MAPPER.writeValueAsString(value);
    }

    /** For a record's constructor: refuses the table unless the condition holds. */
    public static void require(boolean condition, String problem) {
        if (!condition) {
            throw new BadInput(problem);
        }
    }

    private static String explain(JsonMappingException e, JsonNode root) {
        JsonNode table = root;
        JsonNode value = root;
        String key = "";
        String place = "";
        for (JsonMappingException.Reference step : e.getPath()) {
            if (step.getFieldName() == null) {
                value = value.path(step.getIndex());
            } else {
                place = placeOf(key, value);
                table = value;
                key = step.getFieldName();
                value = value.path(key);
            }
        }
        if (e.getCause() instanceof BadInput refused) {
            return placeOf(key, value) + ": " + refused.getMessage();
        }
        if (e instanceof UnrecognizedPropertyException unknown) {
            List<String> known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            return place + ": the key \"" + key + "\" is unknown." + NearMiss.hint(key, known) + " The keys here are "
                    + String.join(", ", known);
        }
        if (value.isMissingNode()) {
            return place + ": \"" + key + "\" is missing. Add it, or correct its spelling. This table has "
                    + table.propertyStream().map(Map.Entry::getKey).collect(joining(", "));
        }
        Class<?> wanted = e instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null;
        return place + ": \"" + key + "\" is " + StringUtils.abbreviate(value.toString(), 60) + ", but must be "
                + describe(requireNonNullElse(wanted, Number.class));
    }

    private static String placeOf(String key, JsonNode table) {
        String name = table.path("id").asText(table.path("name").asText());
        if (key.isEmpty()) {
            return "";
        }
        return name.isEmpty() ? ", [" + key + "]" : ", [[" + key + "]] " + name;
    }

    private static String describe(Class<?> type) {
        if (type.isEnum()) {
            return "one of " + Arrays.toString(type.getEnumConstants()).toLowerCase(Locale.ROOT);
        }
        Class<?> boxed = ClassUtils.primitiveToWrapper(type);
        if (Number.class.isAssignableFrom(boxed)) {
            return "a number, without quotes";
        }
        if (Collection.class.isAssignableFrom(boxed)) {
            return "a list, such as [\"a\", \"b\"], or tables whose heading has [[two brackets]]";
        }
        if (boxed == String.class) {
            return "a text in quotes";
        }
        return boxed == Boolean.class ? "true or false" : "a [table]";
    }
}

package gradekit.harness.input;

import static java.util.Comparator.comparingInt;

import java.util.Collection;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the name that a misspelt one was probably meant to be. */
public final class NearMiss {
    private NearMiss() {}

    /** Returns a question to add to a message, or nothing if no known name is near. What precedes a dot is ignored. */
    public static String hint(String typed, Collection<String> known) {
        return known.stream()
                .filter(name ->
                        distance(typed, name) <= Math.max(2, lastPart(typed).length() / 4))
                .min(comparingInt(name -> distance(typed, name)))
                .map(name -> " Did you mean \"" + name + "\"?")
                .orElse("");
    }

    private static int distance(String one, String other) {
        return new DamerauLevenshteinDistance().apply(lastPart(one), lastPart(other));
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}

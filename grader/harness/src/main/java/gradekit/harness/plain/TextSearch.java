package gradekit.harness.plain;

import static java.util.Objects.requireNonNull;

import gradekit.harness.guard.MemberUse;
import java.util.Map;
import org.objectweb.asm.Type;

/** A test's search in a text. After {@code assertTrue(text.contains(part))}, JUnit knows only that it was false. */
record TextSearch(String method, String text, String part, boolean found, int testLine) {
    private static final Map<String, String> VERBS =
            Map.of("contains", "contain", "startsWith", "start with", "endsWith", "end with");

    static boolean isAt(MemberUse site) {
        return site.owner().equals("java/lang/String")
                && VERBS.containsKey(site.name())
                && Type.getArgumentCount(site.descriptor()) == 1;
    }

    String verb() {
        return requireNonNull(VERBS.get(method));
    }
}

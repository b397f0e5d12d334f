package gradekit.cli.result;

import gradekit.harness.protocol.Source;
import java.util.List;
import java.util.Map;

/**
 * What intake made of one student's files.
 *
 * @param fingerprints of each source as it was handed in, by path
 * @param unread files that might hold an answer, but cannot be graded
 * @param refusal why nothing can be graded; empty if something can
 */
public record Work(
        List<Source> sources,
        Map<String, String> fingerprints,
        List<String> unread,
        List<String> notes,
        String refusal) {

    public static Work of(List<Source> sources) {
        return new Work(sources, Map.of(), List.of(), List.of(), "");
    }

    public static Work refused(String why) {
        return new Work(List.of(), Map.of(), List.of(), List.of(), why);
    }

    public boolean isEmpty() {
        return sources.isEmpty() && unread.isEmpty() && refusal.isEmpty();
    }
}

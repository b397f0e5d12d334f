package gradekit.cli.review;

import static java.util.Comparator.comparingInt;

import gradekit.cli.grading.StaffDecisions;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Fingerprint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A comment as one thing, whoever has it: all rows with the same text that take the same points from the same criterion.
 *
 * @param off the points that it takes; empty if none
 */
public record SharedComment(String reason, String off, String criterion) {

    static Optional<SharedComment> of(Decision row) {
        if (row.reason().isEmpty() || !(row.ruling() instanceof Decision.Comment || row.isDeduction())) {
            return Optional.empty();
        }
        return Optional.of(
                new SharedComment(row.reason(), row.value().replace("-", ""), row.isDeduction() ? row.topic() : ""));
    }

    /** Returns each comment with its rows, the commonest first. */
    static Map<SharedComment, List<Decision>> allIn(StaffDecisions staff) {
        Map<SharedComment, List<Decision>> rows = new LinkedHashMap<>();
        for (Decision row : staff.decisions()) {
            of(row).ifPresent(comment ->
                    rows.computeIfAbsent(comment, unused -> new ArrayList<>()).add(row));
        }
        Map<SharedComment, List<Decision>> sorted = new LinkedHashMap<>();
        rows.entrySet().stream()
                .sorted(comparingInt(entry -> -entry.getValue().size()))
                .forEachOrdered(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return sorted;
    }

    public String key() {
        return Fingerprint.of(toString());
    }

    public String label() {
        return reason + (off.isEmpty() ? "" : " (-" + off + ")");
    }
}

package gradekit.cli.report;

import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.CriterionStatus;
import gradekit.cli.score.Points;
import gradekit.cli.score.SlipCost;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.slips.Slip;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A slip in words. It says that an edit passes, but never that the line is the cause, since another edit might pass too. */
public record SlipText(SlipCost charged, StudentReport report) {
    private static final int LONGEST_EDIT = 400;

    /** A line as it was handed in, and after the edit if that is shown. */
    public record Line(SourceLine source, String before, String after) {
        public String place() {
            return source.file() + ", line " + source.number();
        }
    }

    public static String cost(SlipCost slip) {
        return slip.cost().signum() > 0 ? "-" + Points.text(slip.cost()) : "no cost";
    }

    public String title() {
        return slip().heading();
    }

    /** Explains the cost. The self-check's criteria may have no points, and then there is nothing to say. */
    public String price() {
        BigDecimal max = report.grade().withCriteria(criteria()).max();
        BigDecimal cost = charged.cost();
        if (cost.signum() == 0 || max.signum() == 0) {
            return "";
        }
        return "This slip costs " + Points.text(cost)
                + (cost.compareTo(BigDecimal.ONE) == 0 ? " point, " : " points, ")
                + Points.text(cost.movePointRight(2).divide(max, 1, RoundingMode.HALF_UP)) + "% of "
                + criteria().get(0).exercise() + ".";
    }

    public String editLabel() {
        if (slip().kind() != Slip.Kind.LOGIC) {
            return "Graded as";
        }
        return passesAll() ? "This edit passes" : "This edit helps";
    }

    public String remark() {
        if (slip().kind() != Slip.Kind.LOGIC) {
            return slip().remark();
        }
        if (slip().changes().stream().anyMatch(change -> change.after() == null)) {
            return "A small edit here passes checks that your program fails. Can you find it?";
        }
        return passesAll() ? "" : "With this edit more checks pass, but not all. Is there a second mistake?";
    }

    /** Returns every edited line. Of several edits to one line, the last holds them all. */
    public List<Line> lines() {
        Map<SourceLine, Line> lines = new LinkedHashMap<>();
        for (Slip.Change change : slip().changes()) {
            lines.put(
                    change.line(),
                    new Line(change.line(), report.listing().code(change.line()), shown(change.after())));
        }
        return List.copyOf(lines.values());
    }

    public String chargedOnce() {
        return lines().size() > 1 ? "These changes belong together, and are charged once." : "";
    }

    public Optional<Failure> failure() {
        return Optional.ofNullable(slip().explains());
    }

    public String withoutTheEdit() {
        boolean first = report.grade().slips().stream()
                .filter(slip -> slip.exercise().equals(charged.exercise()))
                .limit(1)
                .allMatch(charged::equals);
        return failure()
                .map(failure -> first
                        ? ("Without the edit: " + failure.sentence() + " " + failure.hint()).strip()
                        : "With only the edits above: " + failure.sentence())
                .orElse("");
    }

    private static String shown(@Nullable String after) {
        if (after == null) {
            return "";
        }
        return after.isEmpty() ? "(the line is deleted)" : StringUtils.abbreviate(after, LONGEST_EDIT);
    }

    private Slip slip() {
        return charged.slip();
    }

    private boolean passesAll() {
        return criteria().stream()
                .allMatch(score -> score.criterion().manual() || score.status() == CriterionStatus.PASSED);
    }

    private List<CriterionScore> criteria() {
        return report.criteriaOf(charged.exercise());
    }
}

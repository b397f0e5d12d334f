package gradekit.cli.report;

import static java.util.stream.Collectors.toMap;

import gradekit.cli.score.Points;
import gradekit.cli.score.SlipCost;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.slips.Slip;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** A slip in words. It says that an edit passes, and never that it is the cause: another edit might pass too. */
public record SlipText(Slip slip, SourceListing listing, boolean passesAll, boolean first) {
    private static final int MOST_LINES = 3;
    private static final int LONGEST_EDIT = 400;

    /** A line as it was handed in, and after the edit if that is shown. */
    public record Line(SourceLine source, String before, String after) {
        public String place() {
            return source.file() + ", line " + source.number();
        }
    }

    public static String cost(SlipCost slip) {
        return (slip.cost().signum() > 0 ? "-" : "") + Points.text(slip.cost());
    }

    public String title() {
        return slip.heading();
    }

    public String editLabel() {
        return slip.kind() != Slip.Kind.LOGIC ? "Graded as" : passesAll ? "This edit passes" : "This edit helps";
    }

    public String remark() {
        boolean withheld =
                slip.kind() == Slip.Kind.LOGIC && slip.changes().stream().anyMatch(it -> it.after() == null);
        return withheld
                ? "A small edit here passes checks that your program fails. Can you find it?"
                : slip.kind() == Slip.Kind.LOGIC && !passesAll
                        ? "With this edit more checks pass, but not all. Either there is a second mistake, or this is the wrong fix."
                        : slip.remark();
    }

    public List<Line> lines() {
        return latest().values().stream()
                .limit(MOST_LINES)
                .map(it -> new Line(
                        it.line(),
                        listing.code(it.line()),
                        it.after() == null
                                ? ""
                                : it.after().isEmpty()
                                        ? "(the line is deleted)"
                                        : StringUtils.abbreviate(it.after(), LONGEST_EDIT)))
                .toList();
    }

    public String moreLines() {
        int more = latest().size() - MOST_LINES;
        return more <= 0
                ? (latest().size() > 1 ? "These changes belong together, and are charged once." : "")
                : "The edit changes " + more + (more == 1 ? " more line." : " more lines.") + " It is charged once.";
    }

    public Optional<Failure> failure() {
        return Optional.ofNullable(slip.explains());
    }

    public String withoutTheEdit() {
        return failure()
                .map(it -> first
                        ? ("Without the edit: " + it.sentence() + " " + it.hint()).strip()
                        : "With only the edits above: " + it.sentence())
                .orElse("");
    }

    private Map<SourceLine, Slip.Change> latest() {
        return slip.changes().stream()
                .collect(toMap(Slip.Change::line, it -> it, (earlier, later) -> later, LinkedHashMap::new));
    }
}

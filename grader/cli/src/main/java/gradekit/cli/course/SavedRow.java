package gradekit.cli.course;

import static java.util.stream.Collectors.joining;

import gradekit.cli.score.Decision;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.LateRule;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Rubric;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A row of staff's files, with what it decides. One from a spreadsheet may hold several decisions. */
public record SavedRow(DecisionRow cells, List<Decision> decisions, Rubric rubric) {

    /** Returns the first decision. They all have the same place, student, reason, grader and line. */
    public Decision first() {
        return decisions.get(0);
    }

    /** Returns a name for the row that survives moving it, and saving it from a spreadsheet. */
    public String key() {
        return Fingerprint.of(cells.file() + identities() + first().basis() + first().answers());
    }

    public List<String> identities() {
        return decisions.stream().map(Decision::identity).toList();
    }

    /** Says what it decides, where, why, and who made it. */
    public String text() {
        SourceLine at = first().line();
        return decisions.stream().map(this::describe).collect(joining("; "))
                + (at == null ? "" : " at line " + at.number())
                + quoted(first().reason())
                + " (" + StringUtils.defaultIfEmpty(first().grader(), cells.file()) + ")";
    }

    public History.Row forHistory() {
        return new History.Row(cells, first().student(), identities(), text());
    }

    public static String quoted(String reason) {
        return reason.isEmpty() ? "" : " \u201c" + reason + "\u201d";
    }

    public static String titleOf(String topic, Rubric rubric) {
        return rubric.criteria().stream()
                .filter(criterion -> criterion.id().equals(topic))
                .map(Rubric.Criterion::title)
                .findFirst()
                .orElse(StringUtils.capitalize(topic.replace('-', ' ')));
    }

    private String describe(Decision decision) {
        String what = decision.isAcceptance() ? "accepted" : decision.value();
        if (decision.ruling() instanceof Decision.Time given) {
            what = (decision.topic().equals(Decision.EXTENSION) ? "until " : "") + LateRule.TIME.format(given.time());
        } else if (decision.ruling() instanceof Decision.Partner partner) {
            what = decision.student() + " gets the grade of " + partner.id();
        }
        return titleOf(decision.topic(), rubric) + (what.isEmpty() ? "" : ": " + what);
    }
}

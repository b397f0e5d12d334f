package gradekit.cli.review;

import gradekit.cli.course.DecisionRow;
import gradekit.cli.course.History;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.LateRule;
import gradekit.harness.rubric.Rubric;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A row as it stands in one of staff's files. One from a spreadsheet may hold several decisions. */
record SavedRow(DecisionRow cells, List<Decision> decisions, String text) {

    Decision first() {
        return decisions.get(0);
    }

    Decision.Entry entry() {
        return first().entry();
    }

    /** Returns a name for the row that survives moving it, and saving it from a spreadsheet. */
    String key() {
        return Fingerprint.of(cells.file() + identities() + entry().basis() + entry().answers());
    }

    List<String> identities() {
        return decisions.stream().map(Decision::identity).toList();
    }

    /** Returns its text, and who made it. */
    String signed() {
        return text + " (" + StringUtils.defaultIfEmpty(entry().grader(), cells.file()) + ")";
    }

    History.Row forHistory() {
        return new History.Row(cells, entry().student(), identities(), signed());
    }

    static String describe(Decision row, Rubric rubric) {
        String what = row.isAcceptance() ? "accepted" : row.value();
        if (row instanceof Decision.Extension extension) {
            what = "until " + LateRule.TIME.format(extension.time());
        } else if (row instanceof Decision.HandInTime handIn) {
            what = LateRule.TIME.format(handIn.time());
        } else if (row instanceof Decision.Partner) {
            what = row.entry().student() + " gets the grade of " + row.value();
        }
        return titleOf(row.topic(), rubric) + (what.isEmpty() ? "" : ": " + what);
    }

    static String titleOf(String topic, Rubric rubric) {
        return rubric.criteria().stream()
                .filter(criterion -> criterion.id().equals(topic))
                .map(Rubric.Criterion::title)
                .findFirst()
                .orElse(StringUtils.capitalize(topic.replace('-', ' ')));
    }
}

package gradekit.cli.grading;

import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.criteria.Technique;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** Turns the keys of an exercise's criteria into checks.  */
final class RubricChecks {
    private RubricChecks() {}

    static Map<String, RubricCheck> read(Kit kit, Rubric rubric, Exercise exercise) throws IOException {
        Map<String, RubricCheck> checks = new TreeMap<>();
        for (Rubric.Criterion criterion : rubric.criteriaOf(exercise)) {
            String id = criterion.id() + "#";
            if (criterion.hasRules()) {
                checks.put(
                        id + "rules",
                        new Technique(
                                criterion.forbid(), criterion.require(), criterion.in(), kit.sourcesOf("starter")));
            }
        }
        return checks;
    }
}

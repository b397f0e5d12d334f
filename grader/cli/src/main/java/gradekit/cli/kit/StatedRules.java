package gradekit.cli.kit;

import static java.util.stream.Collectors.joining;

import gradekit.cli.grading.CountedChecks;
import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.rubric.Rubric;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells students what the rubric asks for besides passing tests, so that no rule comes as a surprise. */
final class StatedRules {
    private StatedRules() {}

    /** Returns the rules for the project's README, or nothing if the rubric has tests alone. */
    static String asMarkdown(Rubric rubric, CountedChecks checks) {
        StringBuilder list = new StringBuilder();
        for (Rubric.Criterion criterion : rubric.criteria()) {
            List<String> sentences = new ArrayList<>(rubricChecks(List.of(criterion), checks)
                    .map(RubricCheck::statement)
                    .distinct()
                    .toList());
            if (!criterion.needs().isEmpty()) {
                sentences.add(rubric.neededBy(criterion).stream()
                        .map(needed -> '"' + needed.title() + '"')
                        .collect(joining(" and ", "These points count only with full marks for ", ".")));
            }
            if (criterion.bonus()) {
                sentences.add("These points are a bonus, on top of the maximum.");
            }
            if (!sentences.isEmpty()) {
                list.append("\n- **" + criterion.title() + ".** " + String.join(" ", sentences));
            }
        }
        return (list.isEmpty() ? "" : "\n\nThese rules are graded too:\n" + list) + aboutProvidedFiles(rubric);
    }

    private static String aboutProvidedFiles(Rubric rubric) {
        String files = rubric.exercises().stream()
                .flatMap(exercise -> exercise.provided().stream())
                .distinct()
                .map(path -> "`" + path + "`")
                .collect(joining(", "));
        return files.isEmpty()
                ? ""
                : "\n\nDo not change " + files + ". Your work is graded with your instructor's copy.";
    }

    static List<String> keywords(List<Rubric.Criterion> criteria, CountedChecks checks) {
        return rubricChecks(criteria, checks)
                .flatMap(check -> check.keywords().stream())
                .distinct()
                .toList();
    }

    private static Stream<RubricCheck> rubricChecks(List<Rubric.Criterion> criteria, CountedChecks checks) {
        return checks.of(criteria).stream().flatMap(check -> checks.rubricCheck(check.id()).stream());
    }
}

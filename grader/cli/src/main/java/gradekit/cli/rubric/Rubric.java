package gradekit.cli.rubric;

import static java.util.stream.Collectors.joining;

import gradekit.cli.input.BadInput;
import gradekit.harness.protocol.Check;
import gradekit.harness.protocol.Exercise;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What is graded, and what it is worth.
 *
 * @param allow rules that widen the allow-list
 * @param classNames the classes of all the rubric's exercises, including any that are not in use
 */
public record Rubric(String title, int javaLevel, List<String> allow, List<String> classNames, List<Part> parts) {

    /** An exercise with its criteria. */
    public record Part(String title, Exercise exercise, List<Criterion> criteria) {

        public String id() {
            return exercise.id();
        }
    }

    /** A manual criterion has no checks: a person scores it. */
    public record Criterion(String id, String title, BigDecimal points, String hint, boolean visible, boolean manual) {}

    public List<Criterion> criteria() {
        return parts.stream().flatMap(part -> part.criteria().stream()).toList();
    }

    public BigDecimal max() {
        return criteria().stream().map(Criterion::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** Narrows the rubric to these exercises; none means all. */
    public Rubric only(List<String> ids) {
        List<String> known = parts.stream().map(Part::id).toList();
        List<String> wanted =
                ids.stream().map(id -> id.toLowerCase(Locale.ROOT)).toList();
        for (String id : wanted) {
            if (!known.contains(id)) {
                throw new BadInput(
                        "There is no exercise \"" + id + "\". The rubric has " + String.join(", ", known) + ".");
            }
        }
        List<Part> chosen = parts.stream()
                .filter(part -> wanted.isEmpty() || wanted.contains(part.id()))
                .toList();
        return new Rubric(
                chosen.size() == parts.size()
                        ? title
                        : chosen.stream().map(Part::title).collect(joining(" and ")),
                javaLevel,
                allow,
                classNames,
                chosen);
    }

    /** Requires a criterion for every check, and a check for every criterion that is not manual. */
    public void requireMatch(List<Check> checks) {
        for (Check check : checks) {
            if (check.criterion().isEmpty()) {
                throw new BadInput("The check " + check.id() + " has no criterion. Give it or its class a @Criterion.");
            }
            if (criteria().stream().noneMatch(it -> it.id().equals(check.criterion()) && !it.manual())) {
                throw new BadInput(
                        "The check " + check.id() + " counts towards \"" + check.criterion()
                                + "\", which the rubric lacks or marks as manual. Add that criterion, or correct the @Criterion.");
            }
        }
        for (Criterion criterion : criteria()) {
            if (!criterion.manual()
                    && checks.stream().noneMatch(check -> check.criterion().equals(criterion.id()))) {
                throw new BadInput(
                        "The criterion \"" + criterion.id() + "\" has no checks. Write a test with @Criterion(\""
                                + criterion.id() + "\"), mark it manual = true, or take it out of the rubric.");
            }
        }
    }

    public Optional<BigDecimal> pointsOf(String criterionId) {
        return criteria().stream()
                .filter(it -> it.id().equals(criterionId))
                .map(Criterion::points)
                .findFirst();
    }

    /** Narrows the rubric to the criteria whose checks students have. */
    public Rubric visible() {
        List<Part> visible = parts.stream()
                .map(part -> new Part(
                        part.title,
                        part.exercise,
                        part.criteria.stream()
                                .filter(it -> it.visible && !it.manual)
                                .toList()))
                .filter(part -> !part.criteria.isEmpty())
                .toList();
        return new Rubric(title, javaLevel, allow, classNames, visible);
    }
}

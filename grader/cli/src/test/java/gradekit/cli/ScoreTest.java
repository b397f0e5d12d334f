package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.score.ExerciseFindings;
import gradekit.cli.score.ExerciseRuns;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Scorer;
import gradekit.cli.score.SearchResult;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Credit;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Check;
import gradekit.harness.worker.Message;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ScoreTest {

    @Property(tries = 500, seed = "1")
    void aScoreIsWithinItsBoundsWhateverOutcomesArrive(
            @ForAll("outcomes") List<Optional<Outcome>> outcomes, @ForAll("points") BigDecimal max) {
        Rubric.Criterion criterion = new Rubric.Criterion("x.y", "Y", max, "", false, false, List.of());
        Rubric rubric = new Rubric(
                "T",
                17,
                List.of(),
                List.of(new Exercise("x", "X", "X", null, null, false, null, null, null, null)),
                List.of(criterion),
                null);
        List<Check> checks = IntStream.range(0, outcomes.size())
                .mapToObj(i -> new Check("c" + i, "", "x.y", false))
                .toList();
        Map<String, Outcome> arrived = new HashMap<>(Map.of("a check that nobody asked for", Outcome.PASSED));
        IntStream.range(0, outcomes.size())
                .forEach(i -> outcomes.get(i).ifPresent(outcome -> arrived.put("c" + i, outcome)));
        ExerciseFindings findings = new ExerciseFindings(
                arrived,
                List.of("X.java"),
                List.of(),
                List.of(),
                List.of(),
                null,
                Set.of(),
                List.of(),
                Message.Demands.NONE,
                SearchResult.NONE,
                false);
        Grade grade = new Scorer(rubric, checks)
                .grade(
                        new Student("s", "s"),
                        SubmittedFiles.of(List.of(new Source("X.java", ""))),
                        Map.of("x", new ExerciseRuns(findings, SearchResult.NONE, null)),
                        Map.of());

        List<Verdict> verdicts = outcomes.stream()
                .map(outcome -> outcome.map(Outcome::verdict).orElse(Verdict.GRADER_FAULT))
                .toList();
        assertThat(grade.earned()).isNotNegative();
        assertThat(grade.undecided()).isNotNegative();
        assertThat(grade.earned().add(grade.undecided())).isLessThanOrEqualTo(max);
        assertThat(grade.earned().compareTo(max) == 0)
                .isEqualTo(verdicts.stream().allMatch(Verdict.PASSED::equals));
        assertThat(grade.score().isPresent()).isEqualTo(verdicts.stream().noneMatch(Verdict::undecided));
        assertThat(grade.status() == Status.ERROR).isEqualTo(verdicts.contains(Verdict.GRADER_FAULT));
    }

    @Provide
    Arbitrary<List<Optional<Outcome>>> outcomes() {
        Arbitrary<Outcome> any = Combinators.combine(
                        Arbitraries.of(Verdict.class), Arbitraries.integers().between(0, 9973))
                .as((verdict, part) -> verdict == Verdict.PASSED
                        ? Outcome.PASSED
                        : new Outcome(verdict, new Credit(part, 9973), Failure.of("", "", "")));
        return Arbitraries.oneOf(Arbitraries.just(Outcome.PASSED), any)
                .optional()
                .list()
                .ofMinSize(1)
                .ofMaxSize(12);
    }

    @Provide
    Arbitrary<BigDecimal> points() {
        return Arbitraries.integers().between(1, 5000).map(cents -> BigDecimal.valueOf(cents, 2));
    }
}

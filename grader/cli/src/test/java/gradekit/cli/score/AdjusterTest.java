package gradekit.cli.score;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scores decisions, with no files and no workers. Each student starts with 6 of 10 from checks, and 5 to mark by hand. */
class AdjusterTest {
    private static final ZonedDateTime DUE = ZonedDateTime.parse("2026-02-03T12:00Z");
    private static final LateRule TEN_A_DAY =
            new LateRule(DUE, Duration.ZERO, BigDecimal.TEN, new BigDecimal(100), BigDecimal.ZERO, 0, List.of());

    // A decision is a topic and a score, and "old" if it was made for other work.
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x.style 4                             | 10     | ''
            x.style -1; x.style -2                | 8      | ''
            x.style -9; x.style +6                | 8      | ''
            x.style -1; x.style 3                 | 8      | ''
            x.style 5; x.works +9                 | 15     | ''
            x.style 5; total -1; x.works 2        | 6      | ''
            x.works 7                             | review | MANUAL
            total 3                               | 3      | MANUAL
            x.style 4; x.style 5                  | review | CONFLICT
            x.style 4 old                         | review | OLD_DECISION
            x.style 4 old; x.style 2              | 8      | ''
            x.style -1 old; x.style -2            | review | OLD_DECISION
            x.style 4; x.works 9 old; total 12    | 12     | ''
            x.style 4; comment none old           | 10     | OLD_COMMENT
            """)
    void decisionsGiveAScoreOrAQuestion(String decisions, String score, String question) {
        Map<Decision, DecisionBasis.Age> rows = new LinkedHashMap<>();
        for (String decision : decisions.split("; ")) {
            String[] words = decision.split(" ");
            rows.put(
                    decision(rows.size(), words[0], words[1]),
                    words.length > 2 ? DecisionBasis.Age.OTHER_WORK : DecisionBasis.Age.CURRENT);
        }

        Grade grade = new Adjuster(grade(BigDecimal.ZERO, Map.of()), rows)
                .adjust(SubmissionInfo.NONE, null, EarlierDays.NONE);

        assertThat(grade.score().map(Points::text).orElse("review")).isEqualTo(score);
        assertThat(Questions.about(grade).stream()
                        .map(asked -> asked.kind().name())
                        .collect(joining()))
                .isEqualTo(question);
    }

    @Test
    void latenessComesAfterTheCriteriaAndBeforeTheTotal() {
        Map<Decision, DecisionBasis.Age> rows = new LinkedHashMap<>();
        Stream.of(
                        decision(0, "total", "+1"),
                        decision(1, "x.style", "4"),
                        decision(2, Decision.HANDED_IN, new Decision.Time(DUE.plusDays(3))),
                        decision(3, Decision.EXTENSION, new Decision.Time(DUE.plusDays(1))))
                .forEach(row -> rows.put(row, DecisionBasis.Age.CURRENT));

        assertThat(new Adjuster(grade(BigDecimal.ZERO, Map.of()), rows)
                        .adjust(SubmissionInfo.NONE, TEN_A_DAY, EarlierDays.NONE)
                        .soFar())
                .isEqualByComparingTo("9");
    }

    @ParameterizedTest
    @CsvSource({
        "a, 5, CURRENT",
        "'', '', CURRENT",
        "b, 5, OTHER_WORK",
        "b, 4, OTHER_WORK",
        "a, 4, OTHER_MAXIMUM",
        "lost, '', UNRECORDED"
    })
    void aDecisionIsOldIfItsWorkOrItsMaximumIsAnother(String submission, String max, DecisionBasis.Age age) {
        assertThat(new DecisionBasis(submission, max).ageAt(new DecisionBasis("a", "5")))
                .isEqualTo(age);
    }

    @Test
    void theSearchIsSaidToHaveBrokenOffOnlyIfItDid() {
        BigDecimal open = new BigDecimal(4);

        assertThat(Questions.about(grade(open, Map.of())).get(0).text()).doesNotContain("search");
        assertThat(Questions.about(grade(open, Map.of("x", new Grade.Search("out of memory", null))))
                        .get(0)
                        .text())
                .contains("broke off");
    }

    private static Grade grade(BigDecimal open, Map<String, Grade.Search> searches) {
        BigDecimal five = new BigDecimal(5);
        CheckResult byHand = new CheckResult("", Outcome.failed(Verdict.CANNOT_JUDGE, Failure.of("It", "is open", "")));
        List<CriterionScore> criteria = List.of(
                CriterionScore.of(
                        new Rubric.Criterion("x.works", "Works", BigDecimal.TEN, "", false, false, List.of()),
                        "X",
                        new BigDecimal(6),
                        open,
                        List.of()),
                CriterionScore.of(
                        new Rubric.Criterion("x.style", "Style", five, "", false, true, List.of()),
                        "X",
                        BigDecimal.ZERO,
                        five,
                        List.of(byHand)));
        return new Grade(
                new Student("s", "s"),
                Status.REVIEW,
                "",
                criteria,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                searches,
                AppliedDecisions.NONE);
    }

    private static Decision decision(int row, String topic, String score) {
        if (topic.equals("comment")) {
            return decision(row, topic, new Decision.Comment());
        }
        return Character.isDigit(score.charAt(0))
                ? decision(row, topic, new Decision.SetPoints(new BigDecimal(score)))
                : decision(row, topic, new Decision.ShiftPoints(new BigDecimal(score)));
    }

    private static Decision decision(int row, String topic, Decision.Ruling ruling) {
        Decision.Place place = new Decision.Place("a.csv", row);
        return new Decision(place, "s", topic, ruling, DecisionBasis.UNKNOWN, "reason " + row, "AB", null, null);
    }
}

package suite.hidden;

import gradekit.harness.*;
import gradekit.harness.outcome.*;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import suite.visible.Api;

class PeakTest {
    record Depths(Object answer) {}

    static Depths depths(Program program) {
        return program.remember(
                Depths.class, () -> new Depths(program.receiverFor(Api.HIGHEST).call(Api.HIGHEST, new int[] {-5, -2})));
    }

    static void expect(Instance peak, int right, int... heights) {
        Object answer = peak.call(Api.HIGHEST, (Object) heights);
        if (!answer.equals(right)) {
            List<Evidence.Cell> row = List.of(Evidence.Cell.EMPTY, new Evidence.Cell("^", Evidence.Mark.FOCUS));
            throw CheckFailure.wrong(Api.HIGHEST.call((Object) heights), "returned " + answer, "")
                    .expecting("the peak is " + right)
                    .showing(new Evidence.Grids(List.of(new Evidence.Grid("A peak", List.of(row)))));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    @Criterion("peak.anywhere")
    void inEachPlace(int place) {
        BooleanSupplier outOfTime = Program.current().sweepClock();
        int[] heights = {1, 1, 1};
        heights[place] = 7 + place;
        expect(Program.current().create(), 7 + place, heights);
        if (outOfTime.getAsBoolean()) {
            throw CheckFailure.cannotJudge("highest", "took too long", "");
        }
    }

    @Test
    @DisplayName("all below zero")
    @Criterion("peak.negative")
    void negative() {
        Object answer = depths(Program.current()).answer();
        if (!answer.equals(-2)) {
            Failure failure = new Failure("highest", "returned " + answer, "the peak is -2", null, List.of(), "");
            Credit share = Credit.mean(List.of(Credit.HALF, Credit.NONE)).times(new Credit(1, 1));
            throw new CheckFailure(Verdict.WRONG_ANSWER, failure).earning(answer.equals(0) ? share : Credit.NONE);
        }
    }

    @Test
    @Criterion("peak.empty")
    void noHeights() {
        expect(Program.current().create(), 0);
    }

    @Nested
    @Criterion("peak.reuse")
    class Reuse {
        @Test
        void theSameObject() {
            Instance peak = Program.current().create();
            expect(peak, 9, 9);
            expect(peak, 1, 1);
        }

        @Test
        void anotherObject() {
            Program program = Program.fresh();
            expect(program.create(), 9, 9);
            expect(program.create(), 1, 1);
        }
    }
}

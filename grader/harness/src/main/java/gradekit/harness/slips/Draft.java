package gradekit.harness.slips;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a student's sources, with the edits made so far.
 *
 * @param javaLevel the version of Java to compile it as
 * @param leftOut the methods that no edit could make compile. Each now throws, as a stub does
 * @param suggestion a further edit, which is not made
 */
public record Draft(
        List<Source> sources,
        int javaLevel,
        List<Slip> slips,
        List<LeftOut> leftOut,
        @Nullable Suggestion suggestion) {

    Draft(List<Source> sources, int javaLevel, List<Slip> slips, List<LeftOut> leftOut) {
        this(sources, javaLevel, slips, leftOut, null);
    }

    /** The line of a method's new {@code throw}, and the errors that it stands for. */
    public record LeftOut(SourceLine line, Failure errors) {
        public Slip asSlip() {
            return Slip.at(
                    requireNonNullElse(errors.line(), line),
                    Slip.Kind.COMPILE,
                    "A method that does not compile was left out",
                    "",
                    errors);
        }
    }

    /** The points that one criterion has lost, and whether one of its checks met a method that was left out. */
    public record Loss(BigDecimal points, boolean metLeftOut) {}

    /**
     * Methods that are left out cost the checks that need them, and at least as much as a compile slip. Returns the part
     * of that least cost which the criteria have not lost already.
     */
    public BigDecimal chargeForLeftOut(BigDecimal compileSlip, List<Loss> losses) {
        BigDecimal lost =
                losses.stream().filter(Loss::metLeftOut).map(Loss::points).reduce(BigDecimal.ZERO, BigDecimal::add);
        return leftOut.isEmpty() ? BigDecimal.ZERO : compileSlip.subtract(lost).max(BigDecimal.ZERO);
    }

    /** Makes an edit, and records it as a slip. */
    Draft with(SourceEdit edit, @Nullable Failure explains) {
        return applying(edit).with(slipOf(edit, explains));
    }

    /** Makes an edit, and records nothing. */
    Draft applying(SourceEdit edit) {
        return withSources(sources.stream().map(edit::applyTo).toList());
    }

    /** Returns an edit as a slip, with each line that it changes. */
    Slip slipOf(SourceEdit edit, @Nullable Failure explains) {
        Slip slip = edit.slip();
        List<Slip.Change> changes = new ArrayList<>(slip.changes());
        for (Source source : changes.isEmpty() ? sources : List.<Source>of()) {
            String[] before = source.text().split("\n", -1);
            String[] after = edit.applyTo(source).text().split("\n", -1);
            for (int line = 0; line < before.length; line++) {
                if (!before[line].equals(after[line])) {
                    changes.add(new Slip.Change(new SourceLine(source.path(), line + 1), after[line].strip()));
                }
            }
        }
        return new Slip(slip.kind(), slip.blind(), slip.title(), slip.detail(), changes, explains);
    }

    Draft with(Slip slip) {
        List<Slip> all = new ArrayList<>(slips);
        all.replaceAll(it -> it.isSameAs(slip)
                ? it.with(Stream.concat(it.changes().stream(), slip.changes().stream())
                        .toList())
                : it);
        if (slips.stream().noneMatch(slip::isSameAs)) {
            all.add(slip);
        }
        return new Draft(sources, javaLevel, all, leftOut);
    }

    /** Shows changes that cost nothing with the first slip. */
    Draft alsoShowing(List<Slip.Change> free) {
        List<Slip> all = new ArrayList<>(slips);
        if (!all.isEmpty()) {
            all.set(
                    0,
                    all.get(0)
                            .with(Stream.concat(free.stream(), all.get(0).changes().stream())
                                    .toList()));
        }
        return new Draft(sources, javaLevel, all, leftOut);
    }

    Draft asNewerJava(String sentence, CompileError error, Failure why) {
        return new Draft(sources, Runtime.version().feature(), slips, leftOut)
                .with(Slip.at(error.line(), Slip.Kind.NAME, "A newer Java than the assignment's", sentence, why));
    }

    Draft suggesting(Suggestion edit) {
        return new Draft(sources, javaLevel, slips, leftOut, edit);
    }

    Draft withSources(List<Source> others) {
        return new Draft(others, javaLevel, slips, leftOut);
    }

    /** Replaces a method's body by a throw. The slips that were fixed inside it no longer count. */
    Draft leavingOut(Source source, int open, int close, Failure errors) {
        SourceEdit stub =
                SourceEdit.compile("").replace(source, open + 1, close, " throw new UnsupportedOperationException(); ");
        SourceLine first = source.lineAt(open);
        int last = source.lineAt(close).number();
        Predicate<Slip.Change> outside = it -> !it.line().file().equals(source.path())
                || it.line().number() <= first.number()
                || it.line().number() > last;
        List<Slip> kept = slips.stream()
                .map(it -> it.with(it.changes().stream().filter(outside).toList()))
                .filter(it -> !it.changes().isEmpty())
                .toList();
        // The compiler quotes the line, and after an edit that is no longer what the student wrote.
        Failure asWritten = slips.stream()
                .flatMap(it -> Stream.ofNullable(it.explains()))
                .filter(it -> it.line() != null && !outside.test(new Slip.Change(it.line(), null)))
                .findFirst()
                .map(it -> new Failure(errors.call(), it.actual(), it.expected(), it.line(), it.evidence(), it.hint()))
                .orElse(errors);
        List<LeftOut> all = Stream.concat(leftOut.stream(), Stream.of(new LeftOut(first, asWritten)))
                .toList();
        return new Draft(applying(stub).sources, javaLevel, kept, all);
    }

    /** A check that reached a method which was left out did not meet a stub: it met code that does not compile. */
    public Outcome explain(Outcome outcome) {
        Failure failure = outcome.failure();
        return leftOut.stream()
                .filter(it -> failure != null && it.line.equals(failure.line()))
                .findFirst()
                .map(it -> new Outcome(Verdict.DOES_NOT_COMPILE, outcome.credit(), it.errors))
                .orElse(outcome);
    }
}

package gradekit.harness.slips;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.Token;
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

    /** The line of a method's new {@code throw}, and the errors that it stands for. */
    public record LeftOut(SourceLine line, Failure errors) {
        public Slip asSlip() {
            String title = "A method that does not compile was left out";
            return Slip.at(requireNonNullElse(errors.line(), line), Slip.Kind.COMPILE, title, "", errors);
        }

        String methodName() {
            return errors.call();
        }
    }

    /** The points that one criterion has lost, and whether one of its checks met a method that was left out. */
    public record Loss(BigDecimal points, boolean metLeftOut) {}

    static Draft unedited(List<Source> sources, int javaLevel) {
        return new Draft(sources, javaLevel, List.of(), List.of(), null);
    }

    /**
     * Methods that are left out cost the checks that need them, and at least as much as a compile slip. Returns the part
     * of that least cost which the criteria have not lost already.
     */
    public BigDecimal chargeForLeftOut(BigDecimal compileSlip, List<Loss> losses) {
        BigDecimal lost =
                losses.stream().filter(Loss::metLeftOut).map(Loss::points).reduce(BigDecimal.ZERO, BigDecimal::add);
        return leftOut.isEmpty() ? BigDecimal.ZERO : compileSlip.subtract(lost).max(BigDecimal.ZERO);
    }

    /** A check that reached a method which was left out did not meet a stub: it met code that does not compile. */
    public Outcome explain(Outcome outcome) {
        Failure failure = outcome.failure();
        for (LeftOut method : leftOut) {
            if (failure != null && method.line.equals(failure.line())) {
                return new Outcome(Verdict.DOES_NOT_COMPILE, outcome.credit(), method.errors);
            }
        }
        return outcome;
    }

    /** Makes an edit, and records it as a slip. */
    Draft with(SourceEdit edit, @Nullable Failure explains) {
        return applying(edit).recording(slipOf(edit, explains));
    }

    /** Makes an edit, and records nothing. */
    Draft applying(SourceEdit edit) {
        return withSources(sources.stream().map(edit::applyTo).toList());
    }

    /** Returns an edit as a slip, with each line that it changes. */
    Slip slipOf(SourceEdit edit, @Nullable Failure explains) {
        Slip slip = edit.slip();
        List<Slip.Change> changes = slip.changes().isEmpty() ? linesChangedBy(edit) : slip.changes();
        return new Slip(slip.kind(), slip.blind(), slip.title(), slip.detail(), changes, explains);
    }

    List<Slip.Change> linesChangedBy(SourceEdit edit) {
        List<Slip.Change> changes = new ArrayList<>();
        for (Source source : sources) {
            String[] before = source.text().split("\n", -1);
            String[] after = edit.applyTo(source).text().split("\n", -1);
            for (int line = 0; line < before.length; line++) {
                if (!before[line].equals(after[line])) {
                    changes.add(new Slip.Change(new SourceLine(source.path(), line + 1), after[line].strip()));
                }
            }
        }
        return changes;
    }

    /** Records a slip. One that was made before only gains more lines, and so is paid for once. */
    Draft recording(Slip slip) {
        List<Slip> all = new ArrayList<>(slips);
        all.replaceAll(earlier -> earlier.isSameAs(slip)
                ? earlier.withChanges(Stream.concat(earlier.changes().stream(), slip.changes().stream()))
                : earlier);
        if (slips.stream().noneMatch(slip::isSameAs)) {
            all.add(slip);
        }
        return new Draft(sources, javaLevel, all, leftOut, null);
    }

    /** Shows changes that cost nothing with the first slip. */
    Draft alsoShowing(List<Slip.Change> free) {
        List<Slip> all = new ArrayList<>(slips);
        if (!all.isEmpty()) {
            Slip first = all.get(0);
            all.set(0, first.withChanges(Stream.concat(free.stream(), first.changes().stream())));
        }
        return new Draft(sources, javaLevel, all, leftOut, null);
    }

    Draft asNewerJava(String sentence, CompileError error, Failure why) {
        return new Draft(sources, Runtime.version().feature(), slips, leftOut, null)
                .recording(Slip.at(error.line(), Slip.Kind.NAME, "A newer Java than the assignment's", sentence, why));
    }

    Draft suggesting(Suggestion edit) {
        return new Draft(sources, javaLevel, slips, leftOut, edit);
    }

    Draft withSources(List<Source> others) {
        return new Draft(others, javaLevel, slips, leftOut, null);
    }

    /** Replaces the body that starts at a brace by a throw. The slips that were fixed inside it no longer count. */
    Draft leavingOut(Token open, Failure errors) {
        Source source = open.source();
        int close = open.closingBrace().start();
        SourceLine first = open.line();
        int last = source.lineAt(close).number();
        Predicate<SourceLine> inside =
                line -> line.file().equals(source.path()) && line.number() > first.number() && line.number() <= last;
        List<Slip> kept = slips.stream()
                .map(slip -> slip.withChanges(slip.changes().stream().filter(change -> !inside.test(change.line()))))
                .filter(slip -> !slip.changes().isEmpty())
                .toList();
        // The compiler quotes the line, and after an edit that is no longer what the student wrote.
        Failure asWritten = slips.stream()
                .flatMap(slip -> Stream.ofNullable(slip.explains()))
                .filter(why -> why.line() != null && inside.test(why.line()))
                .findFirst()
                .map(why -> new Failure(
                        errors.call(), why.actual(), why.expected(), why.line(), why.evidence(), why.hint()))
                .orElse(errors);
        List<LeftOut> all = new ArrayList<>(leftOut);
        all.add(new LeftOut(first, asWritten));
        SourceEdit stub = SourceEdit.compileSlip("")
                .replace(source, open.end(), close, " throw new UnsupportedOperationException(); ");
        return new Draft(applying(stub).sources, javaLevel, kept, all, null);
    }
}

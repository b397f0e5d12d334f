package gradekit.cli.grading;

import gradekit.cli.score.ExerciseFindings;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.slips.Draft;
import gradekit.harness.slips.Slip;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Keeps the edits of slips out of the checks that judge what a student wrote. The code is judged as it was handed in;
 * if that cannot be done, then with as few kinds of edit as it takes.
 */
final class SourceChecks {
    private SourceChecks() {}

    /**
     * Returns the findings that go with a draft.
     *
     * @param runner runs the checks with these ids on these sources
     */
    static ExerciseFindings forDraft(
            ExerciseFindings asHandedIn,
            List<Source> handedIn,
            Draft draft,
            BiFunction<List<String>, List<Source>, ExerciseFindings> runner) {
        ExerciseFindings findings = asHandedIn;
        List<List<Source>> versions = Stream.of(
                        Set.of(Slip.Kind.COMPILE),
                        Set.of(Slip.Kind.COMPILE, Slip.Kind.NAME),
                        Set.of(Slip.Kind.values()))
                .map(kinds -> keeping(kinds, draft, handedIn))
                .distinct()
                .toList();
        for (List<Source> version : versions) {
            List<String> open = findings.outcomes().entrySet().stream()
                    .filter(check -> !isJudged(check.getValue()))
                    .map(Map.Entry::getKey)
                    .sorted()
                    .toList();
            ExerciseFindings more = runner.apply(open, version);
            findings = findings.and(draft.leftOut().isEmpty() ? more : more.retold(SourceChecks::doubted));
        }
        return findings;
    }

    /** Only the watchdog ends these checks at a limit, and it cannot tell whether the student or the check was slow. */
    static Outcome unlessCutShort(Outcome outcome) {
        return outcome.verdict() == Verdict.OVER_LIMIT
                ? Outcome.failed(Verdict.CANNOT_JUDGE, Failure.of("This check", "took too long, and was stopped", ""))
                : outcome;
    }

    private static boolean isJudged(Outcome outcome) {
        return outcome.verdict() == Verdict.PASSED || outcome.verdict() == Verdict.WRONG_ANSWER;
    }

    // The method that was left out may be the one that uses a field, or that calls itself.
    private static Outcome doubted(Outcome outcome) {
        Failure failure = outcome.failure();
        return failure == null || outcome.verdict() != Verdict.WRONG_ANSWER
                ? outcome
                : Outcome.failed(
                        Verdict.CANNOT_JUDGE,
                        failure.hinting("A method that does not compile was left out, so a person will check this."));
    }

    /** Returns the draft's sources, with the student's own lines wherever only other kinds of slip changed them. */
    private static List<Source> keeping(Set<Slip.Kind> kinds, Draft draft, List<Source> handedIn) {
        Set<SourceLine> undone = new HashSet<>();
        Set<SourceLine> kept = new HashSet<>();
        for (Slip slip : draft.slips()) {
            slip.changes().forEach(change -> (kinds.contains(slip.kind()) ? kept : undone).add(change.line()));
        }
        undone.removeAll(kept);
        return draft.sources().stream()
                .map(edited -> handedIn.stream()
                        .filter(own -> own.path().equals(edited.path()))
                        .findFirst()
                        .map(own -> withLines(undone, own, edited))
                        .orElse(edited))
                .toList();
    }

    // No edit moves a line, so the two versions can be matched by line number.
    private static Source withLines(Set<SourceLine> wanted, Source from, Source into) {
        String[] own = from.text().split("\n", -1);
        String[] lines = into.text().split("\n", -1);
        for (int i = 0; i < Math.min(own.length, lines.length); i++) {
            if (wanted.contains(new SourceLine(into.path(), i + 1))) {
                lines[i] = own[i];
            }
        }
        return new Source(into.path(), String.join("\n", lines));
    }
}

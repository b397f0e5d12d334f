package gradekit.harness.criteria;

import static java.util.stream.Collectors.joining;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.Token;
import gradekit.harness.criteria.TestRun.Result;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Credit;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The key {@code own-tests}: the student's JUnit class must pass on the solution, and fail on the wrong programs.
 *
 * @param solution empty in a self-check, which runs the tests on the student's own program alone
 */
public record OwnTests(String className, List<Source> solution, List<WrongProgram> wrong) implements SourceCheck {
    private static final int MOST_TESTS_NAMED = 10;

    /** The solution with a mistake. A student who misses it is told the hint, and nothing else. */
    public record WrongProgram(List<Source> sources, String hint) {}

    @Override
    public String title() {
        return solution.isEmpty() ? "your tests pass on your own program" : "your tests catch wrong programs";
    }

    @Override
    public String statement() {
        return "Write JUnit tests in `src/test/java/" + className + ".java`. They are run on a right program and on "
                + wrong.size()
                + " wrong ones, and earn a share for each wrong one that they catch. A test counts only if it"
                + " asserts something, passes on the right program, and uses no method but the handout's. It cannot type"
                + " into `main`, because `System.setIn` is not allowed.";
    }

    @Override
    public List<String> keywords() {
        return List.of(className);
    }

    @Override
    public RubricCheck forStudents() {
        return new OwnTests(className, List.of(), List.of());
    }

    @Override
    public Outcome run(SubmittedExercise work) throws IOException {
        String name = nameIn(work.sources());
        TestCode tests = new TestCode(compiledWithTheSolution(work, name));
        Map<String, Result> onRight = runTests(work, tests, "right", results -> false);
        if (onRight.isEmpty()) {
            return Outcome.failed(
                    Verdict.NOT_WRITTEN,
                    Failure.of(name, "has no test that JUnit runs", "")
                            .hinting("Is each test a void method with @Test, and neither private nor static?"));
        }
        noteCoverage(work, name);
        List<String> useful = onRight.entrySet().stream()
                .filter(test -> test.getValue().passed()
                        && tests.asserts(test.getValue().method()))
                .map(Map.Entry::getKey)
                .toList();
        List<String> missed = new ArrayList<>();
        for (int i = 0; i < wrong.size(); i++) {
            if (useful.isEmpty()
                    || !catches(work, compiledWith(wrong.get(i), work, name, tests), "wrong " + i + " ", useful)) {
                missed.add(wrong.get(i).hint());
            }
        }
        List<String> useless = onRight.values().stream()
                .flatMap(test -> whyUseless(test, tests))
                .distinct()
                .limit(MOST_TESTS_NAMED)
                .toList();
        boolean enough = solution.isEmpty() ? useless.isEmpty() && !useful.isEmpty() : missed.isEmpty();
        if (enough) {
            useless.forEach(
                    sentence -> work.note(sentence + " That was on a right program, so the test caught nothing."));
            return Outcome.PASSED;
        }
        // A test that was refused something might have caught more, so a person decides.
        return onRight.values().stream()
                .flatMap(test -> Stream.ofNullable(test.failure()))
                .filter(failure -> failure.verdict().undecided())
                .map(CheckFailure::outcome)
                .findFirst()
                .orElseGet(() -> partialCredit(missed, useless));
    }

    private Outcome partialCredit(List<String> missed, List<String> useless) {
        int caught = wrong.size() - missed.size();
        Failure failure = Failure.of(
                "Your tests",
                solution.isEmpty()
                        ? "do not all count yet"
                        : "caught " + caught + " of " + wrong.size() + " wrong programs",
                "");
        if (!useless.isEmpty()) {
            failure = failure.showing(new Evidence.Text(
                    solution.isEmpty() ? "On your own program" : "On a right program", String.join("\n", useless)));
        }
        if (!missed.isEmpty()) {
            failure = failure.showing(new Evidence.Text(
                    "Hints for the programs that they missed",
                    missed.stream().distinct().collect(joining("\n"))));
        }
        return new Outcome(Verdict.WRONG_ANSWER, new Credit(caught, Math.max(1, wrong.size())), failure);
    }

    private static Stream<String> whyUseless(Result test, TestCode tests) {
        String subject = test.method().isEmpty() ? "Your test class" : "Your test " + test.method();
        CheckFailure failure = test.failure();
        if (failure == null) {
            return tests.asserts(test.method()) ? Stream.empty() : Stream.of(subject + " asserts nothing.");
        }
        SourceLine line = failure.failure().line();
        return Stream.of(
                subject + " " + failure.failure().actual() + (line == null ? "" : " at line " + line.number()) + ".");
    }

    // The only JUnit class that was handed in counts under any name.
    private String nameIn(List<Source> sources) {
        List<Source> tests = sources.stream().filter(OwnTests::isTest).toList();
        boolean named = tests.stream().anyMatch(test -> Token.declaresType(test, className));
        return named || tests.size() != 1
                ? className
                : StringUtils.substringBefore(tests.get(0).fileName(), '.');
    }

    private static boolean isTest(Source source) {
        return source.text().contains("org.junit");
    }

    // The compiler's words could quote the solution, so they are shown only for the student's own program.
    private Build compiledWithTheSolution(SubmittedExercise work, String name) throws IOException {
        try {
            Build build = withoutUnfitTests(work, name);
            work.counted(studentsFiles(build).stream().map(Source::path).toList());
            return build;
        } catch (CheckFailure failure) {
            work.counted(work.sources().stream()
                    .filter(OwnTests::isTest)
                    .map(Source::path)
                    .toList());
            work.compileTests(name, work.sources(), List.of());
            SourceLine line = failure.failure().line();
            throw new CheckFailure(
                    Verdict.CANNOT_JUDGE,
                    Failure.of(
                                    "Your tests",
                                    "compile with your own program",
                                    "not with one that has only what the handout names")
                            .at(line == null || Source.isProvided(line.file()) ? null : line)
                            .hinting("Do they use a method or a field that you have added?"));
        }
    }

    private Build withoutUnfitTests(SubmittedExercise work, String name) throws IOException {
        try {
            return work.compileTests(name, work.sources(), solution);
        } catch (CheckFailure failure) {
            if (failure.verdict() != Verdict.DOES_NOT_COMPILE || solution.isEmpty()) {
                throw failure;
            }
            return work.compileTests(name, UnfitTests.leftOutOf(work.analyzeTests(name, solution)), solution);
        }
    }

    private static TestCode compiledWith(WrongProgram program, SubmittedExercise work, String name, TestCode tests)
            throws IOException {
        try {
            return new TestCode(work.compileTests(name, studentsFiles(tests.build()), program.sources()));
        } catch (CheckFailure failure) {
            throw CheckFailure.cannotJudge("Your tests", "do not compile with one of the wrong programs", "");
        }
    }

    private static boolean catches(SubmittedExercise work, TestCode tests, String runName, List<String> useful)
            throws IOException {
        Predicate<Map<String, Result>> failsOne =
                results -> useful.stream().map(results::get).anyMatch(test -> test != null && test.failure() != null);
        Map<String, Result> results = runTests(work, tests, runName, failsOne);
        // A test is missing if its class could not be set up.
        return failsOne.test(results) || !results.keySet().containsAll(useful);
    }

    private static Map<String, Result> runTests(
            SubmittedExercise work, TestCode tests, String runName, Predicate<Map<String, Result>> enough)
            throws IOException {
        return work.inSession(tests.build(), false, session -> TestRun.resultsOf(session, tests, runName, enough));
    }

    private static List<Source> studentsFiles(Build build) {
        return build.sources().stream()
                .filter(source -> !Source.isProvided(source.path()))
                .toList();
    }

    private static void noteCoverage(SubmittedExercise work, String name) throws IOException {
        try {
            TestCode tests = new TestCode(work.compileTests(name, work.sources(), List.of()));
            work.note(work.inSession(tests.build(), true, session -> {
                TestRun.resultsOf(session, tests, "own", results -> false);
                return coverageInWords(
                        studentsFiles(tests.build()), session.classes().unreached());
            }));
        } catch (CheckFailure noProgram) {
            // The program's own criteria say why it does not compile.
        }
    }

    private static String coverageInWords(List<Source> files, List<SourceLine> unreached) {
        List<Source> program = files.stream().filter(source -> !isTest(source)).toList();
        if (program.isEmpty()) {
            return "Your own tests reach no line of your program.";
        }
        List<String> gaps = new ArrayList<>();
        for (Source source : program) {
            List<String> lines = unreached.stream()
                    .filter(source::hasCodeAt)
                    .map(line -> String.valueOf(line.number()))
                    .toList();
            if (!lines.isEmpty()) {
                gaps.add((lines.size() == 1 ? "line " : "lines ") + String.join(", ", lines) + " of " + source.path());
            }
        }
        return (gaps.isEmpty()
                        ? "Your own tests reach every line of your program"
                        : "Your own tests reach all of your program but " + String.join(", and ", gaps))
                + ". That is not scored.";
    }
}

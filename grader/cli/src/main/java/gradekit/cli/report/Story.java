package gradekit.cli.report;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import gradekit.cli.result.CheckResult;
import gradekit.cli.result.CriterionScore;
import gradekit.cli.result.Grade;
import gradekit.cli.result.GradedFile;
import gradekit.cli.result.Points;
import gradekit.cli.result.Standing;
import gradekit.cli.result.Status;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A grade as a student should read it: the score, the one thing to fix first, and each cause once. */
public record Story(String title, Grade grade, List<Section> sections) {

    /**
     * One criterion that needs words.
     *
     * @param failures its failures that no earlier section has told; the first is told in full
     * @param sameAs the id of the criterion under which its cause is told, or nothing
     */
    public record Section(
            CriterionScore criterion, List<Failure> failures, String sameAs, String mistake, String hint) {

        /** Whether it has a cause of its own to tell. */
        public boolean told() {
            return sameAs.isEmpty();
        }
    }

    public static Story of(String title, Grade grade) {
        Map<Object, String> told = new HashMap<>();
        List<Section> sections = grade.criteria().stream()
                .filter(criterion -> !criterion.failedChecks().isEmpty())
                // The criteria for practice repeat what the others find, and a mistake's own criterion has its smallest
                // case.
                .sorted(comparing((CriterionScore it) -> it.max().signum() == 0).thenComparing(CriterionScore::visible))
                .map(criterion -> section(criterion, grade, told))
                .filter(section -> section.criterion().max().signum() > 0 || onlyFailure(grade, section.criterion()))
                .sorted(comparingInt(section -> grade.criteria().indexOf(section.criterion())))
                .toList();
        return new Story(title, grade, sections);
    }

    public String headline() {
        String soFar = Points.outOf(grade.earned(), grade.max()) + " so far";
        return switch (grade.status()) {
            case GRADED -> "Score: " + Points.outOf(grade.score().orElseThrow(), grade.max());
            case REVIEW -> grade.refusal().isEmpty() ? "No score yet: " + soFar : "No score yet";
            case MISSING -> "Nothing was handed in";
            case ERROR -> "No score yet";
        };
    }

    public String explanation() {
        return switch (grade.status()) {
            case GRADED -> grade.score().orElseThrow().compareTo(grade.max()) == 0 ? "Full marks. Well done." : "";
            case REVIEW -> grade.refusal().isEmpty() ? openPoints() : grade.refusal() + " A person will look at it.";
            case MISSING -> "No files were found. If you did hand something in, tell your instructor.";
            case ERROR -> "The grader failed on this submission. That is not your fault, and it will be graded again.";
        };
    }

    /** Returns the cause that costs the most points. Code that does not compile comes before anything else. */
    public Optional<Section> fixFirst() {
        return sections.stream()
                .filter(section -> section.told() && grade.status() != Status.ERROR)
                .sorted(comparing((Section it) ->
                                it.criterion().failedChecks().get(0).outcome().verdict() != Verdict.DOES_NOT_COMPILE)
                        .thenComparing(this::cost, Comparator.reverseOrder()))
                .findFirst();
    }

    public static String advice(Section section) {
        return section.mistake().isEmpty()
                ? (section.failures().get(0).sentence() + " " + section.hint()).strip()
                : section.mistake();
    }

    /** Returns what to write beside each line of a file that a failure points at. */
    public Map<Integer, String> marks(GradedFile file) {
        Map<Integer, String> marks = new HashMap<>();
        sections.stream().flatMap(section -> section.failures().stream()).forEach(failure -> {
            SourceLine line = failure.line();
            if (line != null && line.file().equals(file.path())) {
                marks.putIfAbsent(line.number(), failure.call() + " " + failure.actual());
            }
        });
        return marks;
    }

    public boolean hasTable() {
        return grade.status() != Status.MISSING && grade.refusal().isEmpty();
    }

    /** Explains a failed criterion for practice, which has no section while others of its exercise have one. */
    public String footnote() {
        return grade.criteria().stream()
                        .anyMatch(it -> it.standing() == Standing.FAILED
                                && it.max().signum() == 0
                                && section(it).isEmpty())
                ? "The practice check costs no points. It may pass once the rest is mended."
                : "";
    }

    public Optional<Section> section(CriterionScore criterion) {
        return sections.stream()
                .filter(section -> section.criterion().id().equals(criterion.id()))
                .findFirst();
    }

    /** A cause that costs a whole exercise goes under that exercise's name. */
    public String heading(Section cause) {
        return coversExercise(cause)
                ? "All of " + cause.criterion().exercise()
                : cause.criterion().title();
    }

    public String points(Section cause) {
        return coversExercise(cause) ? subtotal(cause.criterion().exercise()) : Pages.points(cause.criterion());
    }

    /** Returns a line for each other criterion in which this cause costs points. */
    public List<String> alsoCosts(Section cause) {
        return withFollowers(cause).stream()
                .filter(it -> !it.equals(cause) && !coversExercise(cause))
                .map(it -> it.criterion().title()
                        + it.failures().stream()
                                .map(failure -> ": " + failure.sentence())
                                .collect(joining()))
                .toList();
    }

    public String subtotal(String exercise) {
        List<CriterionScore> its = grade.criteria().stream()
                .filter(it -> it.exercise().equals(exercise))
                .toList();
        return Points.outOf(Points.sum(its, CriterionScore::earned), Points.sum(its, CriterionScore::max));
    }

    public String anchor(String path, int line) {
        return "file" + grade.files().stream().map(GradedFile::path).toList().indexOf(path) + "-line" + line;
    }

    /** Returns the student's own code at a line. */
    public String code(SourceLine line) {
        return grade.files().stream()
                .filter(file -> file.path().equals(line.file()))
                .flatMap(file -> file.text().lines().skip(line.number() - 1L).limit(1))
                .map(code -> code.strip().length() > 160 ? code.strip().substring(0, 160) + "..." : code.strip())
                .findFirst()
                .orElse("");
    }

    private String openPoints() {
        return grade.undecided().signum() == 0
                ? "A person will look at it again."
                : "A person will decide the other " + Points.text(grade.undecided()) + " points. They are not lost.";
    }

    private BigDecimal cost(Section cause) {
        return Points.sum(
                withFollowers(cause),
                it -> it.criterion().max().subtract(it.criterion().earned()));
    }

    private List<Section> withFollowers(Section cause) {
        return sections.stream()
                .filter(it ->
                        it.equals(cause) || it.sameAs().equals(cause.criterion().id()))
                .toList();
    }

    private boolean coversExercise(Section cause) {
        List<Section> affected = withFollowers(cause);
        return affected.size() > 1
                && grade.criteria().stream()
                        .filter(it -> it.exercise().equals(cause.criterion().exercise())
                                && it.max().signum() > 0)
                        .allMatch(it -> it.earned().signum() == 0
                                && affected.stream()
                                        .anyMatch(section ->
                                                section.criterion().id().equals(it.id())));
    }

    private static boolean onlyFailure(Grade grade, CriterionScore practice) {
        return grade.criteria().stream()
                .noneMatch(it -> it.exercise().equals(practice.exercise())
                        && it.max().signum() > 0
                        && !it.failedChecks().isEmpty());
    }

    private static Section section(CriterionScore criterion, Grade grade, Map<Object, String> told) {
        Optional<Mistake> mistake = grade.mistakes().stream()
                .filter(it -> it.criteria().contains(criterion.id()))
                .findFirst();
        List<Failure> failures = new ArrayList<>();
        String sameAs = mistake.map(it -> told.putIfAbsent(it, criterion.id())).orElse("");
        for (CheckResult check : criterion.failedChecks()) {
            Failure failure = requireNonNull(check.outcome().failure());
            // At the hints level, failures have no words of their own to tell them apart.
            boolean blurred = check.title().isEmpty() && failure.line() == null;
            String earlier =
                    blurred ? null : told.putIfAbsent(cause(check.outcome().verdict(), failure), criterion.id());
            if (earlier == null) {
                failures.add(failure);
            } else if (sameAs.isEmpty() && !earlier.equals(criterion.id())) {
                sameAs = earlier;
            }
        }
        boolean explainedBefore = failures.isEmpty() || (mistake.isPresent() && !sameAs.isEmpty());
        if (explainedBefore) {
            // Point later sections at the criterion that tells the cause, not at this one.
            String teller = sameAs;
            told.replaceAll((cause, id) -> id.equals(criterion.id()) ? teller : id);
            return new Section(criterion, failures.stream().limit(1).toList(), sameAs, "", "");
        }
        String hint = failures.get(0).hint().isEmpty()
                ? criterion.hint()
                : failures.get(0).hint();
        return new Section(
                criterion, failures, "", mistake.map(Mistake::explanation).orElse(""), mistake.isPresent() ? "" : hint);
    }

    // A crash or an endless loop at one line is one cause, whatever the input was.
    private static Object cause(Verdict verdict, Failure failure) {
        return failure.line() == null ? failure.sentence() : List.of(verdict, failure.line());
    }
}

package gradekit.cli.grading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.AdjustmentFiles;
import gradekit.cli.course.AdjustmentRows;
import gradekit.cli.course.CsvTable;
import gradekit.cli.course.History;
import gradekit.cli.course.MisplacedDecisions;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.StudentIds;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.AppliedDecisions;
import gradekit.cli.score.Decision;
import gradekit.cli.score.DecisionBasis;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.Question;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** All that staff have decided about a class, as it stands in the output folder now. */
public final class StaffDecisions {
    private final ClassRun run;
    private final PreviousRun previous;
    private final Map<String, Summary> lastResults;
    private final List<CsvTable> tables;
    private final Map<String, Submission> everyone = new LinkedHashMap<>();
    private final Set<String> handedIn;
    private final StudentIds ids;
    private final List<Decision> decisions;
    private final Map<String, List<Decision>> byStudent;
    private final Map<String, Replacement> replacements = new TreeMap<>();
    private final Map<String, Decision> partners = new TreeMap<>();
    private final List<String> newcomers = new ArrayList<>();
    private History history = new History(List.of());
    private List<History.Row> vanished = List.of();

    /** Reads the decisions as they are now, and refuses them if one is unclear. */
    public static StaffDecisions read(ClassRun run, PreviousRun previous) throws IOException {
        Path out = run.request().out();
        // The history is read first, so that a row which is being saved does not seem to have vanished.
        History history = History.read(out);
        StaffDecisions staff = new StaffDecisions(
                run, previous, AdjustmentFiles.read(out, run.settings().codePage()));
        MisplacedDecisions.requireNone(
                out, run.request().input(), staff.ids, run.settings().codePage());
        staff.compareWith(history);
        return staff;
    }

    /** Returns what would be read from other tables, or refuses them as the next run would. */
    public StaffDecisions with(List<CsvTable> others) throws IOException {
        return new StaffDecisions(run, previous, others);
    }

    private StaffDecisions(ClassRun run, PreviousRun previous, List<CsvTable> tables) throws IOException {
        this.run = run;
        this.tables = tables;
        this.previous = previous;
        lastResults =
                previous.students().stream().collect(toMap(it -> it.student().id(), it -> it));
        Path out = run.request().out();
        run.everyone().forEach(it -> everyone.put(it.student().id(), it));
        handedIn =
                run.batch().submissions().stream().map(it -> it.student().id()).collect(toSet());
        List<Path> folders = new ArrayList<>();
        for (Path folder : OutputPaths.entriesFor(out, OutputPaths.REPLACEMENTS)) {
            folders.addAll(Files.isDirectory(folder) ? OutputPaths.entries(folder) : List.of(folder));
        }
        if (run.enrolment().isEmpty()) {
            addNewcomers(folders);
        }
        ids = new StudentIds(everyone.values().stream().map(Submission::student).toList());
        decisions = new AdjustmentRows(
                        run.whole(), run.rubric(), ids, run.settings().late())
                .read(tables);
        byStudent = decisions.stream().collect(groupingBy(row -> row.entry().student()));
        requireAgreement();
        for (Path folder : folders) {
            addReplacement(folder);
        }
        decisions.stream()
                .filter(Decision.Partner.class::isInstance)
                .forEach(row -> partners.put(row.entry().student(), row));
        partners.values().forEach(this::requireNothingOfTheirOwn);
    }

    Submission submissionOf(String id) {
        return requireNonNull(everyone.get(id));
    }

    public List<Submission> everyone() {
        return List.copyOf(everyone.values());
    }

    public List<CsvTable> tables() {
        return tables;
    }

    /** Finds out which of the review page's rows have vanished from these tables. */
    public void compareWith(History saved) {
        history = saved;
        vanished = saved.vanishedFrom(decisions);
    }

    public History history() {
        return history;
    }

    /** Returns the rows about a student or their partners that the review page saved, and that are gone. */
    public List<History.Row> vanishedFor(String id) {
        return vanished.stream()
                .filter(row -> has(row.student())
                        && workOf(row.student()).student().id().equals(id))
                .toList();
    }

    public List<Decision> decisions() {
        return decisions;
    }

    /** Returns what a decision is on record as being made for. */
    public DecisionBasis basisOf(Decision row) {
        return row.entry().basis().orElse(previous.basisOf(row.identity()));
    }

    public List<Decision> decisionsFor(String id) {
        return byStudent.getOrDefault(id, List.of());
    }

    public Optional<Replacement> replacementFor(String id) {
        return Optional.ofNullable(replacements.get(id));
    }

    /** Returns the submission that counts for a student: their own, or their partner's. */
    public Submission workOf(String id) {
        String found = ids.find(
                id,
                problem -> new BadInput(
                        lastResults.containsKey(id)
                                ? "This input lacks " + id
                                        + ", who was in the last run. Give the whole class; a single file goes into "
                                        + OutputPaths.REPLACEMENTS + "/" + id + "/."
                                : StringUtils.capitalize(problem) + "."));
        return submissionOf(partners.containsKey(found) ? partners.get(found).value() : found);
    }

    /** Returns the decisions that give others this student's grade. */
    public List<Decision> pairingsWith(String id) {
        return partners.values().stream().filter(row -> row.value().equals(id)).toList();
    }

    /** Returns a student, and those who get the same grade. */
    public List<Student> teamOf(Student student) {
        Stream<Student> others = pairingsWith(student.id()).stream()
                .map(row -> student(row.entry().student()));
        return Stream.concat(Stream.of(student), others).toList();
    }

    public Student student(String id) {
        return submissionOf(id).student();
    }

    boolean has(String id) {
        return everyone.containsKey(id);
    }

    /** Returns a text that changes with all that a result depends on, besides the class's rules and the hand-in. */
    String inputsOf(Submission work) {
        String id = work.student().id();
        Stream<String> rows = Stream.concat(decisionsFor(id).stream(), pairingsWith(id).stream())
                .map(row -> row.identity() + row.entry().basis() + row.entry().answers());
        return Fingerprint.of(rows.collect(joining("\n"))
                + teamOf(work.student())
                + work.info()
                + vanishedFor(id)
                + replacementFor(id).map(fix -> fix.files().sources()));
    }

    /** Returns the submissions for which something was decided after the other reading. */
    List<Submission> changedSince(StaffDecisions earlier) {
        Set<String> known = earlier.toGrade().stream().map(earlier::inputsOf).collect(toSet());
        return toGrade().stream()
                .filter(work -> !known.contains(inputsOf(work)))
                .toList();
    }

    /** Returns the submissions that are graded: all but those of students who share a partner's grade. */
    List<Submission> toGrade() {
        return everyone.values().stream()
                .filter(it -> !partners.containsKey(it.student().id()))
                .toList();
    }

    boolean isEmpty() {
        return decisions.isEmpty() && replacements.isEmpty();
    }

    Set<String> handedIn() {
        return handedIn;
    }

    /** Returns the students whose work counts for a partner too. */
    Set<String> teams() {
        return partners.values().stream().map(Decision::value).collect(toSet());
    }

    public PreviousRun previous() {
        return previous;
    }

    Optional<Summary> lastResultOf(String id) {
        return Optional.ofNullable(lastResults.get(id));
    }

    /** Returns the students who were added for a replacement or a partner. */
    List<String> newcomers() {
        return newcomers;
    }

    Set<String> replaced() {
        return replacements.keySet();
    }

    List<History.Row> vanished() {
        return vanished;
    }

    // The review page asks about a conflict instead, unless it leaves open whose work is graded.
    private void requireAgreement() {
        decisions.stream()
                .filter(row -> row instanceof Decision.Partner || run.request().scope() != Request.Scope.CHANGED)
                .collect(groupingBy(row -> List.of(
                        row.entry().student(),
                        row.topic(),
                        row.isAboutTheStudent() ? DecisionBasis.UNKNOWN : basisOf(row))))
                .values()
                .forEach(rows -> Question.aboutConflict(AppliedDecisions.TOTAL, rows)
                        .ifPresent(conflict -> {
                            throw new BadInput(conflict.text());
                        }));
    }

    // Without a gradebook, a student who sent a file by e-mail or worked in a pair is in no other list.
    private void addNewcomers(List<Path> folders) {
        StudentIds known = new StudentIds(
                everyone.values().stream().map(Submission::student).toList());
        Stream<String> paired = tables.stream().flatMap(table -> AdjustmentFiles.partnersIn(table).keySet().stream());
        Stream.concat(folders.stream().filter(Files::isDirectory).map(it -> String.valueOf(it.getFileName())), paired)
                .filter(id -> !id.isEmpty() && !known.isKnown(id))
                .map(id -> Submission.missing(id, id))
                .filter(it -> everyone.keySet().stream().noneMatch(it.student().id()::equalsIgnoreCase))
                .forEach(it -> {
                    everyone.put(it.student().id(), it);
                    newcomers.add(it.student().id());
                });
    }

    private void addReplacement(Path folder) throws IOException {
        Replacement replacement = Replacement.read(folder, run.settings());
        String id =
                ids.find(String.valueOf(folder.getFileName()), problem -> new BadInput(folder + ": " + problem + "."));
        Replacement other = replacement.files().isEmpty() ? null : replacements.put(id, replacement);
        if (other != null) {
            throw new BadInput(other.place() + " and " + folder + " are both for " + id + ". Keep one.");
        }
    }

    private void requireNothingOfTheirOwn(Decision pairing) {
        String id = pairing.entry().student();
        if (partners.containsKey(pairing.value())) {
            throw new BadInput(pairing.entry().place() + ": " + pairing.value()
                    + " gets a partner's grade too. Under partner, name the one student whose work counts.");
        }
        Stream.concat(
                        decisionsFor(id).stream()
                                .filter(row -> !(row instanceof Decision.Partner))
                                .map(row -> row.entry().place().toString()),
                        replacementFor(id).stream().map(it -> it.place().toString()))
                .findFirst()
                .ifPresent(place -> {
                    throw new BadInput(place + " is for " + id + ", who gets the grade of " + pairing.value()
                            + ". Make it for " + pairing.value() + ", or remove it.");
                });
    }
}

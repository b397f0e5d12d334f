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
import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.SavedRow;
import gradekit.cli.course.StudentIds;
import gradekit.cli.intake.Submission;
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
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A class with all that staff have decided about it, as that stands in the output folder at one moment. */
public final class StaffDecisions {
    private final ClassRun run;
    private final PreviousRun previous;
    private final Map<Path, CsvTable> tables = new LinkedHashMap<>();
    private final Map<String, Summary> lastResults;
    private final Map<String, Submission> everyone = new LinkedHashMap<>();
    private final Set<String> handedIn;
    private final StudentIds ids;
    private final Map<Decision.Place, SavedRow> rows = new HashMap<>();
    private final List<Decision> decisions = new ArrayList<>();
    private final Map<String, List<Decision>> byStudent;
    private final Map<String, Replacement> replacements = new TreeMap<>();
    private final Map<String, Decision> partners = new TreeMap<>();
    private History history = new History(List.of());
    private List<History.Row> vanished = List.of();

    /** Reads the decisions as they are now, and refuses them if one is unclear. */
    public static StaffDecisions read(ClassRun run, PreviousRun previous) throws IOException {
        // The history is read first, so that a row which is being saved does not seem to have vanished.
        History history = run.records().history(run.out());
        StaffDecisions staff = new StaffDecisions(
                run, previous, AdjustmentFiles.read(run.out(), run.settings().codePage()));
        staff.compareWith(history);
        return staff;
    }

    /** Returns what would be read if these tables were saved, or refuses them as the next run would. */
    public StaffDecisions with(Collection<CsvTable> changed) throws IOException {
        Map<Path, CsvTable> all = new LinkedHashMap<>(tables);
        changed.forEach(table -> all.put(table.file(), table));
        return new StaffDecisions(run, previous, List.copyOf(all.values()));
    }

    private StaffDecisions(ClassRun run, PreviousRun previous, List<CsvTable> read) throws IOException {
        this.run = run;
        this.previous = previous;
        read.forEach(table -> tables.put(table.file(), table));
        lastResults = previous.students().stream().collect(toMap(Summary::id, result -> result));
        run.everyone().forEach(work -> everyone.put(work.student().id(), work));
        handedIn = run.batch().submissions().stream()
                .map(work -> work.student().id())
                .collect(toSet());
        List<Path> folders = new ArrayList<>();
        for (Path folder : OutputPaths.entriesFor(run.out(), OutputPaths.REPLACEMENTS)) {
            folders.addAll(Files.isDirectory(folder) ? OutputPaths.entries(folder) : List.of(folder));
        }
        if (run.enrolment().isEmpty()) {
            addNewcomers(folders);
        }
        ids = new StudentIds(students());
        for (SavedRow row : new AdjustmentRows(
                        run.whole(), run.rubric(), ids, run.settings().late())
                .read(run.out(), read)) {
            rows.put(row.first().place(), row);
            decisions.addAll(row.decisions());
        }
        byStudent = decisions.stream().collect(groupingBy(Decision::student));
        requireAgreement();
        for (Path folder : folders) {
            addReplacement(folder);
        }
        decisions.stream()
                .filter(row -> row.topic().equals(Decision.PARTNER))
                .forEach(row -> partners.put(row.student(), row));
        partners.values().forEach(this::requireNothingOfTheirOwn);
    }

    /** Finds out which of the review page's rows have vanished from these tables. */
    public void compareWith(History saved) {
        history = saved;
        vanished = saved.vanishedFrom(rows.values());
    }

    public ClassRun run() {
        return run;
    }

    public PreviousRun previous() {
        return previous;
    }

    public History history() {
        return history;
    }

    /** Returns staff's tables by their files. */
    public Map<Path, CsvTable> tables() {
        return tables;
    }

    public List<Decision> decisions() {
        return decisions;
    }

    public List<Decision> decisionsFor(String id) {
        return byStudent.getOrDefault(id, List.of());
    }

    /** Returns the rows that hold these decisions. */
    public List<SavedRow> rowsOf(Collection<Decision> some) {
        return some.stream().map(Decision::place).distinct().map(rows::get).toList();
    }

    /** Returns the rows about a student or their partners that the review page saved, and that are gone. */
    public List<History.Row> vanishedFor(String id) {
        return vanished.stream()
                .filter(row -> has(row.student())
                        && workOf(row.student()).student().id().equals(id))
                .toList();
    }

    /** Returns what a decision is on record as being made for. */
    public DecisionBasis basisOf(Decision row) {
        return row.basis().orElse(previous.basisOf(row.identity()));
    }

    public Optional<Replacement> replacementFor(String id) {
        return Optional.ofNullable(replacements.get(id));
    }

    /** Returns the submission that counts for a student: their own, or their partner's. */
    public Submission workOf(String id) {
        if (lastResults.containsKey(id) && !ids.isKnown(id)) {
            throw new BadInput("This input lacks " + id + ", who was in the last run. Give the whole class;"
                    + " a single file goes into " + OutputPaths.REPLACEMENTS + "/" + id + "/.");
        }
        String found = ids.find(id, problem -> new BadInput(StringUtils.capitalize(problem) + "."));
        return submissionOf(partners.containsKey(found) ? partners.get(found).value() : found);
    }

    /** Returns the decisions that give others this student's grade. */
    public List<Decision> pairingsWith(String id) {
        return partners.values().stream().filter(row -> row.value().equals(id)).toList();
    }

    public Student student(String id) {
        return submissionOf(id).student();
    }

    public List<Student> students() {
        return everyone.values().stream().map(Submission::student).toList();
    }

    List<Submission> everyone() {
        return List.copyOf(everyone.values());
    }

    /** Returns a student, and those who get the same grade. */
    List<Student> teamOf(Student student) {
        Stream<Student> others = pairingsWith(student.id()).stream().map(row -> student(row.student()));
        return Stream.concat(Stream.of(student), others).toList();
    }

    Submission submissionOf(String id) {
        return requireNonNull(everyone.get(id));
    }

    boolean has(String id) {
        return everyone.containsKey(id);
    }

    /** Returns a text that changes with all that a result depends on, besides the class's rules and the hand-in. */
    String inputsOf(Submission work) {
        String id = work.student().id();
        Stream<String> own = Stream.concat(decisionsFor(id).stream(), pairingsWith(id).stream())
                .map(row -> row.identity() + row.basis() + row.answers());
        return Fingerprint.of(own.collect(joining("\n"))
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
                .filter(work -> !partners.containsKey(work.student().id()))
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

    Optional<Summary> lastResultOf(String id) {
        return Optional.ofNullable(lastResults.get(id));
    }

    Set<String> replaced() {
        return replacements.keySet();
    }

    List<History.Row> vanished() {
        return vanished;
    }

    // The review page asks about a conflict instead, unless it leaves open whose work is graded.
    private void requireAgreement() {
        Map<List<Object>, List<Decision>> byTopic = decisions.stream()
                .filter(row ->
                        row.topic().equals(Decision.PARTNER) || run.request().scope() != Request.Scope.CHANGED)
                .collect(groupingBy(
                        row -> List.of(row.student(), row.topic(), row.isAboutTheStudent() ? "" : basisOf(row))));
        for (List<Decision> rivals : byTopic.values()) {
            Optional<Question> conflict = Question.aboutConflict(Decision.TOTAL, rivals);
            if (conflict.isPresent()) {
                throw new BadInput(conflict.get().text());
            }
        }
    }

    // Without a gradebook, a student who sent a file by e-mail or worked in a pair is in no other list.
    private void addNewcomers(List<Path> folders) {
        List<String> named = new ArrayList<>();
        folders.stream().filter(Files::isDirectory).map(OutputPaths::nameOf).forEach(named::add);
        tables.values()
                .forEach(table -> named.addAll(AdjustmentFiles.partnersIn(table).keySet()));
        StudentIds known = new StudentIds(students());
        for (String name : named) {
            Submission newcomer = Submission.missing(name, name);
            String id = newcomer.student().id();
            if (!name.isEmpty()
                    && !known.isKnown(name)
                    && everyone.keySet().stream().noneMatch(id::equalsIgnoreCase)) {
                everyone.put(id, newcomer);
            }
        }
    }

    private void addReplacement(Path folder) throws IOException {
        Replacement replacement = Replacement.read(folder, run.settings());
        String id = ids.find(OutputPaths.nameOf(folder), problem -> new BadInput(folder + ": " + problem + "."));
        Replacement other = replacement.files().isEmpty() ? null : replacements.put(id, replacement);
        if (other != null) {
            throw new BadInput(other.place() + " and " + folder + " are both for " + id + ". Keep one.");
        }
    }

    private void requireNothingOfTheirOwn(Decision pairing) {
        String id = pairing.student();
        if (partners.containsKey(pairing.value())) {
            throw new BadInput(pairing.place() + ": " + pairing.value()
                    + " gets a partner's grade too. Under partner, name the one student whose work counts.");
        }
        Optional<String> place = decisionsFor(id).stream()
                .filter(row -> !row.topic().equals(Decision.PARTNER))
                .map(row -> row.place().toString())
                .findFirst()
                .or(() -> replacementFor(id).map(fix -> fix.place().toString()));
        if (place.isPresent()) {
            throw new BadInput(place.get() + " is for " + id + ", who gets the grade of " + pairing.value()
                    + ". Make it for " + pairing.value() + ", or remove it.");
        }
    }
}

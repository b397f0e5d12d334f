package gradekit.cli.grading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.AdjustmentFiles;
import gradekit.cli.course.AdjustmentRows;
import gradekit.cli.course.History;
import gradekit.cli.course.Layout;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.Strays;
import gradekit.cli.course.StudentIds;
import gradekit.cli.course.Table;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Basis;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Decisions;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.Question;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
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
public final class Staff {
    private final ClassRun run;
    private final PreviousRun previous;
    private final Map<String, Summary> lastResults;
    private final List<Table> tables;
    private final History history;
    private final List<History.Row> vanished;
    private final Map<String, Submission> everyone = new LinkedHashMap<>();
    private final Set<String> handedIn;
    private final StudentIds ids;
    private final List<Decision> decisions;
    private final Map<String, List<Decision>> byStudent;
    private final Map<String, Replacement> replacements = new TreeMap<>();
    private final Map<String, Decision> partners = new TreeMap<>();
    private final List<String> remarks = new ArrayList<>();

    /** Reads the decisions as they are now, and refuses them if one is unclear. */
    public static Staff read(ClassRun run, PreviousRun previous) throws IOException {
        Path out = run.request().out();
        // The history is read first, so that a row which is being saved does not seem to have vanished.
        History history = History.read(out);
        return new Staff(
                run, previous, history, AdjustmentFiles.read(out, run.settings().codePage()));
    }

    /** Returns what would be read from other tables, or refuses them as the next run would. */
    public Staff with(History longer, List<Table> others) throws IOException {
        return new Staff(run, previous, longer, others);
    }

    private Staff(ClassRun run, PreviousRun previous, History history, List<Table> tables) throws IOException {
        this.run = run;
        this.history = history;
        this.tables = tables;
        this.previous = previous;
        lastResults =
                previous.students().stream().collect(toMap(it -> it.student().id(), it -> it));
        Path out = run.request().out();
        run.everyone().forEach(it -> everyone.put(it.student().id(), it));
        handedIn =
                run.batch().submissions().stream().map(it -> it.student().id()).collect(toSet());
        List<Path> folders = new ArrayList<>();
        for (Path folder : Layout.entriesFor(out, Layout.REPLACEMENTS)) {
            folders.addAll(Files.isDirectory(folder) ? Layout.entries(folder) : List.of(folder));
        }
        if (run.enrolment().isEmpty()) {
            addNewcomers(folders);
        }
        ids = new StudentIds(everyone.values().stream().map(Submission::student).toList());
        Strays.requireNone(out, run.request().input(), ids, run.settings().codePage());
        decisions = new AdjustmentRows(
                        run.whole(), run.rubric(), ids, run.settings().late())
                .read(tables);
        byStudent = decisions.stream().collect(groupingBy(row -> row.entry().student()));
        vanished = history.vanishedFrom(decisions);
        requireAgreement();
        for (Path folder : folders) {
            addReplacement(folder);
        }
        decisions.stream()
                .filter(Decision.Partner.class::isInstance)
                .forEach(row -> partners.put(row.entry().student(), row));
        partners.values().forEach(this::requireNothingOfTheirOwn);
        partners.values().forEach(this::remarkOnOtherWork);
        summarise(out);
        vanished.forEach(row -> remarks.add(row.loss()));
    }

    public List<Submission> everyone() {
        return List.copyOf(everyone.values());
    }

    public List<Table> tables() {
        return tables;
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
    public Basis basisOf(Decision row) {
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
                                        + Layout.REPLACEMENTS + "/" + id + "/."
                                : StringUtils.capitalize(problem) + "."));
        return requireNonNull(
                everyone.get(partners.containsKey(found) ? partners.get(found).value() : found));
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
        return requireNonNull(everyone.get(id)).student();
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
    List<Submission> changedSince(Staff earlier) {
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

    List<String> remarks() {
        return remarks;
    }

    // The review page asks about a conflict instead, unless it leaves open whose work is graded.
    private void requireAgreement() {
        decisions.stream()
                .filter(row -> row instanceof Decision.Partner || run.request().scope() != Request.Scope.CHANGED)
                .collect(groupingBy(row -> List.of(
                        row.entry().student(), row.topic(), row.isAboutTheStudent() ? Basis.UNKNOWN : basisOf(row))))
                .values()
                .forEach(rows -> Question.aboutConflict(Decisions.TOTAL, rows).ifPresent(conflict -> {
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
                    remarks.add(it.student().id()
                            + " is not in the download, and was added for a replacement or a partner.");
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

    private void remarkOnOtherWork(Decision pairing) {
        SubmittedFiles own =
                requireNonNull(everyone.get(pairing.entry().student())).read(run.settings());
        if (!own.isEmpty()
                && !own.fingerprint()
                        .equals(workOf(pairing.entry().student())
                                .read(run.settings())
                                .fingerprint())) {
            remarks.add(pairing.entry().student() + " gets the grade of " + pairing.value()
                    + ", but has handed in other work, which was not graded ("
                    + pairing.entry().place() + ").");
        }
    }

    private void summarise(Path out) {
        Map<String, Long> byPlace =
                decisions.stream().collect(groupingBy(row -> row.entry().place().file(), counting()));
        String files = tables.stream()
                .map(it -> out.relativize(it.file()) + " ("
                        + byPlace.getOrDefault(it.file().toString(), 0L) + ")")
                .collect(joining(", "));
        remarks.add("Read " + decisions.size() + (decisions.size() == 1 ? " decision" : " decisions") + " from "
                + (files.isEmpty() ? out.resolve(Layout.ADJUSTMENTS) : files)
                + (replacements.isEmpty()
                        ? "."
                        : ", and replacements for " + String.join(", ", replacements.keySet()) + "."));
        if (previous.wasLost() && !isEmpty()) {
            remarks.add(
                    "The record of the last run is damaged or gone. Each decision that does not name its submission goes back to review.");
        }
    }
}

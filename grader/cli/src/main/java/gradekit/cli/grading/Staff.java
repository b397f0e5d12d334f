package gradekit.cli.grading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.AdjustmentFiles;
import gradekit.cli.course.AdjustmentRows;
import gradekit.cli.course.Layout;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.Settings;
import gradekit.cli.course.Strays;
import gradekit.cli.course.StudentIds;
import gradekit.cli.course.Table;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Adjustment;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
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
    private final Settings settings;
    private final PreviousRun previous;
    private final Map<String, Summary> lastResults;
    private final List<Table> tables;
    private final Map<String, Submission> everyone = new LinkedHashMap<>();
    private final Set<String> handedIn;
    private final StudentIds ids;
    private final AdjustmentRows reader;
    private final List<Adjustment> decisions;
    private final Map<String, List<Adjustment>> byStudent;
    private final Map<String, Replacement> replacements = new TreeMap<>();
    private final Map<String, Adjustment> partners = new TreeMap<>();
    private final List<String> remarks = new ArrayList<>();

    Staff(ClassRun run, Rubric whole, PreviousRun previous) throws IOException {
        this.settings = run.request().settings();
        this.previous = previous;
        lastResults =
                previous.students().stream().collect(toMap(it -> it.student().id(), it -> it));
        Path out = run.request().out();
        run.everyone().forEach(it -> everyone.put(it.student().id(), it));
        handedIn =
                run.batch().submissions().stream().map(it -> it.student().id()).collect(toSet());
        tables = AdjustmentFiles.read(out, settings.codePage());
        List<Path> folders = new ArrayList<>();
        for (Path folder : Layout.entriesFor(out, Layout.REPLACEMENTS)) {
            folders.addAll(Files.isDirectory(folder) ? Layout.entries(folder) : List.of(folder));
        }
        if (run.enrolment().isEmpty()) {
            addNewcomers(folders);
        }
        ids = new StudentIds(everyone.values().stream().map(Submission::student).toList());
        Strays.requireNone(out, run.request().input(), ids, settings.codePage());
        reader = new AdjustmentRows(whole, run.rubric(), ids, settings.late());
        decisions = reader.read(tables).stream()
                .map(row -> row.on(row.basis().orElse(previous.basisOf(row.identity()))))
                .toList();
        byStudent = decisions.stream().collect(groupingBy(Adjustment::student));
        for (Path folder : folders) {
            addReplacement(folder);
        }
        decisions.stream()
                .filter(it -> it.criterion().equals(Adjustment.PARTNER))
                .forEach(it -> partners.put(it.student(), it));
        partners.values().forEach(this::requireNothingOfTheirOwn);
        partners.values().forEach(this::remarkOnOtherWork);
        summarise(out);
    }

    public List<Submission> everyone() {
        return List.copyOf(everyone.values());
    }

    public List<Table> tables() {
        return tables;
    }

    /** Refuses tables that the next run would refuse. */
    public void requireReadable(List<Table> others) {
        reader.read(others);
    }

    public List<Adjustment> decisions() {
        return decisions;
    }

    public List<Adjustment> decisionsFor(String id) {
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

    /** Returns the students who get this one's grade. */
    public List<Student> partnersOf(String id) {
        return partners.values().stream()
                .filter(it -> it.value().equals(id))
                .map(it -> requireNonNull(everyone.get(it.student())).student())
                .toList();
    }

    /** Returns the files that count for a submission. */
    public SubmittedFiles filesOf(Submission submission) {
        Submission work = workOf(submission.student().id());
        SubmittedFiles own = work.read(settings);
        return replacementFor(work.student().id()).map(it -> it.appliedTo(own)).orElse(own);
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
        return partners.values().stream().map(Adjustment::value).collect(toSet());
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

    void requireAgreement() {
        decisions.stream()
                .collect(groupingBy(it ->
                        List.of(it.student(), it.criterion(), it.what() instanceof Adjustment.Score ? it.basis() : "")))
                .values()
                .forEach(rows -> Adjustment.conflict(rows).ifPresent(conflict -> {
                    throw new BadInput(conflict);
                }));
    }

    // Without a gradebook, a student who sent a file by e-mail or worked in a pair is in no other list.
    private void addNewcomers(List<Path> folders) {
        StudentIds known = new StudentIds(
                everyone.values().stream().map(Submission::student).toList());
        Stream<String> paired = tables.stream()
                .flatMap(table -> table.rows().stream()
                        .filter(row -> !row.at(table.column("partner")).isEmpty())
                        .map(row -> row.at(table.column("student"))));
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
        Replacement replacement = Replacement.read(folder, settings);
        String id =
                ids.find(String.valueOf(folder.getFileName()), problem -> new BadInput(folder + ": " + problem + "."));
        Replacement other = replacement.files().isEmpty() ? null : replacements.put(id, replacement);
        if (other != null) {
            throw new BadInput(other.place() + " and " + folder + " are both for " + id + ". Keep one.");
        }
    }

    private void requireNothingOfTheirOwn(Adjustment pairing) {
        String id = pairing.student();
        if (partners.containsKey(pairing.value())) {
            throw new BadInput(pairing.place() + ": " + pairing.value()
                    + " gets a partner's grade too. Under partner, name the one student whose work counts.");
        }
        Stream.concat(
                        decisionsFor(id).stream()
                                .filter(it -> !it.criterion().equals(Adjustment.PARTNER))
                                .map(Adjustment::place),
                        replacementFor(id).stream().map(it -> it.place().toString()))
                .findFirst()
                .ifPresent(place -> {
                    throw new BadInput(place + " is for " + id + ", who gets the grade of " + pairing.value()
                            + ". Make it for " + pairing.value() + ", or remove it.");
                });
    }

    private void remarkOnOtherWork(Adjustment pairing) {
        SubmittedFiles own = requireNonNull(everyone.get(pairing.student())).read(settings);
        if (!own.isEmpty()
                && !own.fingerprint()
                        .equals(workOf(pairing.student()).read(settings).fingerprint())) {
            remarks.add(pairing.student() + " gets the grade of " + pairing.value()
                    + ", but has handed in other work, which was not graded (" + pairing.place() + ").");
        }
    }

    private void summarise(Path out) {
        Map<String, Long> byPlace = decisions.stream()
                .collect(groupingBy(it -> StringUtils.substringBeforeLast(it.place(), ", row "), counting()));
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

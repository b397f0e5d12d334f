package gradekit.cli.grading;

import gradekit.cli.course.EarlierRuns;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.Settings;
import gradekit.cli.score.Fingerprint;
import gradekit.harness.input.TomlFile;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Calibration;
import gradekit.harness.worker.Wire;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A fingerprint of each thing that holds for a whole class, by the name that messages give it. */
public record ClassRules(Map<String, String> fingerprints) {
    static final String KIT = "the kit or the JDK";
    static final String LATE_RULE = "the late rule";
    static final String COLUMN = "the gradebook's column";
    private static final String RUBRIC = "the rubric";
    private static final String SUPPLIES = "the provided files or the data";
    // These two are parts of KIT. They tell a newer kit from the same one on another JDK.
    static final String JDK = "the JDK";
    static final String SOURCES = "the sources of the suite";

    static ClassRules ofKit(Assignment assignment) throws IOException {
        String jdk = Runtime.version() + " " + System.getProperty("java.vendor");
        return new ClassRules(
                Map.of(KIT, assignment.fingerprint(), SOURCES, assignment.fingerprintOfSources(), JDK, jdk));
    }

    ClassRules and(Rubric rubric, CountedChecks checks, Settings settings, EarlierRuns earlier, String column)
            throws IOException {
        Map<String, String> all = new HashMap<>(fingerprints);
        // The limits that were measured on the solution are left out, since they differ from machine to machine.
        all.put(
                SUPPLIES,
                Fingerprint.of(Wire.JSON.writeValueAsBytes(checks.byExercise(own -> own.with(Calibration.NONE)))));
        all.put(RUBRIC, Fingerprint.of(TomlFile.write(rubric)));
        all.put(LATE_RULE, Fingerprint.of(settings.late() + (earlier.folders().isEmpty() ? "" : earlier.toString())));
        all.put("the level of feedback", settings.feedback().name());
        all.put(COLUMN, column);
        return new ClassRules(all);
    }

    String get(String name) {
        return fingerprints.getOrDefault(name, "");
    }

    /** Names what an earlier run had otherwise. */
    List<String> changedSince(PreviousRun last) {
        return differences(last)
                .filter(name -> !name.equals(JDK) && !name.equals(SOURCES))
                .toList();
    }

    /** Whether an earlier run had another kit or suite. Another JDK alone does not count. */
    public boolean haveOtherKitThan(PreviousRun last) {
        return newVersionsSince(last).anyMatch(name -> name.equals(KIT) || name.equals(SOURCES));
    }

    /** Whether the folder has been graded with this kit, suite or rubric, and then with another. */
    public boolean areOlderThan(PreviousRun last) {
        return !Collections.disjoint(last.superseded(), fingerprints.values());
    }

    /** Returns the fingerprints of all kits, suites and rubrics that a folder has left behind, once it has these. */
    Set<String> superseding(PreviousRun last) {
        Set<String> superseded = new HashSet<>(last.superseded());
        newVersionsSince(last).map(last.rules()::get).forEach(superseded::add);
        superseded.removeAll(fingerprints.values());
        return superseded;
    }

    // Each JDK compiles the grader and the suite in its own way, so KIT says nothing where the JDKs differ.
    private Stream<String> newVersionsSince(PreviousRun last) {
        boolean sameJdk = differences(last).noneMatch(JDK::equals);
        return differences(last)
                .filter(name -> name.equals(KIT)
                        ? sameJdk
                        : List.of(SOURCES, RUBRIC, SUPPLIES).contains(name));
    }

    private Stream<String> differences(PreviousRun last) {
        return last.rules().keySet().stream()
                .filter(name -> !get(name).equals(last.rules().get(name)));
    }
}

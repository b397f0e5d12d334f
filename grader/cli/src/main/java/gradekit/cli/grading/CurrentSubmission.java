package gradekit.cli.grading;

import static java.util.stream.Collectors.joining;

import gradekit.cli.intake.Submission;
import gradekit.cli.score.Adjuster;
import gradekit.cli.score.AppliedDecisions;
import gradekit.cli.score.Decision;
import gradekit.cli.score.DecisionBasis;
import gradekit.cli.score.ExerciseRuns;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.Question;
import gradekit.cli.score.Scorer;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.score.Summary;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Evidence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One student's work as it is now, with staff's decisions tied to the work that each was made for. */
public final class CurrentSubmission {
    private final StaffDecisions staff;
    private final Submission submission;
    private final String id;
    private final SubmittedFiles own;
    private final Optional<Replacement> replacement;
    private final Map<String, DecisionBasis> bases = new HashMap<>();
    private final String original;
    // If the student has handed in again since the last run, a new decision may be about what that run showed.
    private final Optional<Summary> earlier;

    public CurrentSubmission(StaffDecisions staff, Submission submission) {
        this.staff = staff;
        this.submission = submission;
        this.id = submission.student().id();
        this.own = submission.read(staff.run().settings());
        this.replacement = staff.replacementFor(id);
        this.original = fingerprintOf(own);
        this.earlier = staff.lastResultOf(id).filter(last -> !last.original().equals(original));
    }

    /** Returns the student's files as they were handed in. */
    public SubmittedFiles own() {
        return own;
    }

    /** Whether the last run graded the same hand-in. */
    boolean isAsBefore() {
        return staff.lastResultOf(id).isPresent() && earlier.isEmpty();
    }

    /**
     * Returns the name of a version of this student's work. Stored decisions use a fingerprint that leaves out files
     * without an ending, so several versions can share it. The first of them keeps it, and later ones get one of all files.
     */
    public String fingerprintOf(SubmittedFiles files) {
        String usual = files.fingerprint();
        String whole = files.fingerprintOfAll();
        boolean first = usual.equals(whole)
                || remembered(id + "|files|" + usual, whole, "").submission().equals(whole);
        return first ? usual : whole;
    }

    public GradedSubmission grade(Workers.Slot slot) {
        ClassRun run = staff.run();
        SubmittedFiles files = replacement.map(fix -> fix.appliedTo(own)).orElse(own);
        String fingerprint = fingerprintOf(files);
        Optional<Question> doubt = replacement.flatMap(fix -> doubtAbout(fix, fingerprint));
        // A replacement must not hide from the decisions that the student has handed in again.
        String graded = doubt.isEmpty() ? fingerprint : "x" + Fingerprint.of(fingerprint + original);
        Map<Decision, DecisionBasis.Age> ages = new LinkedHashMap<>();
        staff.decisionsFor(id).forEach(decision -> ages.put(decision, ageOf(decision, graded)));

        Grade automatic = score(run.grader().run(slot, files, Map.of()), files, ages);
        // A file that came by another way than the download has no time of its own.
        boolean cameOtherwise = replacement.isPresent() && !staff.handedIn().contains(id);
        SubmissionInfo info = cameOtherwise ? submission.info().at(null) : submission.info();
        List<Student> team = staff.teamOf(submission.student());
        Grade grade = new Adjuster(automatic.decided(automatic.status(), beforePoints(doubt)), ages)
                .adjust(info, run.lateRule(), run.earlier().daysOf(team, run::hasNamesake));
        return new GradedSubmission(grade, Summary.of(grade, graded, original, false), team, files, ages, bases);
    }

    // Where a person has overruled the checks of a criterion, their verdict counts for the criteria that need it.
    private Grade score(Map<String, ExerciseRuns> runs, SubmittedFiles files, Map<Decision, DecisionBasis.Age> ages) {
        Scorer scorer = staff.run().grader().scorer();
        Grade byChecks = scorer.grade(submission.student(), files, runs, Map.of());
        Map<String, Boolean> passesByHand = new Adjuster(byChecks, ages).passesByHand();
        return passesByHand.isEmpty() ? byChecks : scorer.grade(submission.student(), files, runs, passesByHand);
    }

    private Optional<Question> doubtAbout(Replacement fix, String fingerprint) {
        String madeFor = earlier.map(Summary::original).orElse(original);
        DecisionBasis basis = remembered(id + "|replacement|" + fix.files().fingerprint(), madeFor, "");
        if (basis.ageAt(new DecisionBasis(original, "")) == DecisionBasis.Age.CURRENT || fingerprint.equals(original)) {
            return Optional.empty();
        }
        String text = fix.place() + " may have been made for an earlier submission."
                + " Remove it; or, if it still counts, give the total \"plus 0\".";
        return Optional.of(Question.of(Question.Kind.OLD_REPLACEMENT, Decision.TOTAL, text));
    }

    private DecisionBasis.Age ageOf(Decision row, String graded) {
        // Only a score can have been meant for a student who had handed in nothing.
        String madeFor = earlier.filter(last -> last.status() != Status.MISSING || row.isAboutPoints())
                .map(Summary::submission)
                .orElse(graded);
        String max = Points.text(staff.run().maxOf(row.topic()));
        DecisionBasis then = row.basis().orElse(remembered(row.identity(), madeFor, max));
        return then.ageAt(new DecisionBasis(row.isAboutTheStudent() ? "" : graded, row.isAboutPoints() ? max : ""));
    }

    private DecisionBasis remembered(String identity, String madeFor, String max) {
        return bases.computeIfAbsent(
                identity, key -> staff.previous().basisOf(key).orElse(new DecisionBasis(madeFor, max)));
    }

    /** Returns what is settled before any points are: whose work is graded, and which files. */
    private AppliedDecisions beforePoints(Optional<Question> doubt) {
        List<String> lines = new ArrayList<>();
        replacement.ifPresent(fix -> lines.add("Staff have put in "
                + fix.files().sources().stream().map(Source::fileName).collect(joining(", "))
                + " for you, and that was graded."));
        for (Decision pairing : staff.pairingsWith(id)) {
            lines.add("This is the work of " + submission.student().name() + ". It also counts for "
                    + staff.student(pairing.student()).name() + pairing.signature());
        }
        Stream<Question> losses = staff.vanishedFor(id).stream()
                .map(row -> Question.of(Question.Kind.VANISHED, Decision.TOTAL, row.loss()));
        List<Evidence.Text> changes = replacement.map(fix -> fix.changesTo(own)).orElse(List.of());
        return AppliedDecisions.before(
                lines, Stream.concat(losses, doubt.stream()).toList(), changes);
    }
}

package gradekit.cli.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import gradekit.cli.intake.Submission;
import gradekit.cli.score.Adjuster;
import gradekit.cli.score.Adjustment;
import gradekit.cli.score.Decisions;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.Grade;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.score.Summary;
import gradekit.harness.compile.Source;
import gradekit.harness.rubric.Rubric;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One student's work as it is now, with staff's decisions tied to the work that each was made for. */
final class CurrentSubmission {
    private final Submission submission;
    private final String id;
    private final SubmittedFiles own;
    private final SubmittedFiles files;
    private final Staff staff;
    private final Rubric rubric;
    private final Optional<Replacement> replacement;
    private final String original;
    // If the student has handed in again since the last run, a new decision may be about what that run showed.
    private final Optional<Summary> earlier;
    private final Map<String, Adjustment.Basis> bases = new HashMap<>();

    CurrentSubmission(Submission submission, SubmittedFiles own, Staff staff, Rubric rubric) {
        this.submission = submission;
        this.id = submission.student().id();
        this.own = own;
        this.staff = staff;
        this.rubric = rubric;
        this.replacement = staff.replacementFor(id);
        this.files = replacement.map(it -> it.appliedTo(own)).orElse(own);
        this.original = own.fingerprint();
        this.earlier = staff.lastResultOf(id).filter(it -> !it.original().equals(original));
    }

    /** Returns the files that count. */
    SubmittedFiles files() {
        return files;
    }

    ClassRun.Graded decided(Grade automatic, @Nullable LateRule late) {
        List<Summary.Question> questions =
                replacement.flatMap(this::doubtAbout).stream().toList();
        // A replacement must not hide from the decisions that the student has handed in again.
        String graded = questions.isEmpty()
                ? files.fingerprint()
                : "x" + Fingerprint.of((files.fingerprint() + original).getBytes(UTF_8));
        List<Adjustment> rows =
                staff.decisionsFor(id).stream().map(it -> tied(it, graded)).toList();
        Decisions before = Decisions.before(
                whoseWork(), questions, replacement.map(it -> it.changesTo(own)).orElse(List.of()));
        // A file that came by another way than the download has no time of its own.
        SubmissionInfo info = replacement.isPresent() && !staff.handedIn().contains(id)
                ? submission.info().at(null)
                : submission.info();
        Grade grade = Adjuster.adjust(automatic.decided(automatic.status(), before), graded, info, rows, late);
        return new ClassRun.Graded(grade, files, graded, original, bases);
    }

    private Optional<Summary.Question> doubtAbout(Replacement it) {
        Adjustment.Basis basis = remembered(
                id + "|replacement|" + it.files().fingerprint(),
                earlier.map(Summary::original).orElse(original),
                "");
        return basis.submission().equals(original) || files.fingerprint().equals(original)
                ? Optional.empty()
                : Optional.of(
                        new Summary.Question(
                                Decisions.TOTAL,
                                it.place()
                                        + " may have been made for an earlier submission. Remove it; or, if it still counts, give the total \"plus 0\"."));
    }

    // Only a score can have been meant for a student who had handed in nothing.
    private Adjustment tied(Adjustment row, String graded) {
        String madeFor = earlier.filter(it -> it.status() != Status.MISSING || row.what() instanceof Adjustment.Score)
                .map(Summary::submission)
                .orElse(graded);
        String max = Points.text(rubric.pointsOf(row.criterion()).orElse(rubric.max()));
        return row.on(row.basis().orElse(remembered(row.identity(), madeFor, max)));
    }

    private Adjustment.Basis remembered(String identity, String madeFor, String max) {
        Adjustment.Basis basis = staff.previous().basisOf(identity).orElse(new Adjustment.Basis(madeFor, max));
        bases.put(identity, basis);
        return basis;
    }

    private List<String> whoseWork() {
        List<String> lines = new ArrayList<>();
        replacement.ifPresent(it -> lines.add("Staff have put in "
                + it.files().sources().stream().map(Source::fileName).collect(joining(", "))
                + " for you, and that was graded."));
        for (Student partner : staff.partnersOf(id)) {
            lines.add("This is the work of " + submission.student().name() + ". It also counts for " + partner.name()
                    + staff.decisionsFor(partner.id()).get(0).signature());
        }
        return lines;
    }
}

package gradekit.cli.grading;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.outcome.Evidence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Sources from staff, which are graded in place of a student's files of the same names. */
public record Replacement(Path place, SubmittedFiles files) {
    private static final int MOST_LINES_SHOWN = 80;
    private static final int LONGEST_NAME = 80;
    // What browsers and LMSs add to a name that they have seen before.
    private static final Pattern COPY_MARKS =
            Pattern.compile("(?i)(-\\d+|-[0-9a-f-]{36}| ?\\(\\d+\\)| \\d+| (- )?copy)*(\\.java(-\\d+)?(\\.txt)?)?$");

    static Replacement read(Path place, Settings settings) throws IOException {
        if (!Files.isDirectory(place)) {
            throw new BadInput(place + " is not a folder. Put it into a folder that has the student's id as its name.");
        }
        SubmittedFiles files = Submission.of(place).read(settings);
        if (!files.isEmpty() && (files.withEnding().isEmpty() || !files.unread().isEmpty())) {
            throw new BadInput(place + " holds something that is not Java source: " + String.join(", ", files.unread())
                    + files.refusal() + ". Put the .java files there, or remove the folder.");
        }
        return new Replacement(place, files);
    }

    /** Returns the student's files with these in their place. A replaced file keeps its path, and so its comments. */
    public SubmittedFiles appliedTo(SubmittedFiles own) {
        List<Source> sources = new ArrayList<>(own.sources());
        Map<String, byte[]> bytes = new HashMap<>(own.bytes());
        Set<String> guessed = new HashSet<>(own.guessed());
        List<String> unread = new ArrayList<>(own.unread());
        for (Source file : files.sources()) {
            List<Source> replaced = replacedBy(file, own);
            String path = replaced.stream()
                    .filter(Source::hasEnding)
                    .map(Source::path)
                    .findFirst()
                    .orElse(file.path());
            sources.removeAll(replaced);
            replaced.forEach(old -> guessed.remove(old.path()));
            replaced.forEach(old -> unread.remove(old.path()));
            sources.add(new Source(path, file.text()));
            bytes.put(path, files.bytes().get(file.path()));
            guessed.addAll(files.guessed().contains(file.path()) ? Set.of(path) : Set.of());
        }
        sources.sort(comparing(Source::path));
        return new SubmittedFiles(sources, bytes, guessed, unread, own.notes(), "");
    }

    /** Returns for each file how it differs from the one that it replaces. */
    List<Evidence.Text> changesTo(SubmittedFiles own) {
        List<Evidence.Text> changes = new ArrayList<>();
        for (Source file : files.sources()) {
            for (Source old : replacedBy(file, own).stream().limit(1).toList()) {
                String title = "What staff changed in " + old.path() + " (- yours, + graded)";
                changes.add(new Evidence.Text(title, difference(old, file)));
            }
        }
        return changes;
    }

    private static String difference(Source old, Source now) {
        List<String> lines = new ArrayList<>();
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        old.text().lines().toList(), now.text().lines().toList())
                .getDeltas()) {
            lines.add("line " + (delta.getSource().getPosition() + 1) + ":");
            delta.getSource().getLines().forEach(line -> lines.add("- " + line));
            delta.getTarget().getLines().forEach(line -> lines.add("+ " + line));
        }
        String shown = lines.stream().limit(MOST_LINES_SHOWN).collect(joining("\n"));
        String more = lines.size() > MOST_LINES_SHOWN ? "\n[... and more]" : "";
        return lines.isEmpty() ? "nothing" : shown + more;
    }

    /** Returns the file here that stands for one of the student's, if there is one. */
    public Optional<Path> fileFor(Source own) {
        return replacedBy(own, files).stream()
                .findFirst()
                .map(fix -> place.resolve(fix.path()))
                .filter(Files::isRegularFile);
    }

    /** Returns where in a replacement's folder a fix of this file goes. Only one of several copies needs its folders. */
    public static String pathFor(Source file, SubmittedFiles own) {
        return safePath(replacedBy(file, own).size() > 1 ? file.path() : file.fileName());
    }

    /** Whether two files have the same name, but for what a browser or an LMS has added. */
    public static boolean replaces(Source file, Source own) {
        return plainName(file).equals(plainName(own));
    }

    private static String safePath(String path) {
        return Stream.of(path.replaceFirst("(?i)\\.java[^/]*$", "").split("/"))
                        .map(name -> StringUtils.left(NameNormalizer.forFileName(name), LONGEST_NAME))
                        .collect(joining("/"))
                + ".java";
    }

    // The copy with the same path comes first, and then one whose path ends in it.
    private static List<Source> replacedBy(Source file, SubmittedFiles own) {
        return own.sources().stream()
                .filter(copy -> replaces(file, copy))
                .sorted(comparing((Source copy) -> !safePath(copy.path()).equals(file.path()))
                        .thenComparing(copy -> !("/" + copy.path()).endsWith("/" + file.path())))
                .toList();
    }

    private static String plainName(Source file) {
        return NameNormalizer.caseless(
                safePath(COPY_MARKS.matcher(file.fileName()).replaceFirst("")));
    }
}

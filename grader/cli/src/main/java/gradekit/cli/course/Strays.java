package gradekit.cli.course;

import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Refuses decisions that lie in the output folder where no run would read them. They are known by what they hold. */
public final class Strays {
    private Strays() {}

    public static void requireNone(Path out, Path input, StudentIds students, Charset codePage) throws IOException {
        List<Path> others = new ArrayList<>(Layout.entries(out));
        others.removeAll(Layout.entriesFor(out, Layout.REPLACEMENTS));
        for (Path read : Layout.entriesFor(out, Layout.ADJUSTMENTS)) {
            others.removeIf(it -> isWithin(it, read));
        }
        others.removeIf(it -> isWithin(input, it) || (Layout.isWrittenByARun(it) && !it.endsWith(Layout.REVIEW)));
        for (Path entry : others) {
            for (Path file : Files.isDirectory(entry) ? Layout.entries(entry) : List.of(entry)) {
                if (holdsDecisions(file, codePage)) {
                    throw new BadInput(file + " looks like a file of decisions, but is not in "
                            + out.resolve(Layout.ADJUSTMENTS) + ". Move it there, or out of " + out + ".");
                }
            }
            if (holdsReplacements(entry, students)) {
                throw new BadInput(entry + " looks like replacements, but is not " + out.resolve(Layout.REPLACEMENTS)
                        + ". Rename it, or move it out of " + out + ".");
            }
        }
    }

    private static boolean holdsDecisions(Path file, Charset codePage) {
        return file.toString().matches("(?is).*\\.[ct]sv")
                && Files.isRegularFile(file)
                && Table.read(
                                file,
                                "file",
                                codePage,
                                it -> it.has("student") && it.has("criterion", "due", "reason", "partner", "handed-in"))
                        .filter(table -> table.rows().stream().anyMatch(row -> AdjustmentFiles.decides(table, row)))
                        .isPresent();
    }

    // A folder with sources for most of the class is a copy of the download.
    private static boolean holdsReplacements(Path folder, StudentIds students) throws IOException {
        int found = 0;
        for (Path own : Layout.entries(folder)) {
            if (students.isKnown(String.valueOf(own.getFileName()))
                    && Layout.entries(own).stream().anyMatch(it -> it.toString().endsWith(".java"))) {
                found++;
            }
        }
        return found > 0 && found * 2 <= students.count();
    }

    private static boolean isWithin(Path path, Path folder) {
        try {
            return path.toRealPath().startsWith(folder.toRealPath());
        } catch (IOException linkThatLeadsNowhere) {
            return false;
        }
    }
}

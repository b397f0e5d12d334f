package gradekit.cli.course;

import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Refuses decisions that lie in the output folder where no run would read them. They are known by what they hold. */
public final class MisplacedDecisions {
    private static final int DEEPEST = 4;
    private static final int LARGEST = 4 << 20;

    private MisplacedDecisions() {}

    public static void requireNone(Path out, Path input, StudentIds students, Charset codePage) throws IOException {
        List<Path> elsewhere = new ArrayList<>(List.of(input, out.resolve("students")));
        elsewhere.addAll(OutputPaths.entriesFor(out, OutputPaths.ADJUSTMENTS));
        elsewhere.addAll(OutputPaths.entriesFor(out, OutputPaths.REPLACEMENTS));
        Stream.concat(Stream.of(OutputPaths.GRADES), OutputPaths.OPTIONAL_FILES.stream())
                .map(out::resolve)
                .forEach(elsewhere::add);
        // The output folder may itself lie in the input.
        elsewhere.removeIf(it -> !Files.exists(it) || isWithin(out, it));
        Map<Path, Set<String>> sourcesFor = new TreeMap<>();
        for (Path file : filesIn(out, elsewhere, DEEPEST)) {
            if (holdsDecisions(file, codePage)) {
                throw new BadInput(file + " looks like a file of decisions, but is not in "
                        + out.resolve(OutputPaths.ADJUSTMENTS) + ". Move it there, or out of " + out + ".");
            }
            Path place = out;
            for (Path name : out.relativize(file)) {
                if (file.toString().endsWith(".java") && students.isKnown(name.toString())) {
                    sourcesFor.computeIfAbsent(place, it -> new TreeSet<>()).add(name.toString());
                }
                place = place.resolve(name);
            }
        }
        // A folder with sources for most of the class is a copy of the download.
        sourcesFor.forEach((folder, ids) -> {
            if (ids.size() * 2 <= students.count()) {
                throw new BadInput(folder.resolve(ids.iterator().next()) + " looks like a replacement, but is not in "
                        + out.resolve(OutputPaths.REPLACEMENTS) + ". Move it there, or out of " + out + ".");
            }
        });
    }

    private static List<Path> filesIn(Path folder, List<Path> elsewhere, int depth) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path entry : depth > 0 && Files.isReadable(folder) ? OutputPaths.entries(folder) : List.<Path>of()) {
            if (!PreviousRun.isIn(entry) && elsewhere.stream().noneMatch(it -> isWithin(entry, it))) {
                files.addAll(Files.isRegularFile(entry) ? List.of(entry) : filesIn(entry, elsewhere, depth - 1));
            }
        }
        return files;
    }

    private static boolean holdsDecisions(Path file, Charset codePage) throws IOException {
        return file.toString().matches("(?is).*\\.(csv|tsv|txt)")
                && Files.size(file) < LARGEST
                && CsvTable.read(
                                file,
                                "file",
                                codePage,
                                it -> it.has("student") && it.has("criterion", "due", "reason", "partner", "handed-in"))
                        .filter(table -> AdjustmentFiles.deciding(table, table.rows())
                                .findAny()
                                .isPresent())
                        .isPresent();
    }

    private static boolean isWithin(Path path, Path folder) {
        try {
            return path.toRealPath().startsWith(folder.toRealPath());
        } catch (IOException notThere) {
            return false;
        }
    }
}

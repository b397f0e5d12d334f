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
import java.util.function.Predicate;

/** Refuses decisions that lie in the output folder where no run would read them. They are known by what they hold. */
public final class MisplacedDecisions {
    private static final int DEEPEST = 4;
    private static final int LARGEST = 4 << 20;

    private MisplacedDecisions() {}

    public static void requireNone(Path out, Path input, StudentIds students, Charset codePage) throws IOException {
        List<Path> expected = new ArrayList<>(OutputPaths.staffsEntries(out));
        expected.addAll(List.of(input, out.resolve("students"), out.resolve(OutputPaths.GRADES)));
        OutputPaths.OPTIONAL_FILES.forEach(name -> expected.add(out.resolve(name)));
        // The output folder may itself lie in the input.
        List<Path> elsewhere = expected.stream()
                .map(MisplacedDecisions::realPath)
                .filter(place -> !realPath(out).startsWith(place))
                .toList();
        Map<Path, Set<String>> sourcesFor = new TreeMap<>();
        for (Path file : filesIn(out, elsewhere, DEEPEST)) {
            if (holdsDecisions(file, codePage)) {
                throw new BadInput(file + " looks like a file of decisions, but is not in "
                        + out.resolve(OutputPaths.ADJUSTMENTS) + ". Move it there, or out of " + out + ".");
            }
            Path place = out;
            for (Path name : out.relativize(file)) {
                if (file.toString().endsWith(".java") && students.isKnown(name.toString())) {
                    sourcesFor.computeIfAbsent(place, unused -> new TreeSet<>()).add(name.toString());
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
            if (!PreviousRun.isIn(entry) && elsewhere.stream().noneMatch(realPath(entry)::startsWith)) {
                files.addAll(Files.isRegularFile(entry) ? List.of(entry) : filesIn(entry, elsewhere, depth - 1));
            }
        }
        return files;
    }

    private static boolean holdsDecisions(Path file, Charset codePage) throws IOException {
        Predicate<CsvTable> isHeader =
                table -> table.has("student") && table.has("criterion", "due", "reason", "partner", "handed-in");
        return file.toString().matches("(?is).*\\.(csv|tsv|txt)")
                && Files.size(file) < LARGEST
                && CsvTable.read(file, "file", codePage, isHeader)
                        .filter(table ->
                                !AdjustmentFiles.deciding(table, table.rows()).isEmpty())
                        .isPresent();
    }

    private static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notThere) {
            return path;
        }
    }
}

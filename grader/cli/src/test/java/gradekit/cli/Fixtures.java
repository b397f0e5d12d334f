package gradekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.rubric.RubricFile;
import gradekit.cli.verify.Sample;
import gradekit.harness.protocol.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes the submissions and archives that tests grade. */
public final class Fixtures {

    public static final String PEG_JUMP = read(Run.HOME.resolve("solution/src/main/java/PegJump.java"));
    static final String QUEENS = read(Run.HOME.resolve("solution/src/main/java/Queens.java"));
    public static final List<Source> SOLUTION =
            List.of(new Source("PegJump.java", PEG_JUMP), new Source("Queens.java", QUEENS));
    public static final Path RUBRIC = Run.HOME.resolve("tests/rubric.toml");

    private Fixtures() {}

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path write(Path file, Object content) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes(content));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void student(Path folder, List<Source> sources) {
        sources.forEach(source -> write(folder.resolve(source.path()), source.text()));
    }

    /** Returns the solution with a statement at the start of display. */
    public static List<Source> inDisplay(String statement) {
        return inQueens(
                "public void display() {",
                "public void display() { try { " + statement
                        + " } catch (Exception e) { throw new IllegalStateException(e); }");
    }

    public static List<Source> inQueens(String old, String replacement) {
        assertThat(QUEENS).containsOnlyOnce(old);
        return List.of(SOLUTION.get(0), new Source("Queens.java", QUEENS.replace(old, replacement)));
    }

    public static List<Sample> samples(String group) throws IOException {
        return Sample.read(Run.SAMPLES.resolve(group + ".toml"), RubricFile.read(RUBRIC), SOLUTION);
    }

    /** Writes a class of distinct students: the right samples and the wrong ones, over and over. */
    static void largeClass(Path folder, int size) throws IOException {
        List<Sample> samples = Stream.concat(samples("right").stream(), samples("wrong").stream())
                .toList();
        for (int i = 0; i < size; i++) {
            for (Source source : samples.get(i % samples.size()).sources()) {
                write(folder.resolve("s" + i).resolve(source.path()), source.text() + "\n// student " + i + "\n");
            }
        }
    }

    /** Zips names and contents, which alternate. */
    static byte[] zip(Object... entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry((String) entries[i]));
                zip.write(bytes(entries[i + 1]));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Returns every file below a folder, with its text. */
    public static Map<String, String> contents(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            Map<String, String> contents = new TreeMap<>();
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(folder.relativize(file).toString(), new String(Files.readAllBytes(file), UTF_8));
            }
            return contents;
        }
    }

    private static byte[] bytes(Object content) {
        return content instanceof byte[] bytes ? bytes : content.toString().getBytes(UTF_8);
    }
}

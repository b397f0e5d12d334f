package gradekit.cli.benchmark;

import gradekit.cli.Fixtures;
import gradekit.cli.shipped.Shipped;
import gradekit.harness.compile.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes a class of distinct students, each with 100 to 200 lines. It is the same class on every run. */
final class InventedClass {
    private final Random random = new Random(1);
    private final List<Source> pegJumps = new ArrayList<>();
    private final List<Source> queens = new ArrayList<>();
    private final List<Source> mistakes = new ArrayList<>();

    private InventedClass() throws IOException {
        Fixtures.contents(Shipped.SAMPLES.resolve("styles")).forEach((path, text) -> {
            Source source = new Source(Path.of(path).getFileName().toString(), text);
            (isQueens(source) ? queens : pegJumps).add(source);
        });

        for (Shipped.Case wrong : Shipped.samples("wrong")) {
            mistakes.add(wrong.sources().get(0));
        }
        mistakes.removeIf(
                source -> !source.path().equals("Queens.java") && !source.path().equals("PegJump.java"));
    }

    /** Writes a folder for each student. A third have a mistake, and one in twenty does not compile. */
    static List<Path> write(Path folder, int size, boolean someRunAway) throws IOException {
        InventedClass source = new InventedClass();
        List<Path> students = new ArrayList<>();
        for (int number = 0; number < size; number++) {
            List<Source> work = source.work(number);
            Source first = work.get(0);
            String text = first.text();
            if (number % 20 == 7) {
                text = text.replaceFirst("(?m)(^\\s*return .*);", "$1");
            } else if (number % 20 == 13 && someRunAway) {
                text = text.replaceFirst(
                        "((maxJump|legal)\\(int[^)]*\\)\\s*\\{)", "$1 while (Math.E > 0 + Math.random()) { }");
            }
            students.add(folder.resolve("s" + (10_000 + number)));
            Fixtures.student(
                    students.get(number),
                    List.of(
                            marked(first.path(), text, number),
                            marked(work.get(1).path(), work.get(1).text(), number)));
        }
        return students;
    }

    private List<Source> work(int number) {
        while (true) {
            Source first = pick(number % 3 == 0 ? mistakes : random.nextBoolean() ? queens : pegJumps);
            Source second = pick(isQueens(first) ? pegJumps : queens);
            long lines = first.text().lines().count() + second.text().lines().count();
            if (lines >= 100 && lines <= 200) {
                return List.of(first, second);
            }
        }
    }

    // No two students have the same source, nor the same class file.
    private static Source marked(String path, String text, int number) {
        int end = text.lastIndexOf('}');
        return new Source(
                path, text.substring(0, end) + "static final int STUDENT = " + number + "; " + text.substring(end));
    }

    private Source pick(List<Source> sources) {
        return sources.get(random.nextInt(sources.size()));
    }

    private static boolean isQueens(Source source) {
        return source.path().equals("Queens.java");
    }
}

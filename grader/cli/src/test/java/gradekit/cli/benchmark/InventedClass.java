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

    /** In each kind of class, one student in twenty does not compile. */
    enum Kind {
        /** A third have a mistake. */
        USUAL,
        /** Two in five have a mistake in two criteria or more, which an edit may or may not fix. */
        WEAK
    }

    private InventedClass(Kind kind) throws IOException {
        Fixtures.contents(Shipped.SAMPLES.resolve("styles")).forEach((path, text) -> {
            Source source = new Source(Path.of(path).getFileName().toString(), text);
            (isQueens(source) ? queens : pegJumps).add(source);
        });

        for (Shipped.Case wrong : Shipped.samples("wrong")) {
            if (kind == Kind.USUAL
                    || wrong.sample().loses().stream()
                                    .filter(lost -> !lost.equals("queens.example"))
                                    .count()
                            > 1) {
                mistakes.add(wrong.sources().get(0));
            }
        }
        mistakes.removeIf(
                source -> !source.path().equals("Queens.java") && !source.path().equals("PegJump.java"));
    }

    /** Writes a folder for each student. */
    static List<Path> write(Path folder, int size, Kind kind) throws IOException {
        InventedClass source = new InventedClass(kind);
        List<Path> students = new ArrayList<>();
        for (int number = 0; number < size; number++) {
            List<Source> work = source.work(kind == Kind.USUAL ? number % 3 == 0 : number % 5 < 2);
            Source first = work.get(0);
            String text = first.text();
            if (number % 20 == 7) {
                text = text.replaceFirst("(?m)(^\\s*return .*);", "$1");
            }
            students.add(folder.resolve("s" + (10_000 + number)));
            Fixtures.student(
                    students.get(number),
                    List.of(marked(new Source(first.path(), text), number), marked(work.get(1), number)));
        }
        return students;
    }

    private List<Source> work(boolean mistaken) {
        while (true) {
            Source first = pick(mistaken ? mistakes : rightAnswers());
            Source second = pick(isQueens(first) ? pegJumps : queens);
            long lines = first.text().lines().count() + second.text().lines().count();
            if (lines >= 100 && lines <= 200) {
                return List.of(first, second);
            }
        }
    }

    /** Adds a constant, so that no two students have the same source, nor the same class file. */
    static Source marked(Source source, int number) {
        String text = source.text();
        int end = text.lastIndexOf('}');
        return new Source(
                source.path(),
                text.substring(0, end) + "static final int STUDENT = " + number + "; " + text.substring(end));
    }

    private List<Source> rightAnswers() {
        return random.nextBoolean() ? queens : pegJumps;
    }

    private Source pick(List<Source> sources) {
        return sources.get(random.nextInt(sources.size()));
    }

    private static boolean isQueens(Source source) {
        return source.path().equals("Queens.java");
    }
}

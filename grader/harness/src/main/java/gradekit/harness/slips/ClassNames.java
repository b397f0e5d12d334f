package gradekit.harness.slips;

import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Failure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds an exercise's class where it has another name, stands beside the untouched starter, or has no file ending. */
final class ClassNames {
    private static final int MOST_CLASSES = 4;
    private static final Pattern NO_WORK = Pattern.compile("\\b(package|import|throw new)\\b[^;]*;");

    private ClassNames() {}

    /** Returns the readings of a submission that has no such class, or only a stub of it. */
    static List<Draft> readings(String className, Draft handedIn, ExerciseCompiler builder) throws IOException {
        List<Source> written = handedIn.sources().stream()
                .filter(it -> !isStubOf(className, it))
                .toList();
        Draft draft = handedIn.withSources(written);
        List<Draft> readings = new ArrayList<>();
        for (Source file :
                written.stream().filter(it -> declares(className, it)).toList()) {
            String title = file.hasEnding()
                    ? "The answer is in another file than the starter's"
                    : "A file whose name does not end in .java";
            readings.add(draft.with(Slip.at(file.lineAt(0), Slip.Kind.NAME, title, "", null)));
        }
        if (readings.isEmpty()) {
            for (String other : builder.unclaimedClasses(written).stream()
                    .limit(MOST_CLASSES)
                    .toList()) {
                Failure why = Failure.of("The class", "is called " + other, "the handout calls it " + className);
                readings.add(draft.with(
                        SourceEdit.name("A class with another name").rename(written, other, className), why));
            }
        }
        return readings;
    }

    /** Takes a class out of the one that it was written in. Any other draft comes back as it is. */
    static Draft takenOut(String className, Draft draft) {
        for (Source file : draft.sources()) {
            List<Token> tokens = Token.allIn(file);
            int depth = 0;
            // For the outer class and for its current member, the token that it starts with.
            int[] starts = {0, 0};
            for (int i = 0; i + 1 < tokens.size(); i++) {
                Token token = tokens.get(i);
                if (depth == 1
                        && token.is("class", "interface", "enum", "record")
                        && tokens.get(i + 1).is(className)) {
                    return takenOut(draft, file, tokens, starts, i);
                }
                depth += token.nesting();
                if (token.is(";", "{", "}") && (depth == 0 || depth == 1)) {
                    starts[depth] = i + 1;
                }
            }
        }
        return draft;
    }

    // The class keeps its lines. The shorter of the outer class's two parts, before it and after it, moves across.
    private static Draft takenOut(Draft draft, Source file, List<Token> tokens, int[] starts, int keyword) {
        String name = tokens.get(keyword + 1).text();
        int outerStart = tokens.get(starts[0]).start();
        int start = tokens.get(starts[1]).start();
        int end = BraceFixes.endOfBlock(tokens, starts[1]);
        int outerEnd = BraceFixes.endOfBlock(tokens, starts[0]);
        Slip slip = Slip.at(
                file.lineAt(start),
                Slip.Kind.NAME,
                "A class inside another class",
                "It was graded as if it stood outside. Give " + name + " a file of its own.",
                null);
        SourceEdit edit = SourceEdit.name("")
                .recordedAs(slip)
                .replace(file, start, tokens.get(keyword).start(), "");
        boolean headMoves = start - outerStart < outerEnd - end;
        int from = headMoves ? outerStart : end;
        int to = headMoves ? start : outerEnd;
        String moved = " " + Token.withoutComments(file.text().substring(from, to)) + " ";
        Draft out = draft.with(edit.replace(file, from, to, "").insert(file, headMoves ? end : start, moved), null);
        Pattern qualified = Pattern.compile("(?<![\\w.])[A-Z]\\w*\\.(?=" + Pattern.quote(name) + "\\b)");
        return out.withSources(out.sources().stream()
                .map(it -> new Source(it.path(), qualified.matcher(it.text()).replaceAll("")))
                .toList());
    }

    /** Whether a file declares the class, and has no statement but the starter's throws. */
    static boolean isStubOf(String className, Source file) {
        return declares(className, file)
                && !NO_WORK.matcher(Token.withoutComments(file.text()))
                        .replaceAll("")
                        .contains(";");
    }

    static boolean declares(String className, Source file) {
        return Pattern.compile("(?i)\\b(class|interface|enum|record)\\s+" + Pattern.quote(className) + "\\b")
                .matcher(Token.withoutComments(file.text()))
                .find();
    }
}

package gradekit.harness.slips;

import gradekit.harness.compile.Source;
import gradekit.harness.compile.Token;
import gradekit.harness.outcome.Failure;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds an exercise's class where it has another name, stands beside the untouched starter, or has no file ending. */
final class ClassNames {
    private static final int MOST_CLASSES = 4;

    private ClassNames() {}

    static boolean isDeclared(String className, List<Source> files) {
        return files.stream().anyMatch(file -> Token.declaresType(file, className));
    }

    static boolean hasStub(String className, List<Source> files) {
        return files.stream().anyMatch(file -> isStubOf(className, file));
    }

    /** Returns the readings of a submission that has no such class, or only a stub of it. */
    static List<Draft> readings(String className, Draft handedIn, Judge judge) throws IOException {
        List<Source> written = handedIn.sources().stream()
                .filter(file -> !isStubOf(className, file))
                .toList();
        Draft draft = handedIn.withSources(written);
        if (isDeclared(className, written)) {
            return written.stream()
                    .filter(file -> Token.declaresType(file, className))
                    .map(file -> draft.recording(wrongFile(file)))
                    .toList();
        }
        SourceEdit edit = SourceEdit.nameSlip("A class with another name");
        return judge.compiler(draft.javaLevel()).classesThatCouldBe(className, judge.classes(), written).stream()
                .limit(MOST_CLASSES)
                .map(other -> draft.with(
                        edit.rename(written, other, className),
                        Failure.of("The class", "is called " + other, "the handout calls it " + className)))
                .toList();
    }

    /** Adds an empty class in place of a missing one that other files name, so that the rest of their code can run. */
    static Optional<Draft> withEmptyClass(String className, Draft draft) {
        for (Source file : draft.sources()) {
            List<Token> tokens = Token.allIn(file);
            if (tokens.stream().anyMatch(token -> token.is(className))) {
                // Its constructor is a stub, so that the class itself passes no check.
                String empty =
                        " class %1$s { %1$s() { throw new UnsupportedOperationException(); } }".formatted(className);
                SourceEdit edit = SourceEdit.nameSlip("A missing class, without which the others do not compile")
                        .after(tokens.get(tokens.size() - 1), empty);
                return Optional.of(draft.with(edit, Failure.of("The class " + className, "was not handed in", "")));
            }
        }
        return Optional.empty();
    }

    private static Slip wrongFile(Source file) {
        String title = file.hasEnding()
                ? "The answer is in another file than the starter's"
                : "A file whose name does not end in .java";
        return Slip.at(file.lineAt(0), Slip.Kind.NAME, title, "", null);
    }

    /** Takes a class out of the one that it was written in. Any other draft comes back as it is. */
    static Draft takenOut(String className, Draft draft) {
        for (Source file : draft.sources()) {
            int depth = 0;
            Token outerName = null;
            for (Token token : Token.allIn(file)) {
                depth += token.nesting();
                if (token.isTypeName() && depth == 0) {
                    outerName = token;
                } else if (token.isTypeName() && depth == 1 && token.is(className) && outerName != null) {
                    return takenOut(draft, token, outerName);
                }
            }
        }
        return draft;
    }

    // The class keeps its lines. The shorter of the outer class's two parts, before it and after it, moves across.
    private static Draft takenOut(Draft draft, Token name, Token outerName) {
        Source file = name.source();
        int outerStart = startOfDeclaration(outerName);
        int start = startOfDeclaration(name);
        int end = name.closingBrace().end();
        int outerEnd = outerName.closingBrace().end();
        boolean headMoves = start - outerStart < outerEnd - end;
        int from = headMoves ? outerStart : end;
        int to = headMoves ? start : outerEnd;
        String advice = "It was graded as if it stood outside. Give " + name.text() + " a file of its own.";
        SourceEdit edit = SourceEdit.of(
                        Slip.at(file.lineAt(start), Slip.Kind.NAME, "A class inside another class", advice, null))
                .replace(file, start, name.previous().start(), "")
                .replace(file, from, to, "")
                .insert(
                        file,
                        headMoves ? end : start,
                        " " + Token.withoutComments(file.text().substring(from, to)) + " ");
        Draft moved = draft.with(edit, null);
        Stream<Token> qualifiers = moved.sources().stream()
                .flatMap(source -> Token.allIn(source).stream())
                .filter(token -> token.is(outerName.text())
                        && token.next().is(".")
                        && token.next().next().is(name.text()));
        return moved.applying(SourceEdit.nameSlip("")
                .atEach(qualifiers, (drop, outer) -> drop.remove(outer).remove(outer.next())));
    }

    private static int startOfDeclaration(Token name) {
        return name.backwards()
                .takeWhile(token -> !token.is(";", "{", "}"))
                .mapToInt(Token::start)
                .min()
                .orElseThrow();
    }

    // Such a file declares the class, and has no statement but the starter's throws.
    private static boolean isStubOf(String className, Source file) {
        boolean doesNoWork = false;
        for (Token token : Token.allIn(file)) {
            if (token.is(";") && !doesNoWork) {
                return false;
            }
            doesNoWork = token.is("package", "import", "throw") || (doesNoWork && !token.is(";"));
        }
        return Token.declaresType(file, className);
    }
}

package gradekit.cli.similar;

import static java.util.stream.Collectors.joining;

import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.Student;
import gradekit.cli.similar.Lexer.Token;
import gradekit.harness.compile.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** An answer's files as one row of tokens. A set of tokens is a {@link BitSet} of their places in that row. */
final class TokenizedSubmission {
    /** The shape that stands after each file, and matches nothing. */
    static final int END = 0;
    // A file with fewer tokens of the student's own, such as an exception class, may be the same without any copying.
    private static final int FEWEST_TO_BE_THE_SAME = 20;

    final HandedInCode answer;
    final List<File> files = new ArrayList<>();
    final int[] shapes;
    /** Each token's line in its file. */
    final int[] lines;
    /** The places where a statement starts or a file ends. */
    final BitSet bounds = new BitSet();
    /** The tokens that are not the starter's. */
    final BitSet written = new BitSet();

    /**
     * One file, with the range of its tokens.
     *
     * @param fingerprint is equal for files that differ only in names and layout; empty if the file is too short to tell
     */
    record File(Source source, List<String> exercises, int from, int to, String fingerprint, List<Integer> badLines) {
        boolean isSameAs(File other) {
            return !fingerprint.isEmpty() && fingerprint.equals(other.fingerprint);
        }
    }

    TokenizedSubmission(HandedInCode answer, ExerciseFiles wanted, Starter starter) {
        this.answer = answer;
        List<Token> all = new ArrayList<>();
        wanted.select(answer.files().sources()).forEach((lexed, exercises) -> {
            List<Statement> statements = Statement.allIn(lexed.tokens());
            int from = all.size();
            for (Statement statement : statements) {
                bounds.set(all.size());
                all.addAll(statement.tokens());
            }
            bounds.set(all.size());
            List<Token> tokens = all.subList(from, all.size());
            BitSet given = starter.findIn(statements);
            IntStream.range(0, tokens.size()).forEach(i -> written.set(from + i, !given.get(i)));
            String fingerprint = tokens.size() - given.cardinality() < FEWEST_TO_BE_THE_SAME ? "" : fingerprint(tokens);
            files.add(new File(lexed.source(), exercises, from, all.size(), fingerprint, lexed.badLines()));
            all.add(new Token("", Lexer.Kind.FIXED, 0));
        });
        shapes = all.stream().mapToInt(Token::shape).toArray();
        lines = all.stream().mapToInt(Token::line).toArray();
    }

    Student owner() {
        return answer.owner();
    }

    String id() {
        return owner().id();
    }

    boolean inTheClass() {
        return answer.inTheClass();
    }

    List<String> exercises() {
        return files.stream()
                .flatMap(file -> file.exercises.stream())
                .distinct()
                .toList();
    }

    long[] windows() {
        return WindowIndex.windowsOf(shapes, WindowIndex.LENGTH);
    }

    File fileAt(int token) {
        return files.stream().filter(file -> token < file.to).findFirst().orElseThrow();
    }

    /** Returns the tokens that the student wrote for an exercise. */
    BitSet writtenFor(String exercise) {
        BitSet tokens = new BitSet();
        files.stream()
                .filter(file -> file.exercises.contains(exercise))
                .forEach(file -> tokens.set(file.from, file.to));
        tokens.and(written);
        return tokens;
    }

    private static String fingerprint(List<Token> tokens) {
        return Fingerprint.of(tokens.stream()
                .map(token -> token.kind() == Lexer.Kind.NAME ? "name" : token.text())
                .collect(joining(" ")));
    }
}

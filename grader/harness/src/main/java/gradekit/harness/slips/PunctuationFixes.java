package gradekit.harness.slips;

import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inserts, removes or swaps one symbol near a syntax error. */
final class PunctuationFixes {
    private static final String SYMBOL = "A missing or stray symbol";
    private static final String BRACKET = "A missing or stray bracket";
    private static final Map<String, List<String>> CONFUSED = Map.of(
            ",",
            List.of(";", "."),
            ";",
            List.of(","),
            ":",
            List.of(";", " {"),
            ".",
            List.of(","),
            ")",
            List.of("]", "}"),
            "]",
            List.of(")", "}"),
            "(",
            List.of("[", "{"),
            "[",
            List.of("(", "{"),
            "}",
            List.of(")"),
            "{",
            List.of("("));

    private PunctuationFixes() {}

    static List<SourceEdit> edits(CompileError error) {
        Source source = error.source();
        List<Token> tokens = Token.allIn(source);
        int at = Token.indexAt(tokens, error.position());
        // The compiler points at the token that surprised it, or just after the one before.
        List<Token> near = IntStream.of(at - 1, at, at - 2, at + 1)
                .filter(i -> i >= 0 && i < tokens.size())
                .mapToObj(tokens::get)
                .toList();
        List<Token> line = tokens.stream()
                .filter(it ->
                        it.end() > source.lineStart(error.position()) && it.start() < source.lineEnd(error.position()))
                .limit(60)
                .toList();
        boolean balanced = count(tokens, "(", "[") == count(tokens, ")", "]");
        List<SourceEdit> edits = new ArrayList<>();
        for (Token token : near) {
            boolean asked = error.is("expected")
                    && token.end() == error.position()
                    && Token.withoutComments(source.text().substring(token.end(), source.lineEnd(token.end())))
                            .isBlank();
            edits.add(SourceEdit.compile("A missing semicolon")
                    .ranked(
                            asked && !error.lineText().matches("\\s*(if|for|while|else|public|private|static)\\b.*")
                                    ? -1
                                    : 0)
                    .insert(source, token.end(), ";"));
        }
        near.forEach(it -> edits.add(
                SourceEdit.compile("A call without its round brackets").insert(source, it.end(), "()")));
        for (Token token :
                Stream.concat(near.stream(), line.stream()).distinct().toList()) {
            boolean close = near.contains(token);
            for (String symbol : close ? List.of(")", "(", "]", "[", ",", " +", ".") : List.of(")", "(", "]")) {
                if (!close && balanced) {
                    break;
                }
                edits.add(titled(symbol).insert(source, token.end(), symbol));
            }
            if (token.isSymbol() && (close || token.is("(", ")", "[", "]", ";"))) {
                edits.add(titled(token.text()).replace(source, token.start(), token.end(), ""));
                CONFUSED.getOrDefault(token.text(), List.of())
                        .forEach(other -> edits.add(titled(other).replace(source, token.start(), token.end(), other)));
            }
        }
        SourceEdit semicolons = SourceEdit.compile(SYMBOL);
        for (Token comma :
                line.stream().filter(it -> it.is(",") && line.get(0).is("for")).toList()) {
            semicolons = semicolons.replace(source, comma.start(), comma.end(), ";");
        }
        edits.add(semicolons);
        // After if (...); the compiler complains only when it comes to the else.
        for (int i = at - 1; i > 0 && i > at - 200 && tokens.get(at).is("else"); i--) {
            if (tokens.get(i).is(";")
                    && tokens.get(i - 1).is(")", "}")
                    && (tokens.get(i + 1).is("{", "else") || i > at - 20)) {
                edits.add(SourceEdit.compile(SYMBOL)
                        .replace(source, tokens.get(i).start(), tokens.get(i).end(), ""));
            }
        }
        return edits;
    }

    private static SourceEdit titled(String symbol) {
        return SourceEdit.compile("()[]{}".contains(symbol) ? BRACKET : SYMBOL);
    }

    private static long count(List<Token> tokens, String... texts) {
        return tokens.stream().filter(it -> it.is(texts)).count();
    }
}

package gradekit.cli.similar;

import gradekit.cli.similar.Lexer.Token;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The tokens up to the next brace or semicolon. The head of an if or a loop is a statement of its own, with or without a
 * brace after it.
 *
 * @param opensBody whether a brace follows it, as after the head of a class or a method
 */
record Statement(List<Token> tokens, boolean opensBody) {
    private static final Set<String> HEADS = Set.of("if", "for", "while", "switch", "catch");
    private static final Set<String> SEPARATORS = Set.of(";", "{", "}");

    /** Divides a file's tokens, and drops the braces and semicolons. */
    static List<Statement> allIn(List<Token> tokens) {
        List<Statement> all = new ArrayList<>();
        List<Token> current = new ArrayList<>();
        int depth = 0;
        for (Token token : tokens) {
            String text = token.text();
            if (!SEPARATORS.contains(text)) {
                current.add(token);
            }
            boolean inHead = !current.isEmpty() && HEADS.contains(current.get(0).text());
            depth += Boolean.compare(text.equals("("), text.equals(")"));
            boolean ends = inHead ? text.equals("{") || (text.equals(")") && depth == 0) : SEPARATORS.contains(text);
            if ((ends || text.equals("else")) && !current.isEmpty()) {
                all.add(new Statement(current, text.equals("{")));
                current = new ArrayList<>();
                depth = 0;
            }
        }
        if (!current.isEmpty()) {
            all.add(new Statement(current, false));
        }
        return all;
    }

    static int[] shapes(List<Statement> statements) {
        return statements.stream()
                .flatMap(statement -> statement.tokens.stream())
                .mapToInt(Token::shape)
                .toArray();
    }

    /** Returns its names, keywords and literals, each once, so that {@code n = (n + 1)} has those of {@code n += 1}. */
    List<String> words() {
        Set<String> words = new LinkedHashSet<>();
        for (Token token : tokens) {
            if (token.kind() != Lexer.Kind.FIXED
                    || Character.isLetterOrDigit(token.text().charAt(0))) {
                words.add(token.text());
            }
        }
        return List.copyOf(words);
    }
}

package gradekit.harness.compile;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A word, literal or symbol of Java. Unlike a syntax tree, tokens exist for code that does not parse. Before a file's
 * first token and after its last there are empty ones, so that any token can be asked for its neighbours.
 *
 * @param all the tokens of the whole file
 */
public record Token(Source source, List<MatchResult> all, int index) implements SourceRange {
    // Group 1 is a comment. A string that is never closed ends with its line.
    private static final Pattern COMMENT_OR_QUOTED = Pattern.compile(
            "(//[^\\n]*+|/\\*(?s:.*?)\\*/)|\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]|\\\\.)'");
    private static final Pattern TOKEN = Pattern.compile(
            COMMENT_OR_QUOTED + "|\\p{javaJavaIdentifierPart}++|[-+*/<>=!]=|&&|\\|\\||\\+\\+|--|->|\\S");

    public static List<Token> allIn(Source source) {
        List<MatchResult> all = TOKEN.matcher(source.text())
                .results()
                .filter(match -> match.start(1) < 0)
                .toList();
        return IntStream.range(0, all.size())
                .mapToObj(index -> new Token(source, all, index))
                .toList();
    }

    /** Returns the first token that ends after an error's position, or else the last one. The file must have one. */
    public static Token at(CompileError error) {
        List<Token> tokens = allIn(error.source());
        return tokens.stream()
                .filter(token -> token.end() > error.position())
                .findFirst()
                .orElse(tokens.get(tokens.size() - 1));
    }

    /** Returns the tokens of the line that has an error. */
    public static List<Token> inLineOf(CompileError error) {
        int from = error.source().lineStart(error.position());
        int to = error.source().lineEnd(error.position());
        return allIn(error.source()).stream()
                .filter(token -> token.end() > from && token.start() < to)
                .toList();
    }

    /** Whether a file declares a type of this name, in any letter case. */
    public static boolean declaresType(Source source, String name) {
        return allIn(source).stream()
                .anyMatch(token -> token.isTypeName() && token.text().equalsIgnoreCase(name));
    }

    /** Returns a text with blanks in place of its comments. */
    public static String withoutComments(String text) {
        return COMMENT_OR_QUOTED
                .matcher(text)
                .replaceAll(match -> match.start(1) < 0 ? "$0" : match.group().replaceAll("[^\n]", " "));
    }

    public boolean exists() {
        return index >= 0 && index < all.size();
    }

    public String text() {
        return exists() ? all.get(index).group() : "";
    }

    @Override
    public int start() {
        return exists() ? all.get(index).start() : source.text().length();
    }

    @Override
    public int end() {
        return exists() ? all.get(index).end() : source.text().length();
    }

    public Token previous() {
        return new Token(source, all, index - 1);
    }

    public Token next() {
        return new Token(source, all, index + 1);
    }

    /** Returns this token and those before it, the nearest first. */
    public Stream<Token> backwards() {
        return Stream.iterate(this, Token::exists, Token::previous);
    }

    /** Returns the curly brace that closes the first block from here on. It does not exist if the block stays open. */
    public Token closingBrace() {
        Token token = this;
        for (int depth = nesting(); token.exists() && !(depth == 0 && token.is("}")); depth += token.nesting()) {
            token = token.next();
        }
        return token;
    }

    /** Returns 1 for an opening curly brace, -1 for a closing one, and 0 for anything else. */
    public int nesting() {
        return Boolean.compare(is("{"), is("}"));
    }

    public boolean is(String... texts) {
        return List.of(texts).contains(text());
    }

    public boolean endsItsLine() {
        return !next().exists() || next().start() > source.lineEnd(start());
    }

    public boolean isWord() {
        return exists() && Character.isJavaIdentifierStart(text().charAt(0));
    }

    /** Whether this is the name in the declaration of a type. */
    public boolean isTypeName() {
        return previous().is("class", "interface", "enum", "record");
    }
}

package gradekit.harness.slips;

import static java.util.stream.Collectors.joining;

import gradekit.harness.compile.Source;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A word, literal or symbol of Java. Unlike a syntax tree, tokens exist for code that does not parse. */
record Token(String text, int start) {
    // Comments come first. A text that is never closed ends with its line.
    private static final Pattern TOKEN = Pattern.compile(
            "(//[^\\n]*+|/\\*(?s:.*?)\\*/)|\"\"\"(?s:.*?)\"\"\""
                    + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]|\\\\.)'|\\p{javaJavaIdentifierPart}++|[-+*/<>=!]=|&&|\\|\\||\\+\\+|--|->|\\S");

    static List<Token> allIn(Source source) {
        return TOKEN.matcher(source.text())
                .results()
                .filter(it -> it.group(1) == null)
                .map(it -> new Token(it.group(), it.start()))
                .toList();
    }

    /** Returns a text with blanks in place of its comments. */
    static String withoutComments(String text) {
        return TOKEN.matcher(text)
                .replaceAll(it -> it.group(1) == null
                        ? "$0"
                        : it.group()
                                .chars()
                                .mapToObj(c -> c == '\n' ? "\n" : " ")
                                .collect(joining()));
    }

    /** Returns the index of the first token that ends after a position, or else of the last one. */
    static int indexAt(List<Token> tokens, int position) {
        return IntStream.range(0, tokens.size())
                .filter(i -> tokens.get(i).end() > position)
                .findFirst()
                .orElse(tokens.size() - 1);
    }

    int end() {
        return start + text.length();
    }

    boolean is(String... texts) {
        return List.of(texts).contains(text);
    }

    /** Returns 1 for an opening curly brace, -1 for a closing one, and 0 for anything else. */
    int nesting() {
        return Boolean.compare(is("{"), is("}"));
    }

    boolean isWord() {
        return Character.isJavaIdentifierStart(text.charAt(0));
    }

    boolean isSymbol() {
        return !Character.isJavaIdentifierPart(text.charAt(0)) && text.charAt(0) != '"' && text.length() <= 2;
    }
}

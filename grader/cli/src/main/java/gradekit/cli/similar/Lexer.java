package gradekit.cli.similar;

import gradekit.harness.compile.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;

/**
 * Splits Java into tokens, without comments, imports, annotations and the modifiers that an editor may add. Unlike the
 * compiler's lexer, it reads on after a stray character, since code that does not compile may be a copy too.
 */
final class Lexer {
    private static final Pattern TOKEN =
            Pattern.compile("(?<skip>[\\s\\p{javaIdentifierIgnorable}]++|//[^\\n]*+|/\\*(?s:.*?)\\*/"
                    + "|(?:import|package)\\s[\\w\\s.*]{1,200}+;|@[A-Z]\\w*+(?:\\([^()\\n]*+\\))?|this\\s*+\\.)"
                    + "|(?<text>\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.\\w*+)')"
                    + "|(?<stray>[^\\p{javaJavaIdentifierPart}\\p{Punct}]|[#`\\\\\"'])"
                    + "|\\d[\\w.]*+|\\p{javaJavaIdentifierPart}++|[-+*/%<>=!]=|&&|\\|\\||\\+\\+|--|->|.");
    // Java reads a Unicode escape even in a comment, unless its backslash is itself escaped.
    private static final Pattern ESCAPE = Pattern.compile("\\\\\\\\|\\\\u++(\\p{XDigit}{4})?");
    private static final Set<String> STYLE = Set.of("final", "public", "private", "protected", "static");
    private static final Set<String> DECLARES_A_TYPE = Set.of("class", "interface", "enum", "record");

    enum Kind {
        NAME,
        /** A string or a character. */
        TEXT,
        /** A keyword, a number or a symbol. */
        FIXED
    }

    record Token(String text, Kind kind, int line) {
        /** Returns a number that is the same for all names, and for all strings. */
        int shape() {
            return (kind == Kind.FIXED ? text : kind.name()).hashCode();
        }
    }

    /** A file's tokens, the types that it declares, and the numbers of its lines that hold something that is not Java. */
    record LexedFile(Source source, List<Token> tokens, List<String> types, List<Integer> badLines) {}

    private Lexer() {}

    static LexedFile read(Source source) {
        List<Token> tokens = new ArrayList<>();
        List<Integer> badLines = new ArrayList<>();
        Matcher match = TOKEN.matcher(withoutOpenComments(unescaped(source.text(), badLines)));
        String ownClass = "";
        int line = 1;
        while (match.find()) {
            String found = match.group();
            if (match.start("stray") >= 0) {
                badLines.add(line);
            } else if (match.start("text") >= 0) {
                tokens.add(new Token(found, Kind.TEXT, line));
            } else if (found.equals(".") && endsWith(tokens, ownClass)) {
                // An editor may put the class's name before its static members.
                tokens.remove(tokens.size() - 1);
            } else if (match.start("skip") < 0 && !STYLE.contains(found)) {
                ownClass = ownClass.isEmpty() && endsWith(tokens, "class") ? found : ownClass;
                tokens.add(new Token(found, isName(found) ? Kind.NAME : Kind.FIXED, line));
            }
            line += StringUtils.countMatches(found, '\n');
        }
        return new LexedFile(
                source,
                tokens,
                declaredTypes(tokens),
                badLines.stream().distinct().sorted().toList());
    }

    private static List<String> declaredTypes(List<Token> tokens) {
        return IntStream.range(1, tokens.size())
                .filter(i -> DECLARES_A_TYPE.contains(tokens.get(i - 1).text) && tokens.get(i).kind == Kind.NAME)
                .mapToObj(i -> tokens.get(i).text)
                .toList();
    }

    private static boolean endsWith(List<Token> tokens, String text) {
        return !tokens.isEmpty() && tokens.get(tokens.size() - 1).text.equals(text);
    }

    // A comment that is never closed would hide the rest of the file, so its start becomes a stray character.
    private static String withoutOpenComments(String text) {
        int end = text.lastIndexOf("*/") + 1;
        return text.substring(0, end) + text.substring(end).replace("/*", "#");
    }

    private static boolean isName(String word) {
        return Character.isJavaIdentifierStart(word.codePointAt(0)) && !SourceVersion.isKeyword(word);
    }

    // Only the escapes of letters are decoded, because an escaped line break would change the line numbers.
    private static String unescaped(String source, List<Integer> badLines) {
        if (!source.contains("\\u")) {
            return source;
        }
        String[] lines = source.split("\n", -1);
        for (int i = 0; i < lines.length; i++) {
            int number = i + 1;
            lines[i] = ESCAPE.matcher(lines[i]).replaceAll(escape -> {
                if (escape.group(1) == null && escape.group().endsWith("u")) {
                    badLines.add(number);
                }
                int letter = escape.group(1) == null ? 0 : Integer.parseInt(escape.group(1), 16);
                return Character.isLetter(letter) ? Character.toString(letter) : "$0";
            });
        }
        return String.join("\n", lines);
    }
}

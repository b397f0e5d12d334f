package gradekit.harness.slips;

import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Adds or removes curly braces. The indentation usually shows what was meant, and the compiler's errors do not. */
final class BraceFixes {
    private static final SourceEdit BLANK = SourceEdit.compile("A missing or stray curly brace");
    private static final int MOST_LINES_BACK = 25;

    private BraceFixes() {}

    static List<SourceEdit> edits(CompileError error) {
        Source source = error.source();
        List<Token> tokens = Token.allIn(source);
        int unclosed = tokens.stream().mapToInt(Token::nesting).sum();
        List<SourceEdit.Replacement> indented = byIndentation(source, tokens).replacements();
        // Uneven indentation suggests more braces than are missing, so the first few come first.
        List<SourceEdit> edits =
                new ArrayList<>(List.of(BLANK.and(indented.subList(0, Math.min(indented.size(), Math.abs(unclosed))))));
        if (unclosed == 0) {
            nestedMethod(error, tokens).ifPresent(edits::add);
        }
        if (unclosed > 0) {
            edits.add(BLANK.insert(source, tokens.get(tokens.size() - 1).end(), " }".repeat(unclosed)));
        }
        // Without a usable indentation, each line before the error is tried.
        for (int i = Token.indexAt(tokens, error.position());
                i >= 0 && edits.size() < MOST_LINES_BACK && unclosed != 0;
                i--) {
            Token token = tokens.get(i);
            boolean endsLine = i + 1 == tokens.size() || tokens.get(i + 1).start() > source.lineEnd(token.start());
            if (unclosed > 0 && endsLine && token.is(";", "}")) {
                edits.add(BLANK.insert(source, token.end(), " }"));
            } else if (unclosed < 0 && token.is("}")) {
                edits.add(BLANK.replace(source, token.start(), token.end(), ""));
            } else if (unclosed < 0 && endsLine && (token.is(")") || token.isWord())) {
                edits.add(BLANK.insert(source, token.end(), " {"));
            }
        }
        edits.add(BLANK.and(indented));
        return edits;
    }

    /** Whether a stray } leaves members outside their class. From Java 25 on, such a file may still compile. */
    static boolean endsAClassEarly(Source source) {
        int depth = 0;
        List<Token> tokens = Token.allIn(source);
        for (int i = 2; i < tokens.size(); i++) {
            depth += tokens.get(i).nesting();
            if (depth == 0 && tokens.get(i).is("(") && !tokens.get(i - 2).is("@", "record")) {
                return true;
            }
        }
        return false;
    }

    // The rest of the outer method moves up, and that method ends before the inner one starts.
    private static Optional<SourceEdit> nestedMethod(CompileError error, List<Token> tokens) {
        Source source = error.source();
        int header = source.lineStart(error.position());
        return methodAround(tokens, error.position())
                .filter(it -> error.lineText().matches("\\s*([\\w<>\\[\\]]+\\s+)+\\w+\\s*\\([^;=]*"))
                .map(outer -> {
                    int to = tokens.get(outer[1]).end();
                    int from = Math.min(to, endOfBlock(tokens, Token.indexAt(tokens, header)));
                    String rest = StringUtils.normalizeSpace(
                            Token.withoutComments(source.text().substring(from, to)));
                    return SourceEdit.compile("A method inside another method")
                            .insert(source, header, rest + " ")
                            .replace(source, from, to, "");
                });
    }

    /** Returns the position after the } that closes the first block from this token on; or the end of the file. */
    static int endOfBlock(List<Token> tokens, int from) {
        int depth = 0;
        for (Token token : tokens.subList(from, tokens.size())) {
            depth += token.nesting();
            if (depth == 0 && token.is("}")) {
                return token.end();
            }
        }
        return tokens.get(tokens.size() - 1).end();
    }

    /** Returns the braces of the method around a position, as indices into the tokens. */
    static Optional<int[]> methodAround(List<Token> tokens, int position) {
        Deque<Integer> open = new ArrayDeque<>();
        int[] outermost = null;
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).is("{")) {
                open.push(i);
            } else if (tokens.get(i).is("}") && !open.isEmpty()) {
                int first = open.pop();
                boolean afterHeader = first > 2
                        && (tokens.get(first - 1).is(")")
                                || tokens.get(first - 2).is("throws"));
                if (afterHeader
                        && !open.isEmpty()
                        && tokens.get(first).start() < position
                        && position <= tokens.get(i).start()) {
                    outermost = new int[] {first, i};
                }
            }
        }
        return Optional.ofNullable(outermost);
    }

    // Each } should stand as far in as the statement that opened its block, and nothing inside may stand further out.
    private static SourceEdit byIndentation(Source source, List<Token> tokens) {
        SourceEdit edit = BLANK;
        Deque<Integer> open = new ArrayDeque<>();
        Map<Integer, Token> lastHeaderAt = new HashMap<>();
        int statementIndent = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            int indent = source.text()
                    .substring(source.lineStart(token.start()), token.start())
                    .replace("\t", "    ")
                    .length();
            if (i > 0 && tokens.get(i - 1).end() <= source.lineStart(token.start())) {
                Token previous = tokens.get(i - 1);
                if (indent > statementIndent && (previous.is(")") || previous.isWord())) {
                    lastHeaderAt.put(statementIndent, previous);
                }
                while (!open.isEmpty()
                        && !token.is("case", "default")
                        && indent < open.peek() + (token.is("}") ? 0 : 1)) {
                    edit = edit.insert(source, previous.end(), " }");
                    open.pop();
                }
                if (token.is("}") && (open.isEmpty() || indent > open.peek())) {
                    Token header = lastHeaderAt.remove(indent);
                    edit = header == null
                            ? edit.replace(source, token.start(), token.end(), "")
                            : edit.insert(source, header.end(), " {");
                    statementIndent = indent;
                    continue;
                }
                statementIndent =
                        previous.is(";", "{", "}", ")") && !token.is("&&", "||", "+", ".") ? indent : statementIndent;
            }
            if (token.is("{")) {
                open.push(statementIndent);
                lastHeaderAt.remove(statementIndent);
            } else if (token.is("}")) {
                open.poll();
            }
        }
        return open.isEmpty()
                ? edit
                : edit.insert(source, tokens.get(tokens.size() - 1).end(), " }".repeat(open.size()));
    }
}

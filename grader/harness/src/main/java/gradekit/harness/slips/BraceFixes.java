package gradekit.harness.slips;

import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.Token;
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
    private static final SourceEdit BRACE = SourceEdit.compileSlip("A missing or stray curly brace");
    private static final int MOST_EDITS = 25;

    private BraceFixes() {}

    static List<SourceEdit> edits(CompileError error) {
        List<Token> tokens = Token.allIn(error.source());
        int unclosed = tokens.stream().mapToInt(Token::nesting).sum();
        List<SourceEdit> byIndentation = byIndentation(tokens);
        List<SourceEdit> edits = new ArrayList<>();
        // Uneven indentation suggests more braces than are missing, so the first few come first.
        edits.add(BRACE.withAll(byIndentation.stream().limit(Math.abs(unclosed)).toList()));
        if (unclosed == 0) {
            nestedMethod(error).ifPresent(edits::add);
        } else if (unclosed > 0) {
            edits.add(BRACE.after(tokens.get(tokens.size() - 1), " }".repeat(unclosed)));
        }
        // Without a usable indentation, each line before the error is tried.
        for (Token token = Token.at(error); token.exists() && edits.size() < MOST_EDITS; token = token.previous()) {
            if (unclosed > 0 && token.is(";", "}") && token.endsItsLine()) {
                edits.add(BRACE.after(token, " }"));
            } else if (unclosed < 0 && token.is("}")) {
                edits.add(BRACE.remove(token));
            } else if (unclosed < 0 && mayEndAHeader(token) && token.endsItsLine()) {
                edits.add(BRACE.after(token, " {"));
            }
        }
        edits.add(BRACE.withAll(byIndentation));
        return edits;
    }

    /** Whether a stray } leaves members outside their class. From Java 25 on, such a file may still compile. */
    static boolean endsAClassEarly(Source source) {
        int depth = 0;
        for (Token token : Token.allIn(source)) {
            depth += token.nesting();
            if (depth == 0 && token.is("(") && !token.previous().previous().is("@", "record")) {
                return true;
            }
        }
        return false;
    }

    /** Returns the brace that opens the outermost method around an error. */
    static Optional<Token> methodAround(CompileError error) {
        int depth = 0;
        for (Token token : Token.allIn(error.source())) {
            boolean followsAHeader =
                    token.previous().is(")") || token.previous().previous().is("throws");
            if (depth > 0 && token.is("{") && followsAHeader && token.start() < error.position()) {
                Token close = token.closingBrace();
                if (close.exists() && error.position() <= close.start()) {
                    return Optional.of(token);
                }
            }
            depth = Math.max(0, depth + token.nesting());
        }
        return Optional.empty();
    }

    // The rest of the outer method moves up, so that this method ends before the inner one starts.
    private static Optional<SourceEdit> nestedMethod(CompileError error) {
        List<Token> line = Token.inLineOf(error);
        boolean isHeader = line.stream().noneMatch(token -> token.is(";", "="))
                && line.stream().dropWhile(token -> !token.is("(")).limit(1).anyMatch(BraceFixes::followsATypeAndAName);
        return methodAround(error).filter(outer -> isHeader).map(outer -> {
            Source source = error.source();
            int to = outer.closingBrace().end();
            int from = Math.min(to, line.get(0).closingBrace().end());
            String rest = StringUtils.normalizeSpace(
                    Token.withoutComments(source.text().substring(from, to)));
            return SourceEdit.compileSlip("A method inside another method")
                    .insert(source, source.lineStart(error.position()), rest + " ")
                    .replace(source, from, to, "");
        });
    }

    private static boolean followsATypeAndAName(Token bracket) {
        Token type = bracket.previous().previous();
        return bracket.previous().isWord() && (type.isWord() || type.is("]", ">"));
    }

    private static boolean mayEndAHeader(Token token) {
        return token.is(")") || token.isWord();
    }

    // Each } should stand as far in as the statement that opened its block, and nothing inside may stand further out.
    private static List<SourceEdit> byIndentation(List<Token> tokens) {
        List<SourceEdit> edits = new ArrayList<>();
        Deque<Integer> openBlocks = new ArrayDeque<>();
        // For each indentation, the end of the last header that has an indented line but no { after it.
        Map<Integer, Token> headers = new HashMap<>();
        int statementIndent = 0;
        for (Token token : tokens) {
            Token previous = token.previous();
            int lineStart = token.source().lineStart(token.start());
            if (previous.exists() && previous.end() <= lineStart) {
                int indent = token.source()
                        .text()
                        .substring(lineStart, token.start())
                        .replace("\t", "    ")
                        .length();
                if (indent > statementIndent && mayEndAHeader(previous)) {
                    headers.put(statementIndent, previous);
                }
                while (!openBlocks.isEmpty()
                        && !token.is("case", "default")
                        && indent < openBlocks.peek() + (token.is("}") ? 0 : 1)) {
                    edits.add(BRACE.after(previous, " }"));
                    openBlocks.pop();
                }
                if (token.is("}") && (openBlocks.isEmpty() || indent > openBlocks.peek())) {
                    Token header = headers.remove(indent);
                    edits.add(header == null ? BRACE.remove(token) : BRACE.after(header, " {"));
                    statementIndent = indent;
                    continue;
                }
                if (previous.is(";", "{", "}", ")") && !token.is("&&", "||", "+", ".")) {
                    statementIndent = indent;
                }
            }
            if (token.is("{")) {
                openBlocks.push(statementIndent);
                headers.remove(statementIndent);
            } else if (token.is("}")) {
                openBlocks.poll();
            }
        }
        if (!openBlocks.isEmpty()) {
            edits.add(BRACE.after(tokens.get(tokens.size() - 1), " }".repeat(openBlocks.size())));
        }
        return edits;
    }
}

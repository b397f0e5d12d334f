package gradekit.harness.slips;

import static gradekit.harness.slips.SourceEdit.compileSlip;

import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Inserts, removes or swaps one symbol near a syntax error. */
final class PunctuationFixes {
    static final SourceEdit SYMBOL = compileSlip("A missing or stray symbol");
    static final SourceEdit CALL_BRACKETS = compileSlip("A call without its round brackets");
    private static final SourceEdit BRACKET = compileSlip("A missing or stray bracket");
    private static final int MOST_TOKENS_OF_A_LINE = 60;

    private PunctuationFixes() {}

    static List<SourceEdit> edits(CompileError error) {
        Token at = Token.at(error);
        // The compiler points at the token that surprised it, or just after the one before.
        List<Token> near = Stream.of(at.previous(), at, at.previous().previous(), at.next())
                .filter(Token::exists)
                .toList();
        List<Token> line =
                Token.inLineOf(error).stream().limit(MOST_TOKENS_OF_A_LINE).toList();
        List<SourceEdit> edits = new ArrayList<>();
        near.forEach(token -> edits.add(semicolonAfter(token, error, line)));
        // The next line may read as the rest of an unfinished one, so that the compiler complains only there.
        line.stream()
                .limit(1)
                .map(Token::previous)
                .filter(Token::exists)
                .forEach(end -> edits.add(semicolonAfter(end, error, line)));
        near.forEach(token -> edits.add(CALL_BRACKETS.after(token, "()")));
        for (Token token : near) {
            edits.addAll(changes(token, List.of(")", "(", "]", "[", ",", " +", "."), isSymbol(token)));
        }
        List<Token> all = Token.allIn(error.source());
        boolean balanced = count(all, "(", "[") == count(all, ")", "]");
        for (Token token : line) {
            edits.addAll(
                    changes(token, balanced ? List.of() : List.of(")", "(", "]"), token.is("(", ")", "[", "]", ";")));
        }
        Stream<Token> commasOfAFor =
                line.stream().filter(token -> token.is(",") && line.get(0).is("for"));
        edits.add(SYMBOL.atEach(commasOfAFor, (edit, comma) -> edit.replace(comma, ";")));
        if (at.is("else")) {
            semicolonsThatEndAnIf(at).map(SYMBOL::remove).forEach(edits::add);
        }
        return edits;
    }

    // Where the compiler expects something at the end of a line that is no header, it is nearly always a semicolon.
    private static SourceEdit semicolonAfter(Token token, CompileError error, List<Token> line) {
        boolean isHeader = line.stream()
                .limit(1)
                .anyMatch(first -> first.is("if", "for", "while", "else", "public", "private", "static"));
        boolean isSure = error.is("expected") && token.end() == error.position() && token.endsItsLine() && !isHeader;
        return compileSlip("A missing semicolon")
                .ranked(isSure ? SourceEdit.SURE : 0)
                .after(token, ";");
    }

    /** Returns the edits that put one of some symbols after a token, and if asked, those that remove or swap it. */
    private static List<SourceEdit> changes(Token token, List<String> toInsert, boolean mayBeWrong) {
        List<SourceEdit> edits = new ArrayList<>();
        toInsert.forEach(symbol -> edits.add(titled(symbol).after(token, symbol)));
        if (mayBeWrong) {
            edits.add(titled(token.text()).remove(token));
            confusedWith(token.text()).forEach(other -> edits.add(titled(other).replace(token, other)));
        }
        return edits;
    }

    private static List<String> confusedWith(String symbol) {
        return switch (symbol) {
            case "," -> List.of(";", ".");
            case ";", "." -> List.of(",");
            case ":" -> List.of(";", " {");
            case ")" -> List.of("]", "}");
            case "]" -> List.of(")", "}");
            case "(" -> List.of("[", "{");
            case "[" -> List.of("(", "{");
            case "}" -> List.of(")");
            case "{" -> List.of("(");
            default -> List.of();
        };
    }

    // After if (...); the compiler complains only when it comes to the else.
    private static Stream<Token> semicolonsThatEndAnIf(Token elseWord) {
        return elseWord.backwards()
                .limit(200)
                .filter(token -> token.is(";") && token.previous().is(")", "}"))
                .filter(token -> token.next().is("{", "else") || elseWord.index() - token.index() < 20);
    }

    private static boolean isSymbol(Token token) {
        char first = token.text().charAt(0);
        return !Character.isJavaIdentifierPart(first)
                && first != '"'
                && token.text().length() <= 2;
    }

    private static SourceEdit titled(String symbol) {
        return "()[]{}".contains(symbol) ? BRACKET : SYMBOL;
    }

    private static long count(List<Token> tokens, String... texts) {
        return tokens.stream().filter(token -> token.is(texts)).count();
    }
}

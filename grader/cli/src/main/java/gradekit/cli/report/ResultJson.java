package gradekit.cli.report;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gradekit.cli.score.CheckResult;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.SlipCost;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.Stream;

/** Writes {@code result.json}. The format is spelled out here, so that no rename elsewhere can change it. */
final class ResultJson {

    private static final int FORMAT = 1;
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();

    private ResultJson() {}

    static String render(Grade grade) throws IOException {
        ObjectNode root = JSON.createObjectNode().put("format", FORMAT);
        root.putObject("student")
                .put("id", grade.student().id())
                .put("name", grade.student().name());
        root.put("status", grade.status().toString())
                .put("score", grade.score().map(Points::tidy).orElse(null));
        points(root, grade.earned(), grade.undecided(), grade.max());
        ArrayNode criteria = root.putArray("criteria");
        for (CriterionScore criterion : grade.criteria()) {
            ObjectNode node = criteria.addObject().put("id", criterion.id()).put("title", criterion.title());
            points(node, criterion.earned(), criterion.undecided(), criterion.max());
            ArrayNode checks = node.putArray("checks");
            criterion.checks().forEach(check -> check(checks.addObject(), check));
        }
        ArrayNode slips = root.putArray("slips");
        for (SlipCost slip : grade.slips()) {
            slips.addObject()
                    .put("exercise", slip.exercise())
                    .put("kind", slip.slip().kind().name().toLowerCase(Locale.ROOT))
                    .put("file", slip.line().map(SourceLine::file).orElse(null))
                    .put("line", slip.line().map(SourceLine::number).orElse(null))
                    .put("cost", Points.tidy(slip.cost()));
        }
        ArrayNode mistakes = root.putArray("mistakes");
        for (Mistake mistake : grade.mistakes()) {
            mistakes.addObject()
                    .put("id", mistake.id())
                    .put("title", mistake.title())
                    .put("explanation", mistake.explanation());
        }
        grade.decisions().lines().forEach(root.putArray("adjustments")::add);
        ArrayNode files = root.putArray("files");
        grade.files()
                .forEach(file -> files.addObject().put("path", file.path()).put("fingerprint", file.fingerprint()));
        ArrayNode notes = root.putArray("notes");
        Stream.concat(Stream.of(grade.refusal()), grade.notes().stream())
                .filter(note -> !note.isEmpty())
                .forEach(notes::add);
        return text(root);
    }

    static String text(ObjectNode root) throws IOException {
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(root) + "\n";
    }

    private static void points(ObjectNode node, BigDecimal earned, BigDecimal undecided, BigDecimal max) {
        node.put("earned", Points.tidy(earned))
                .put("undecided", Points.tidy(undecided))
                .put("max", Points.tidy(max));
    }

    private static void check(ObjectNode node, CheckResult check) {
        Outcome outcome = check.outcome();
        String verdict = outcome.verdict().name().toLowerCase(Locale.ROOT).replace('_', '-');
        node.put("title", check.title()).put("verdict", verdict);
        Failure failure = outcome.failure();
        if (failure != null) {
            node.put("credit", outcome.credit().part() + "/" + outcome.credit().whole());
            node.put("call", failure.call()).put("actual", failure.actual()).put("expected", failure.expected());
            SourceLine line = failure.line();
            if (line != null) {
                node.put("file", line.file()).put("line", line.number());
            }
        }
    }
}

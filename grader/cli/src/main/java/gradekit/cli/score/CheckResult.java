package gradekit.cli.score;

import gradekit.harness.outcome.Outcome;

/** One check, with how it ended. */
public record CheckResult(String title, Outcome outcome) {}

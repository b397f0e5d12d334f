package gradekit.cli.result;

import gradekit.harness.outcome.Outcome;

/** One check, with how it ended. */
public record CheckResult(String title, Outcome outcome) {}

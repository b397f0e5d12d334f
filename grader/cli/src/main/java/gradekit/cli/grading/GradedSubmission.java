package gradekit.cli.grading;

import gradekit.cli.score.Decision;
import gradekit.cli.score.DecisionBasis;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.score.Summary;
import java.util.List;
import java.util.Map;

/**
 * One submission's result.
 *
 * @param team its student, and the partners who get the same grade
 * @param files those that count, with staff's replacements
 * @param ages each of the student's decisions, with its age
 * @param bases what each decision was first applied to, by its identity
 */
public record GradedSubmission(
        Grade grade,
        Summary summary,
        List<Student> team,
        SubmittedFiles files,
        Map<Decision, DecisionBasis.Age> ages,
        Map<String, DecisionBasis> bases) {}

package gradekit.harness.outcome;

import java.util.List;

/**
 * A known mistake that explains every answer observed.
 *
 * @param id the same for every student who made it
 * @param title what to call it in front of a class
 * @param explanation what to tell this student
 * @param criteria the criteria whose lost points it accounts for
 */
public record Mistake(String id, String title, String explanation, List<String> criteria) {}

package gradekit.harness.worker;

/** One test method of the suite. Its criterion is empty if it has none. */
public record Check(String id, String title, String criterion) {}

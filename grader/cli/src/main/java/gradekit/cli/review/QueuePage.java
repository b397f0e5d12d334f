package gradekit.cli.review;

/** What the first page shows. */
public record QueuePage(Frame frame, String title, String tally, ReviewQueue queue) {}

package gradekit.cli.review;

/** The pages. Each has its name in lower case as its address. */
enum View {
    QUEUE,
    STUDENT,
    COMMENTS,
    HISTORY
}

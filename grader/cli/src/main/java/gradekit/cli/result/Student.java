package gradekit.cli.result;

/** Whose work it is. The id is unique in a class, and safe as a folder's name. */
public record Student(String id, String name) {}

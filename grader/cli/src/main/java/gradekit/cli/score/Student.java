package gradekit.cli.score;

/** Whose work it is. The id is unique in a class, and safe as a folder's name. */
public record Student(String id, String name) {
    /** Returns the name, with the id if that differs. */
    public String label() {
        return name.equals(id) ? id : name + " (" + id + ")";
    }
}

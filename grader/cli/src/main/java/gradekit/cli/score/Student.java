package gradekit.cli.score;

import java.util.regex.Pattern;

/** Whose work it is. The id is unique in a class, and safe as a folder's name. */
public record Student(String id, String name) {
    /** Returns the id without the number that tells it from another entry's, as {@code lee-2} is told from {@code Lee}. */
    public String idAsHandedIn() {
        return id.matches(Pattern.quote(name) + "-\\d+") ? name : id;
    }

    /** Returns the name, with the id if that differs. */
    public String label() {
        return name.equals(id) ? id : name + " (" + id + ")";
    }
}

package gradekit.cli.result;

/** Where a class's files, or a gradebook, came from. */
public enum Origin {
    PLAIN("a class folder"),
    REPOSITORIES("a folder of repositories"),
    CANVAS("a Canvas download"),
    MOODLE("a Moodle download"),
    BLACKBOARD("a Blackboard download"),
    BRIGHTSPACE("a Brightspace download");

    private final String words;

    Origin(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}

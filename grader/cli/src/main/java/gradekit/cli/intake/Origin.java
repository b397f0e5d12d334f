package gradekit.cli.intake;

/** The kind of thing that was given to grade. */
public interface Origin {
    /** Names it, as in "Found a class folder". */
    String description();

    /** What comes from no LMS. */
    enum Local implements Origin {
        SINGLE("one submission"),
        FOLDER("a class folder"),
        REPOSITORIES("a folder of repositories");

        private final String description;

        Local(String description) {
            this.description = description;
        }

        @Override
        public String description() {
            return description;
        }
    }
}

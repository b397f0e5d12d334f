package gradekit.cli.command;

import gradekit.cli.input.BadInput;
import java.nio.file.Path;

/**
 * Where the kit is.
 *
 * @param home holds {@code tests/rubric.toml}
 * @param lib holds the jars
 */
record Kit(Path home, Path lib) {

    static Kit locate() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new BadInput(
                    "This Java has no compiler. Install a JDK, version 17 or newer, and set JAVA_HOME to it.");
        }
        Path home = Path.of(System.getProperty("gradekit.home", "."));
        return new Kit(
                home,
                Path.of(System.getProperty("gradekit.lib", home.resolve("lib").toString())));
    }

    Path rubric() {
        return home.resolve("tests").resolve("rubric.toml");
    }
}

package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import com.tngtech.archunit.library.GeneralCodingRules;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {

    private static final JavaClasses GRADER =
            new ClassFileImporter().importJars(jar("gradekit-cli"), jar("gradekit-harness"));

    private static JavaClasses suite;

    @BeforeAll
    static void compileTheSuite(@TempDir Path classes) {
        Kits.SHIPPED.suite().forEach((path, bytes) -> Fixtures.write(classes.resolve(path), bytes));
        suite = new ClassFileImporter().importPath(classes);
    }

    @Test
    void noPackagesFormACycle() {
        SlicesRuleDefinition.slices()
                .matching("gradekit.(**)")
                .should()
                .beFreeOfCycles()
                .check(GRADER);
    }

    @Test
    void theSuiteUsesOnlyTheHarnesssVocabulary() {
        ArchRuleDefinition.noClasses()
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("gradekit..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(
                                "gradekit.harness", "gradekit.harness.outcome")))
                .check(suite);
    }

    @Test
    void visibleChecksNeedNoHiddenOnes() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage("suite.visible..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("suite.hidden..")
                .check(suite);
    }

    @ParameterizedTest
    @CsvSource({
        "score, ''",
        "course, score",
        "workers, score",
        "intake, score course",
        "report, score course",
        "lms, score course intake",
        "grading, score course workers intake report lms",
        "kit, score course workers intake report grading",
        "create, course grading",
        "review, score course workers intake report lms grading",
        "similar, score course intake report lms grading"
    })
    void importsRunOneWay(String name, String allowed) {
        String[] packages = Stream.of((name + " " + allowed).split(" "))
                .map(word -> "gradekit.cli." + word)
                .toArray(String[]::new);
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage("gradekit.cli." + name)
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("gradekit.cli..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(packages)))
                .check(GRADER);
    }

    @Test
    void theOnlyStaticStateIsTheOpenSessionAndWhetherTheJvmIsDamaged() {
        assertThat(GRADER.stream()
                        .filter(type -> type.getPackageName().startsWith("gradekit"))
                        .flatMap(type -> type.getFields().stream())
                        .filter(field -> field.getModifiers().contains(JavaModifier.STATIC)
                                && !field.getModifiers().contains(JavaModifier.FINAL))
                        .map(field -> field.getOwner().getSimpleName() + "." + field.getName()))
                .containsExactlyInAnyOrder("Session.current", "Hooks.caughtVmError");
    }

    @Test
    void aTypeIsPublicOnlyIfAnotherPackageNeedsIt() {
        assertThat(GRADER.stream()
                        .filter(type -> type.getPackageName().matches("gradekit\\.\\w+\\.(?!outcome).+"))
                        .filter(type ->
                                type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(type -> !isUsedByAnotherPackage(type))
                        .map(JavaClass::getSimpleName))
                .as("those that only the JVM or rewritten code calls, or whose constants javac copies")
                .containsExactlyInAnyOrder("Main", "Imitation", "TestHooks", "CallInterceptor");
    }

    private static boolean isUsedByAnotherPackage(JavaClass type) {
        return GRADER.stream()
                .filter(part -> part.equals(type) || part.getName().startsWith(type.getName() + "$"))
                .flatMap(part -> part.getDirectDependenciesToSelf().stream())
                .anyMatch(use -> !use.getOriginClass().getPackageName().equals(type.getPackageName()));
    }

    @Test
    void scoringTouchesNoFileAndNoClock() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage("gradekit.cli.score")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.nio.channels..")
                .orShould()
                .callMethodWhere(
                        JavaCall.Predicates.target(HasName.Predicates.nameMatching("now|currentTimeMillis|nanoTime")))
                .check(GRADER);
    }

    @Test
    void onlyTheCommandsPrintOrExit() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage("gradekit.cli..")
                .and()
                .resideOutsideOfPackage("gradekit.cli.command")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(GRADER);
    }

    private static JarFile jar(String name) {
        try {
            return new JarFile(Kits.SHIPPED.lib().resolve(name + ".jar").toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package gradekit.harness.plain;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import gradekit.harness.compile.Libraries;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Loads the tests anew, on top of one student's classes. An empty placeholder stands for each class that is missing. */
final class TestLoader extends ClassLoader {
    private static final Pattern LOCATION = Pattern.compile("Location:\\s+(\\S+)\\.(\\S+) @");

    /** The student's member for each place in the tests that has used one. */
    final Map<String, Binding> bindings = new HashMap<>();

    private final TestClasses tests;
    private final @Nullable ClassLoader student;
    private final Libraries libraries;
    private final Map<String, Map<String, String>> unfit;
    private boolean keepsState;

    private TestLoader(
            TestClasses tests,
            @Nullable ClassLoader student,
            Libraries libraries,
            Map<String, Map<String, String>> unfit) {
        super("tests", tests.parent());
        this.tests = tests;
        this.student = student;
        this.libraries = libraries;
        this.unfit = unfit;
        // As under Maven, a test's assert statements are on.
        setDefaultAssertionStatus(true);
    }

    /**
     * Returns a loader in which these classes can run. The JVM refuses a whole class if one method takes a Circle for a
     * Shape, and the student's is none. Such a method is added to {@code unfit}, and then fails alone.
     */
    static TestLoader of(
            TestClasses tests,
            Set<String> classes,
            @Nullable ClassLoader student,
            Libraries libraries,
            Map<String, Map<String, String>> unfit) {
        TestLoader loader = new TestLoader(tests, student, libraries, unfit);
        try {
            for (String name : classes) {
                if (tests.isTest(name)) {
                    // Listing its methods makes the JVM verify a class, and runs none of it.
                    requireNonNull(Class.forName(name, false, loader).getDeclaredMethods());
                }
            }
            return loader;
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        } catch (VerifyError e) {
            String complaint = String.valueOf(e.getMessage());
            Matcher at = LOCATION.matcher(complaint);
            if (!at.find()) {
                throw e;
            }
            Map<String, String> methods = unfit.computeIfAbsent(at.group(1).replace('/', '.'), name -> new HashMap<>());
            boolean refusedAgain =
                    methods.put(at.group(2), StringUtils.substringBefore(complaint, "Current Frame")) != null;
            if (refusedAgain) {
                throw e;
            }
            return of(tests, classes, student, libraries, unfit);
        }
    }

    /** Whether it is on top of this copy of the program, and has loaded no test class that keeps anything in static fields. */
    boolean isAsGoodAsNewOn(ClassLoader program) {
        return student == program && !keepsState;
    }

    boolean isPlaceholder(Class<?> type) {
        return type.getClassLoader() == this && !tests.isTest(type.getName());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        if (tests.isTest(name)) {
            keepsState |= tests.keepsState(name);
            return define(name, tests.bytesOf(name, unfit.getOrDefault(name, Map.of())));
        }
        if (tests.isStudents(name)) {
            return loadOrDefinePlaceholder(name);
        }
        if (student != null && libraries.classFile(name).isPresent()) {
            return student.loadClass(name);
        }
        // A test may also ask for a class by its name. The student's come last there, so that none can pose as JUnit's.
        try {
            return getParent().loadClass(name);
        } catch (ClassNotFoundException e) {
            if (student == null) {
                throw e;
            }
            return student.loadClass(name);
        }
    }

    private Class<?> loadOrDefinePlaceholder(String name) {
        try {
            return requireNonNullElse(student, getParent()).loadClass(name);
        } catch (ClassNotFoundException missing) {
            return define(name, placeholder(name));
        }
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        return getParent().getResourceAsStream(name);
    }

    private byte[] placeholder(String name) {
        int kind = tests.isUsedAsInterface(name) ? Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT : 0;
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | kind, name.replace('.', '/'), null, "java/lang/Object", null);
        return writer.toByteArray();
    }

    private Class<?> define(String name, byte[] bytes) {
        return defineClass(name, bytes, 0, bytes.length);
    }
}

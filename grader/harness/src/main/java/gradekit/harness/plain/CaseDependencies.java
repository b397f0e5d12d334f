package gradekit.harness.plain;

import java.util.IdentityHashMap;
import java.util.Random;

/** Notices when a case of a test depends on earlier ones: by an object that they have used, or by random numbers. */
final class CaseDependencies {
    private static final int MOST_OBJECTS = 10_000;

    private final IdentityHashMap<Object, Integer> firstCase = new IdentityHashMap<>();
    private int caseNumber;
    private boolean usesAnEarlierOne;
    private final Random random = new Random(1);
    private boolean makingArguments;
    private boolean dependsOnChance;

    void startArguments() {
        makingArguments = true;
    }

    Random random() {
        dependsOnChance |= !makingArguments;
        return random;
    }

    void startCase() {
        caseNumber++;
        makingArguments = false;
        usesAnEarlierOne = false;
    }

    void noteUseOf(Object[] values) {
        for (Object value : values) {
            if (caseNumber > 0
                    && Linker.isStudents(value)
                    && !(value instanceof Enum<?>)
                    && firstCase.size() < MOST_OBJECTS) {
                usesAnEarlierOne |= firstCase.computeIfAbsent(value, unused -> caseNumber) < caseNumber;
            }
        }
    }

    boolean lastStandsAlone() {
        return !usesAnEarlierOne && !dependsOnChance;
    }
}

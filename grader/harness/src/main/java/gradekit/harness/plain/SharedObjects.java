package gradekit.harness.plain;

import java.util.IdentityHashMap;

/** Notices when a case of a test uses one of the student's objects that an earlier case has used. */
final class SharedObjects {
    private static final int MOST_OBJECTS = 10_000;

    private final IdentityHashMap<Object, Integer> firstCase = new IdentityHashMap<>();
    private int caseNumber;
    private boolean usesAnEarlierOne;

    void startCase() {
        caseNumber++;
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

    boolean caseUsesAnEarlierOne() {
        return usesAnEarlierOne;
    }
}

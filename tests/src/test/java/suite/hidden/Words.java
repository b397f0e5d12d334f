package suite.hidden;

import java.util.Collection;
import java.util.List;

/** Helps to build sentences. */
public final class Words {
    private Words() {}

    /** Returns "a", "a and b", or "a, b and c". */
    public static String list(Collection<?> items) {
        List<String> texts = items.stream().map(String::valueOf).toList();
        int last = texts.size() - 1;
        return last <= 0
                ? String.join("", texts)
                : String.join(", ", texts.subList(0, last)) + " and " + texts.get(last);
    }
}

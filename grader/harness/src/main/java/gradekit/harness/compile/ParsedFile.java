package gradekit.harness.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.commons.lang3.Range;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a source file declares and mentions.
 *
 * @param types its top-level types
 * @param ranges where each of those starts and ends in the text
 * @param nestedTypes the types that it declares inside those
 * @param mentions the names that it uses and does not declare
 * @param packageLine where its package is declared; an empty range if it has none
 * @param imports where each of its imports stands
 */
record ParsedFile(
        Source source,
        String packageName,
        List<String> types,
        List<Range<Integer>> ranges,
        Set<String> nestedTypes,
        Set<String> mentions,
        boolean hasMain,
        Range<Integer> packageLine,
        List<Range<Integer>> imports) {

    static ParsedFile of(Source source, CompilationUnitTree tree, SourcePositions positions) {
        Names names = new Names();
        names.scan(tree, null);
        names.used.removeAll(names.declared);
        List<ClassTree> declared = tree.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(ClassTree.class::cast)
                .toList();
        List<String> types =
                declared.stream().map(type -> type.getSimpleName().toString()).toList();
        Function<Tree, Range<Integer>> rangeOf =
                node -> Range.of((int) Math.max(0, positions.getStartPosition(tree, node)), (int)
                        Math.max(0, positions.getEndPosition(tree, node)));
        types.forEach(names.declared::remove);
        return new ParsedFile(
                source,
                Objects.toString(tree.getPackageName(), ""),
                types,
                declared.stream().map(rangeOf).toList(),
                names.declared,
                names.used,
                names.hasMain,
                tree.getPackage() == null ? Range.is(0) : rangeOf.apply(tree.getPackage()),
                tree.getImports().stream().map(rangeOf).toList());
    }

    String declarationOf(int type) {
        return StringUtils.substring(
                source.text(), ranges.get(type).getMinimum(), ranges.get(type).getMaximum());
    }

    /** Returns the source with blanks in place of some parts, so that all the rest keeps its line and column. */
    Source without(List<Range<Integer>> parts) {
        char[] text = source.text().toCharArray();
        for (Range<Integer> part : parts) {
            for (int i = part.getMinimum(); i < Math.min(part.getMaximum(), text.length); i++) {
                text[i] = text[i] == '\n' ? '\n' : ' ';
            }
        }
        return new Source(source.path(), new String(text));
    }

    String folder() {
        return source.path().substring(0, source.path().lastIndexOf('/') + 1);
    }

    String qualified(String type) {
        return packageName.isEmpty() ? type : packageName + "." + type;
    }

    /** Whether this file could name a type of the other one. */
    boolean sees(ParsedFile other) {
        String lastPart = other.packageName.substring(other.packageName.lastIndexOf('.') + 1);
        return packageName.equals(other.packageName) || mentions.contains(lastPart);
    }

    private static final class Names extends TreeScanner<@Nullable Void, @Nullable Void> {

        private final Set<String> used = new TreeSet<>();
        private final Set<String> declared = new HashSet<>();
        private boolean hasMain;

        @Override
        public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
            used.add(tree.getName().toString());
            return null;
        }

        @Override
        public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
            used.add(tree.getIdentifier().toString());
            return super.visitMemberSelect(tree, null);
        }

        @Override
        public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
            declared.add(tree.getSimpleName().toString());
            return super.visitClass(tree, null);
        }

        @Override
        public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
            hasMain |= tree.getName().contentEquals("main");
            return super.visitMethod(tree, null);
        }
    }
}

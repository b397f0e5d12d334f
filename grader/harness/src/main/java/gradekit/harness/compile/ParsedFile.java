package gradekit.harness.compile;

import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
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
 * @param importLines the lines on which its imports stand
 */
record ParsedFile(
        Source source,
        String packageName,
        List<String> types,
        List<Range<Integer>> ranges,
        Set<String> nestedTypes,
        Set<String> mentions,
        boolean hasMain,
        Set<Integer> importLines) {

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
        List<Range<Integer>> ranges = declared.stream()
                .map(type -> Range.of(
                        (int) positions.getStartPosition(tree, type), (int) positions.getEndPosition(tree, type)))
                .toList();
        Set<Integer> importLines = tree.getImports().stream()
                .map(line -> (int) tree.getLineMap().getLineNumber(positions.getStartPosition(tree, line)))
                .collect(toSet());
        String packageName = Objects.toString(tree.getPackageName(), "");
        types.forEach(names.declared::remove);
        return new ParsedFile(
                source, packageName, types, ranges, names.declared, names.used, names.hasMain, importLines);
    }

    String declarationOf(int type) {
        return StringUtils.substring(
                source.text(),
                Math.max(0, ranges.get(type).getMinimum()),
                ranges.get(type).getMaximum());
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

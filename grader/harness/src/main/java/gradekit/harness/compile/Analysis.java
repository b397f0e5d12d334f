package gradekit.harness.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Set;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * What the compiler makes of some sources, short of class files.
 *
 * @param importable the full names of the classes outside the JDK that the sources could import
 * @param units a syntax tree for each source. If {@code parsed}, the trees have types too
 */
public record Analysis(
        List<Source> sources,
        List<CompilationUnitTree> units,
        Trees trees,
        Elements elements,
        Types types,
        Set<String> importable,
        boolean parsed,
        List<CompileError> errors) {}

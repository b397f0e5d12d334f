package gradekit.harness.worker;

import java.util.List;
import java.util.Map;

/**
 * The first thing that a worker is sent.
 *
 * @param files the compiled tests and their resources, by path
 * @param libraries the paths of what students' programs may use
 * @param testLibraries the paths of the jars for the tests alone
 */
public record SuiteFiles(Map<String, byte[]> files, List<String> libraries, List<String> testLibraries) {}

package gradekit.cli.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
    @Test
    void manyThreadsCanReadOneZip(@TempDir Path temp) throws Exception {
        Object[] namesAndTexts = IntStream.range(0, 5000)
                .boxed()
                .flatMap(i -> Stream.of("file" + i, "file" + i))
                .toArray();
        Path zip = Fixtures.write(temp.resolve("class.zip"), Fixtures.zip(namesAndTexts));
        ExecutorService threads = Executors.newFixedThreadPool(8);

        try (Archive archive = Archive.open((FileNode.File) FileNode.of(zip), ReadLimit.forClass(), false)) {
            List<Callable<String>> reads = new ArrayList<>();
            for (FileNode file : archive.children()) {
                reads.add(() -> {
                    try (InputStream in = ((FileNode.File) file).content().get()) {
                        return new String(in.readAllBytes(), UTF_8);
                    }
                });
            }
            List<String> texts = new ArrayList<>();
            for (Future<String> read : threads.invokeAll(reads)) {
                texts.add(read.get());
            }
            assertThat(texts)
                    .hasSize(5000)
                    .isEqualTo(archive.children().stream().map(FileNode::name).toList());
        } finally {
            threads.shutdown();
        }
    }
}

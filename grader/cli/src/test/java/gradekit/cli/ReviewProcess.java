package gradekit.cli;

import gradekit.cli.command.Main;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.apache.commons.lang3.ArrayUtils;

/** A review page that runs in this JVM until it is closed. */
public final class ReviewProcess implements AutoCloseable {
    public final URI address;
    private final Thread thread;

    public ReviewProcess(Main.Context context, Path out) throws IOException {
        PipedWriter printed = new PipedWriter();
        BufferedReader lines = new BufferedReader(new PipedReader(printed));
        PrintWriter writer = new PrintWriter(printed, true);
        thread = new Thread(() -> {
            Main.run(context, writer, writer, "review", "-o", out.toString());
            writer.close();
        });
        thread.start();
        address = URI.create(lines.lines()
                .filter(it -> it.contains("http://"))
                .findFirst()
                .orElseThrow()
                .strip());
    }

    public HttpResponse<String> send(String page, String form, String... headers)
            throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(address.resolve(page));
        return HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build()
                .send(
                        (form == null ? request : request.POST(HttpRequest.BodyPublishers.ofString(form)))
                                .headers(ArrayUtils.addAll(headers, "Accept", "*/*"))
                                .build(),
                        HttpResponse.BodyHandlers.ofString());
    }

    @Override
    public void close() throws InterruptedException {
        thread.interrupt();
        thread.join();
    }
}

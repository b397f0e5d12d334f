package gradekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.command.Main;
import gradekit.cli.grading.Assignment;
import gradekit.cli.workers.InProcessWorkers;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** A review page that runs in this JVM until it is closed. */
public final class ReviewProcess implements AutoCloseable {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    final URI address;
    private final StringWriter printed = new StringWriter();
    private final Thread thread;

    private ReviewProcess(Main.Context context, Path out) throws IOException, InterruptedException {
        PrintWriter writer = new PrintWriter(printed, true);
        thread = new Thread(() -> Main.run(context, writer, writer, "review", "-o", out.toString()));
        thread.start();
        while (!printed().contains("Ctrl-C")) {
            assertThat(thread.isAlive()).as(printed()).isTrue();
            Thread.sleep(5);
        }
        address = URI.create("http://"
                + StringUtils.substringBetween(printed(), "http://", "\n").strip());
        settle();
    }

    /** Runs the suite in this JVM too. */
    static ReviewProcess on(Assignment assignment, Path out) throws IOException, InterruptedException {
        return new ReviewProcess(new Main.Context(assignment, InProcessWorkers::new), out);
    }

    String printed() {
        return printed.toString();
    }

    /** Returns a page, once the reports have caught up with what it noticed. */
    String get(String page) throws IOException, InterruptedException {
        String body = send(page, null).body();
        settle();
        return StringEscapeUtils.unescapeHtml4(body);
    }

    /** Sends a form about a student, and returns the answer once the reports have caught up. Each field is NAME=TEXT. */
    String save(String grader, String student, String action, String... fields)
            throws IOException, InterruptedException {
        String form = Stream.concat(Stream.of("grader=" + grader, "do=" + action), Stream.of(fields))
                .map(field -> StringUtils.substringBefore(field, '=') + "="
                        + URLEncoder.encode(StringUtils.substringAfter(field, '='), UTF_8))
                .collect(joining("&"));
        HttpResponse<String> answer = send(student.isEmpty() ? "history" : "student?id=" + student, form);
        assertThat(answer.statusCode()).as(answer.body()).isIn(200, 409);
        settle();
        return StringEscapeUtils.unescapeHtml4(answer.body());
    }

    /** Returns the first field of this name that follows some words on a page, as NAME=TEXT. */
    static String field(String page, String words, String name) {
        assertThat(page).contains(words);
        return name + "="
                + StringUtils.substringBetween(
                        page.substring(page.indexOf(words)), "name=\"" + name + "\" value=\"", "\"");
    }

    void settle() throws IOException, InterruptedException {
        send("status", null);
    }

    HttpResponse<String> send(String page, String form, String... headers) throws IOException, InterruptedException {
        return send(address, page, form, headers);
    }

    /** Asks the server at an address for a page, or sends it a form. */
    public static HttpResponse<String> send(URI address, String page, String form, String... headers)
            throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(address.resolve(page));
        return CLIENT.send(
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

package gradekit.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import gradekit.cli.course.Spelling;
import gradekit.harness.input.BadInput;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;

/** Serves the review page on loopback. One thread does all the work, so no two changes of its own can meet. */
public final class ReviewServer implements Closeable {
    private static final int LARGEST_FORM = 4 << 20;
    private static final int SECONDS_BETWEEN_LOOKS = 2;

    private final String secret = UUID.randomUUID().toString().replace("-", "");
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final ExecutorService readers = Executors.newCachedThreadPool();
    private final HttpServer server =
            HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    private final ScheduledFuture<?> watching;
    private final Routes routes;

    /** An answer: a page, or the address of one. */
    record Reply(int status, String body) {}

    public ReviewServer(Course course) throws IOException {
        routes = new Routes(course);
        // Decisions also come from spreadsheets and other graders, and a run of grade.sh may have been in the way.
        watching = thread.scheduleWithFixedDelay(routes::refresh, 0, SECONDS_BETWEEN_LOOKS, TimeUnit.SECONDS);
        server.createContext("/", this::serve);
        server.setExecutor(readers);
        server.start();
    }

    public URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/" + secret + "/queue");
    }

    @Override
    public void close() {
        server.stop(0);
        watching.cancel(false);
        readers.shutdownNow();
        thread.shutdown();
        try {
            thread.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = isAllowed(exchange)
                    ? answer(exchange)
                    : new Reply(403, "Open the address that ./grade.sh review has printed.");
            exchange.getResponseHeaders()
                    .putAll(Map.of(
                            "Content-Type",
                                    List.of((reply.status == 200 ? "text/html" : "text/plain") + "; charset=utf-8"),
                            "Content-Security-Policy",
                                    List.of("frame-ancestors 'none'; form-action 'self'; base-uri 'none'"),
                            "X-Content-Type-Options", List.of("nosniff"),
                            "Referrer-Policy", List.of("same-origin"),
                            "Cache-Control", List.of("no-store")));
            if (reply.status == 303) {
                exchange.getResponseHeaders().set("Location", reply.body);
            }
            byte[] body = reply.body.getBytes(UTF_8);
            exchange.sendResponseHeaders(reply.status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    // The host's name shuts out a site that points its own name at this computer, and the origin one that sends a form.
    private boolean isAllowed(HttpExchange exchange) {
        String host = String.valueOf(exchange.getRequestHeaders().getFirst("Host"));
        String origin = requireNonNullElse(exchange.getRequestHeaders().getFirst("Origin"), "http://" + host);
        String given = StringUtils.left(String.valueOf(exchange.getRequestURI().getRawPath()), secret.length() + 2);
        return host.matches("(127\\.0\\.0\\.1|localhost):" + server.getAddress().getPort())
                && origin.equals("http://" + host)
                && !"cross-site".equals(exchange.getRequestHeaders().getFirst("Sec-Fetch-Site"))
                && MessageDigest.isEqual(given.getBytes(UTF_8), ("/" + secret + "/").getBytes(UTF_8));
    }

    private Reply answer(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(LARGEST_FORM + 1);
        if (body.length > LARGEST_FORM) {
            return new Reply(413, "That is more than 4 MB, so nothing was saved.");
        }
        String page = exchange.getRequestURI().getRawPath().substring(secret.length() + 2);
        String query = requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
        boolean post = exchange.getRequestMethod().equals("POST");
        String cookies = String.valueOf(exchange.getRequestHeaders().getFirst("Cookie"));
        try {
            return thread.submit(() -> post
                            ? routes.post(page, Form.parse(query), Form.parse(new String(body, UTF_8)), grader(cookies))
                            : routes.get(page, Form.parse(query), grader(cookies)))
                    .get();
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            return cause instanceof BadInput
                    ? new Reply(400, cause.getMessage() + "\nThen load this page again.")
                    : new Reply(500, "That did not work: " + cause);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return new Reply(503, "The review page has been stopped.");
        }
    }

    private static String grader(String cookies) {
        String name = StringUtils.substringBefore(StringUtils.substringAfter(cookies, "gradekit-grader="), ';');
        return StringUtils.defaultIfBlank(
                Spelling.squeeze(URLDecoder.decode(name, UTF_8)), System.getProperty("user.name", "staff"));
    }
}

package gradekit.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import gradekit.cli.course.NameNormalizer;
import gradekit.harness.input.BadInput;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URL;
import java.net.URLDecoder;
import java.security.MessageDigest;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;

/** Serves the review page on loopback. One thread makes all pages, so no two changes of its own can meet. */
public final class ReviewServer implements Closeable {
    private static final int LARGEST_FORM = 4 << 20;
    // The version is that of the WebJar in pom.xml.
    private static final String EDITOR = "/META-INF/resources/webjars/codemirror/5.65.19/";
    private static final Map<String, String> FILES = Map.of(
            "review.js", "review.js",
            "review.css", "review.css",
            "codemirror.js", EDITOR + "lib/codemirror.js",
            "codemirror.css", EDITOR + "lib/codemirror.css",
            "clike.js", EDITOR + "mode/clike/clike.js",
            "runmode.js", EDITOR + "addon/runmode/runmode.js");

    private final String secret = UUID.randomUUID().toString().replace("-", "");
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final ExecutorService readers = Executors.newCachedThreadPool();
    private final HttpServer server =
            HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    private final ReviewSession session;

    record Reply(int status, String type, String body) {
        static Reply html(int status, String body) {
            return new Reply(status, "text/html", body);
        }

        static Reply text(int status, String body) {
            return new Reply(status, "text/plain", body);
        }
    }

    public ReviewServer(ReviewSession session) throws IOException {
        this.session = session;
        server.createContext("/", this::serve);
        server.setExecutor(readers);
        server.start();
    }

    public URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/" + secret + "/queue");
    }

    @Override
    public void close() throws IOException {
        server.stop(0);
        readers.shutdownNow();
        thread.shutdown();
        try {
            thread.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        session.close();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = isAllowed(exchange)
                    ? answer(exchange)
                    : Reply.text(403, "Open the address that ./grade.sh review has printed.");
            Map.of(
                            "Content-Type", reply.type + "; charset=utf-8",
                            "Content-Security-Policy", "frame-ancestors 'none'; form-action 'self'; base-uri 'none'",
                            "X-Content-Type-Options", "nosniff",
                            "Referrer-Policy", "same-origin",
                            "Cache-Control", "no-store")
                    .forEach(exchange.getResponseHeaders()::set);
            byte[] body = reply.body.getBytes(UTF_8);
            exchange.sendResponseHeaders(reply.status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    // Checking the host shuts out a site that points its own name at this computer. Checking the origin shuts out a
    // site
    // that sends a form here.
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
            return Reply.text(413, "That is more than 4 MB, so nothing was saved.");
        }
        String name = exchange.getRequestURI().getRawPath().substring(secret.length() + 2);
        if (FILES.containsKey(name)) {
            URL file = requireNonNull(ReviewServer.class.getResource(FILES.get(name)), name);
            return new Reply(200, name.endsWith(".js") ? "text/javascript" : "text/css", IOUtils.toString(file, UTF_8));
        }
        try {
            return name.equals("status")
                    ? Reply.html(200, session.status())
                    : thread.submit(() -> page(name, exchange, new String(body, UTF_8)))
                            .get();
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            return cause instanceof BadInput
                    ? Reply.text(400, cause.getMessage() + "\nThen try again.")
                    : Reply.text(500, "That did not work: " + cause);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Reply.text(503, "The review page has been stopped.");
        }
    }

    private Reply page(String name, HttpExchange exchange, String body) throws IOException, InterruptedException {
        ReviewSession.View view =
                EnumUtils.getEnumIgnoreCase(ReviewSession.View.class, name.isEmpty() ? "queue" : name);
        if (view == null) {
            return Reply.text(404, "There is no such page.");
        }
        Form query = Form.parse(requireNonNullElse(exchange.getRequestURI().getRawQuery(), ""));
        if (exchange.getRequestMethod().equals("POST")) {
            return session.save(view, query, Form.parse(body));
        }
        // The cookie only fills in the field. A change is saved under the name that its form sends.
        String cookies = String.valueOf(exchange.getRequestHeaders().getFirst("Cookie"));
        String grader = StringUtils.substringBefore(StringUtils.substringAfter(cookies, "gradekit-grader="), ';');
        return Reply.html(200, session.show(view, query, NameNormalizer.squeeze(URLDecoder.decode(grader, UTF_8))));
    }
}

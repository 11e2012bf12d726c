package io.github.battleship4j.examples.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A reverse proxy on the loopback address, which serves the game under a path and fails on demand. */
final class Proxy implements AutoCloseable {
    private static final String PATH = "/games/";
    private static final List<String> HEADERS =
            List.of("Content-Type", "Accept-Language", "Authorization", Tokens.HEADER);

    /** What happens to a request. */
    enum Fault {
        /** The server has it, and the proxy answers 502 all the same. */
        ANSWER_LOST,
        /** It gets 503, and never reaches the server. */
        UNAVAILABLE,
        /** It gets 401 from a login of the proxy's that is not the browser's to answer. */
        LOGIN_LAPSED,
        /** It gets no answer at all. */
        STALLED
    }

    private final Map<String, Fault> faults = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final String server;
    private volatile String login = "";

    Proxy(String server) throws IOException {
        this.server = server;
        http.setExecutor(threads);
        http.createContext(PATH, this::handle);
        http.createContext("/favicon.ico", exchange -> answer(exchange, 200, " "));
        http.start();
    }

    String address() {
        return "http://127.0.0.1:" + http.getAddress().getPort() + PATH;
    }

    /** For requests to a route such as {@code api/join}, until {@link #mend}. */
    void fail(String route, Fault fault) {
        faults.put(route, fault);
    }

    void mend() {
        faults.clear();
    }

    /** Returns an address that logs a browser in. */
    String requireLogin(String user, String password) {
        login = "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(StandardCharsets.UTF_8));
        return address().replace("//", "//" + user + ":" + password + "@") + "img/icon.svg";
    }

    private void handle(HttpExchange exchange) throws IOException {
        Fault fault = faults.get(exchange.getRequestURI().getPath().substring(PATH.length()));
        if (!login.isEmpty() && !login.equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
            exchange.getResponseHeaders().set("WWW-Authenticate", "Basic realm=games");
            answer(exchange, 401, "Log in");
        } else if (fault == Fault.LOGIN_LAPSED) {
            answer(exchange, 401, "{\"error\": \"session expired\"}");
        } else if (fault == Fault.UNAVAILABLE) {
            answer(exchange, 503, "<h1>Service Unavailable</h1>");
        } else if (fault != Fault.STALLED) {
            Client.Reply reply = forward(exchange);
            if (fault == Fault.ANSWER_LOST) {
                answer(exchange, 502, "<h1>Bad Gateway</h1>");
            } else {
                reply.headers()
                        .firstValue("Content-Type")
                        .ifPresent(type -> exchange.getResponseHeaders().set("Content-Type", type));
                answer(exchange, reply.status(), reply.text());
            }
        }
    }

    private Client.Reply forward(HttpExchange exchange) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(server + exchange.getRequestURI().toString().substring(PATH.length())))
                .method(
                        exchange.getRequestMethod(),
                        HttpRequest.BodyPublishers.ofByteArray(
                                exchange.getRequestBody().readAllBytes()));
        for (String name : HEADERS) {
            exchange.getRequestHeaders().getOrDefault(name, List.of()).forEach(value -> request.header(name, value));
        }
        return Client.send(request).join();
    }

    private static void answer(HttpExchange exchange, int status, String text) throws IOException {
        byte[] body = text.getBytes(StandardCharsets.UTF_8);
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdownNow();
    }
}

package io.github.battleship4j.examples.web;

import io.github.battleship4j.examples.web.games.BotRunner;
import io.github.battleship4j.examples.web.games.ChangeNotifier;
import io.github.battleship4j.examples.web.games.Matches;
import io.github.battleship4j.examples.web.games.ServerLimits;
import io.github.battleship4j.examples.web.json.Json;
import io.github.battleship4j.examples.web.store.GameStore;
import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.json.JavalinJackson;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.nio.channels.UnresolvedAddressException;
import java.util.Map;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Puts the parts together, and starts and stops them. */
final class WebServer implements AutoCloseable {
    /** Only our own files load, and no string can become markup: a name from a rules file stays text. */
    private static final String CONTENT_SECURITY_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
            + "require-trusted-types-for 'script'; trusted-types 'none'";

    private final Settings settings;
    private final GameStore store;
    private final BotRunner bots;
    private final Javalin javalin;

    private WebServer(Settings settings) throws IOException {
        this.settings = settings;
        store = new GameStore(settings.data());
        ChangeNotifier changes = new ChangeNotifier();
        Matches matches = new Matches(store, changes, settings.maxGames());
        bots = new BotRunner(matches, settings.botPause(), ServerLimits.WAITING_BOTS);
        QueuedThreadPool threads = new QueuedThreadPool();
        Routes routes = new Routes(matches, bots, changes, threads);
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.jetty.threadPool = threads;
            config.http.prefer405over404 = true;
            config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
            config.staticFiles.add(files -> {
                files.directory = "/web";
                // Leave Cache-Control at no-store: in a reproducible jar, a changed file keeps its date and so its
                // ETag.
                files.headers = Map.of();
            });
            config.routes.before(WebServer::addSafetyHeaders);
            routes.addTo(config.routes);
            ErrorResponses.addTo(config.routes);
        });
    }

    static WebServer start(Settings settings) throws IOException {
        WebServer server = new WebServer(settings);
        try {
            server.javalin.start(settings.host(), settings.port());
            return server;
        } catch (JavalinException failure) {
            server.close();
            throw new IOException(
                    "cannot listen on port " + settings.port() + " of " + settings.host() + ": " + rootCause(failure)
                            + "; choose another with --port or --host",
                    failure);
        }
    }

    String address() {
        String host = settings.host();
        boolean bareIpv6 = host.contains(":") && !host.startsWith("[");
        return "http://" + (bareIpv6 ? "[" + host + "]" : host) + ":" + javalin.port() + "/";
    }

    void awaitStop() throws InterruptedException {
        javalin.jettyServer().server().join();
    }

    @Override
    public void close() {
        javalin.stop();
        bots.close();
        store.close();
    }

    private static void addSafetyHeaders(Context context) {
        context.header(Header.CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY)
                .header(Header.REFERRER_POLICY, "no-referrer")
                .header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff")
                .header(Header.CACHE_CONTROL, "no-store");
    }

    private static String rootCause(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause != null) {
            return rootCause(cause);
        }
        return failure instanceof UnresolvedAddressException ? "no such address" : String.valueOf(failure.getMessage());
    }
}

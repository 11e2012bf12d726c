package io.github.battleship4j.examples.web;

import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.examples.campaign.Battle;
import io.github.battleship4j.examples.web.campaign.CampaignRoutes;
import io.github.battleship4j.examples.web.games.BotRunner;
import io.github.battleship4j.examples.web.games.ChangeNotifier;
import io.github.battleship4j.examples.web.games.Matches;
import io.github.battleship4j.examples.web.games.Openings;
import io.github.battleship4j.examples.web.games.SearchQueue;
import io.github.battleship4j.examples.web.games.ServerLimits;
import io.github.battleship4j.examples.web.store.Database;
import io.github.battleship4j.examples.web.store.GameStore;
import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.json.JavalinJackson;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.nio.channels.UnresolvedAddressException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Puts the parts together, and starts and stops them. */
public final class WebServer implements AutoCloseable {
    /** Only our own files load, and no string can become markup: a name from a rules file stays text. */
    private static final String CONTENT_SECURITY_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
            + "require-trusted-types-for 'script'; trusted-types 'none'";

    private static final int STOPPING_SECONDS = 2;

    private final ChangeNotifier changes = new ChangeNotifier();
    private final GracefulHandler requests = new GracefulHandler();
    private final Settings settings;
    private final Database database;
    private final BotRunner bots;
    private final Javalin javalin;

    private WebServer(Settings settings) throws IOException {
        this.settings = settings;
        database = new Database(settings.data());
        List<Rule> known = Stream.concat(Battle.knownRules().stream(), settings.plugged().stream())
                .toList();
        GameStore store = new GameStore(database, known);
        Matches matches = new Matches(store, changes);
        Openings openings = new Openings(store, changes, settings.maxGames());
        bots = new BotRunner(matches::playBot, matches::match, settings.botPause(), ServerLimits.WAITING_BOTS);
        SearchQueue searches =
                new SearchQueue(ServerLimits.CHEAP_SEARCHES, ServerLimits.WORKERS, ServerLimits.WAITING_SEARCHES);
        QueuedThreadPool threads = new QueuedThreadPool();
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.jetty.threadPool = threads;
            config.jetty.modifyServer(jetty -> jetty.insertHandler(requests));
            config.http.prefer405over404 = true;
            config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
            config.staticFiles.add(files -> {
                files.directory = "/web";
                // Leave Cache-Control at no-store: in a reproducible jar, a changed file keeps its date and so its
                // ETag.
                files.headers = Map.of();
            });
            config.routes.before(WebServer::addSafetyHeaders);
            new LobbyRoutes(matches, openings, bots, searches, known).addTo(config.routes);
            new GameRoutes(matches, bots, changes, threads).addTo(config.routes);
            new AdviceRoutes(matches, searches).addTo(config.routes);
            new PuzzleRoutes(searches).addTo(config.routes);
            new CampaignRoutes(database, matches, openings, bots, settings.maxGames()).addTo(config.routes);
            ErrorResponses.addTo(config);
        });
    }

    public static WebServer start(Settings settings) throws IOException {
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

    public String address() {
        String host = settings.host();
        boolean bareIpv6 = host.contains(":") && !host.startsWith("[");
        return "http://" + (bareIpv6 ? "[" + host + "]" : host) + ":" + javalin.port() + "/";
    }

    public void awaitStop() throws InterruptedException {
        javalin.jettyServer().server().join();
    }

    /** New requests get 503, and those under way a moment to finish. */
    @Override
    public void close() {
        CompletableFuture<Void> finished = requests.shutdown();
        changes.releaseAll();
        finished.completeOnTimeout(null, STOPPING_SECONDS, TimeUnit.SECONDS).join();
        javalin.stop();
        bots.close();
        database.close();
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

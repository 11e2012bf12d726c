package io.github.battleship4j.examples.web;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.state.Wire;
import io.github.battleship4j.examples.web.store.UnknownRuleException;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives every failure one form: a status, a sentence for the player, and the library's reasons if it has any. */
final class ErrorResponses {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorResponses.class);

    record Problem(@Nullable String error, List<Map<String, Object>> reasons) {}

    private ErrorResponses() {}

    static void addTo(JavalinConfig config) {
        RoutesConfig routes = config.routes;
        HttpStatus breaksRules = HttpStatus.UNPROCESSABLE_CONTENT;
        routes.exception(RuleViolationException.class, (refused, context) -> {
            Language language = Parameters.language(context);
            context.status(breaksRules)
                    .json(new Problem(language.say(refused), Wire.reasons(refused.violations(), language)));
        });
        routes.exception(
                NotationException.class,
                (unread, context) ->
                        send(context, breaksRules, Parameters.language(context).say(unread)));
        routes.exception(
                GaveUpException.class,
                (gaveUp, context) ->
                        send(context, breaksRules, Parameters.language(context).say(gaveUp)));
        routes.exception(
                UnknownRuleException.class,
                (unknown, context) -> send(
                        context, breaksRules, Parameters.language(context).text("web.unknown-rule", unknown.key())));
        routes.exception(
                Refusal.class,
                (refusal, context) -> send(context, refusal.status(), refusal.in(Parameters.language(context))));
        routes.exception(
                HttpResponseException.class,
                (unrouted, context) ->
                        send(context, HttpStatus.forStatus(unrouted.getStatus()), unrouted.getMessage()));
        routes.exception(Exception.class, (failure, context) -> {
            LOG.error("{} {} failed", context.method(), context.path(), failure);
            send(
                    context,
                    HttpStatus.INTERNAL_SERVER_ERROR,
                    Parameters.language(context).text("web.failed"));
        });
        config.router.javaLangErrorHandler((response, error) -> {
            LOG.error("A request failed", error);
            response.setStatus(HttpStatus.INTERNAL_SERVER_ERROR.getCode());
        });
    }

    private static void send(Context context, HttpStatus status, @Nullable String message) {
        if (status == HttpStatus.UNAUTHORIZED && context.header(Tokens.HEADER) != null) {
            // A 401 would make the browser forget its login to a proxy.
            send(context, HttpStatus.GONE, message);
            return;
        }
        if (status == HttpStatus.UNAUTHORIZED) {
            context.header(Header.WWW_AUTHENTICATE, "Bearer");
        }
        context.status(status).json(new Problem(message, List.of()));
    }
}

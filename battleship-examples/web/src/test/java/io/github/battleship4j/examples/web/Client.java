package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.battleship4j.api.Cell;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Speaks real HTTP to a server, with or without a seat. It shares no JSON type with the server. */
record Client(Supplier<String> address, String token) {
    /** Five columns and four rows, where {@link #SMALL_FLEET} fits. */
    static final String SMALL_RULES = "board: 5x4\nships: 3 2 1\n";

    static final Map<String, Object> SMALL_FLEET = fleet("A1 B1 C1", "A3 B3", "E4");
    static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    record Reply(int status, String text, HttpHeaders headers) {
        JsonNode json() {
            try {
                return JSON.readTree(text);
            } catch (IOException notJson) {
                throw new AssertionError("not JSON: " + text, notJson);
            }
        }

        JsonNode ok() {
            assertThat(status).as(text).isBetween(200, 201);
            return json();
        }

        /** The message of a refusal that must have this status. */
        String refused(int expected) {
            assertThat(status).as(text).isEqualTo(expected);
            return json().get("error").asText();
        }
    }

    /** The two seats of a game between friends, by who is on turn. */
    record Pair(Client mover, Client waiter) {}

    static Client of(WebServer server) {
        return new Client(server::address, "");
    }

    static List<List<Integer>> cells(String names) {
        return Stream.of(names.split(" "))
                .map(Cell::parse)
                .map(cell -> List.of(cell.column(), cell.row()))
                .toList();
    }

    static Map<String, Object> fleet(String... ships) {
        return Map.of(
                "ships",
                Stream.of(ships).map(ship -> Map.of("cells", cells(ship))).toList(),
                "mines",
                List.of());
    }

    Client withToken(String other) {
        return new Client(address, other);
    }

    Client hostFriend(String rules) {
        return seatFrom(post("api/games", Map.of("rules", rules)));
    }

    Client hostBot(String rules, String bot) {
        return seatFrom(post("api/games", Map.of("rules", rules, "bot", bot)));
    }

    /** Claims the other seat of this host's game. */
    Client invite() {
        return seatFrom(post("api/join", Map.of("invitation", state().get("invitation"))));
    }

    /** A game between friends that has just begun, with the same fleet on both sides. */
    Pair begin(String rules, Object fleet) {
        Client host = hostFriend(rules);
        Client guest = host.invite();
        host.place(fleet);
        return guest.place(fleet).get("yourTurn").asBoolean() ? new Pair(guest, host) : new Pair(host, guest);
    }

    /** The first turn is drawn by lot, so this deals again until the host has it. */
    Pair beginWithHostOnTurn(String rules, Object fleet) {
        return Stream.generate(() -> begin(rules, fleet))
                .filter(game -> game.mover().state().get("player").asInt() == 1)
                .findFirst()
                .orElseThrow();
    }

    Client rematch() {
        return seatFrom(post("api/seat/rematch", ""));
    }

    Client spectator() {
        return withToken(get("api/seat/watch-code").ok().get("code").asText());
    }

    JsonNode state() {
        return get("api/seat").ok();
    }

    JsonNode stateAfter(JsonNode known) {
        return get("api/seat?after=" + known.get("version")).ok();
    }

    JsonNode place(Object fleet) {
        return post("api/seat/fleet", fleet).ok();
    }

    JsonNode placeAtRandom() {
        return place(post("api/seat/fleet/complete", fleet()).ok());
    }

    Reply fire(int number, String cells) {
        return post("api/seat/move", Map.of("number", number, "cells", cells(cells)));
    }

    Reply get(String path) {
        return await(send(request(path)));
    }

    Reply post(String path, Object body) {
        return await(postLater(path, body));
    }

    /** Sends a string as it is, and anything else as JSON. */
    CompletableFuture<Reply> postLater(String path, Object body) {
        String text = body instanceof String raw ? raw : JSON.valueToTree(body).toString();
        return send(request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(text)));
    }

    HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(address.get() + path)).timeout(Duration.ofSeconds(90));
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    static CompletableFuture<Reply> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> new Reply(response.statusCode(), response.body(), response.headers()));
    }

    Client seatFrom(Reply reply) {
        return withToken(reply.ok().get("token").asText());
    }

    private static Reply await(CompletableFuture<Reply> reply) {
        try {
            return reply.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof IOException broken ? new UncheckedIOException(broken) : failure;
        }
    }
}

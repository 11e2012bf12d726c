package io.github.battleship4j.examples.web;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.web.campaign.SavedCampaign;
import io.github.battleship4j.examples.web.store.Database;
import io.github.battleship4j.examples.web.store.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Plays one campaign over HTTP. */
record Commander(Client client) {
    static Commander begin(Client visitor) {
        return new Commander(visitor.seatFrom(visitor.post("api/campaigns", Map.of())));
    }

    /** Puts a campaign into the database of a server that is not running. */
    static void store(Path data, String token, Campaign campaign) throws IOException {
        try (Database database = new Database(data)) {
            database.write(
                    "INSERT INTO campaigns VALUES (?, 0, '', unixepoch(), ?)",
                    Secrets.fingerprint(token),
                    SavedCampaign.format(campaign));
        }
    }

    /** Plays a game to its end, shooting in reading order, and tells whether the player won. */
    static boolean fightOut(Client seat) {
        JsonNode state = seat.state().get("phase").asText().equals("PLACING") ? seat.placeAtRandom() : seat.state();
        while (!state.get("phase").asText().equals("FINISHED")) {
            state = state.get("yourTurn").asBoolean()
                    ? seat.post(
                                    "api/seat/move",
                                    Map.of(
                                            "number",
                                            state.get("moveCount").asInt() + 1,
                                            "cells",
                                            List.of(firstBlank(state))))
                            .ok()
                    : seat.stateAfter(state);
        }
        return state.get("youWon").asBoolean();
    }

    JsonNode state() {
        return client.get("api/campaign").ok();
    }

    int gold() {
        return state().at("/materials/0/amount").asInt();
    }

    Client.Reply send(int number, String step) {
        return client.post("api/campaign/step", Map.of("number", number, "step", step));
    }

    JsonNode take(String step) {
        return send(state().get("steps").asInt() + 1, step).ok();
    }

    Client seat() {
        return client.seatFrom(client.post("api/campaign/seat", Map.of()));
    }

    private static List<Integer> firstBlank(JsonNode state) {
        JsonNode rows = state.at("/enemy/marks");
        int row = 0;
        while (!rows.get(row).asText().contains("~")) {
            row++;
        }
        return List.of(rows.get(row).asText().indexOf('~'), row);
    }
}

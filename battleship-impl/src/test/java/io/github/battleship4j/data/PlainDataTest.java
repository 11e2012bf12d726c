package io.github.battleship4j.data;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Notation;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.NotationException.Kind;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plain data as a client writes it, and what it is told when that is wrong. */
class PlainDataTest {
    private static final RuleSet CLASSIC = RuleSet.classic();
    private static final Path FROZEN =
            Path.of(System.getProperty("project.root"), "battleship-impl/src/test/resources");
    private static final Game GAME = Notation.parseGame("""
            board: 3x2
            ships: 2
            fleet 1: A1-B1
            fleet 2: B2-C2
            1: B2
            1: A1
            """);

    @Test
    void aShotIsWrittenWithItsCellByName() {
        assertThat(Json.write(PlainData.of(GAME.history().get(0).shots().get(0), GAME.rules())))
                .isEqualTo("""
                        {"version":1,"player":1,"cell":"B2","outcome":"hit","shipCells":[],"settled":[],\
                        "wasted":false,"near":false}""");
    }

    @Test
    void aRefusalCarriesItsNumbersOutsideItsSentence() {
        Violation reason = GAME.check(Move.fire(FIRST, Cell.parse("C2"))).get(0);

        assertThat(PlainData.of(reason, GAME.rules()))
                .containsEntry("kind", "out-of-turn")
                .containsEntry("key", "move.out-of-turn")
                .containsEntry("arguments", Map.of("turn", 2, "player", 1));
    }

    @Test
    void aClientSendsOnlyWhatItMust() {
        assertThat(PlainData.toMove(Json.read("{\"cells\": [\"b6\"]}"), CLASSIC, SECOND))
                .isEqualTo(Move.fire(SECOND, Cell.parse("B6")));
        assertThat(PlainData.toMove(Map.of("ability", "radar", "cells", List.of("E5")), CLASSIC, FIRST))
                .isEqualTo(Move.use(FIRST, "radar", Cell.parse("E5")));
        assertThat(PlainData.toRules(Json.read("""
                        {"base": "milton-bradley", "width": 12, "mines": 3, "ships": [{"size": 3, "count": 2}],
                         "sides": [{}, {"shots": 2}]}""")))
                .isEqualTo(Notation.parseRules("base: milton-bradley\nboard: 12x10\nmines: 3\nships: 3x2\nshots 2: 2"));
    }

    @Test
    void aPuzzleKeepsItsWithheldTallies() {
        Puzzle puzzle = Puzzles.parse("rows: 1 ? 0\ncolumns: 0 1 1\nships: 1 1\ngiven: B1 single");

        Json.assertTravels(puzzle, PlainData.of(puzzle), "puzzle", PlainData::toPuzzle);
        assertThat(PlainData.of(puzzle))
                .containsEntry("rows", List.of(1, "?", 0))
                .containsEntry("givens", Map.of("B1", "single"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            null                                 | MALFORMED    | expected a map, which JSON calls an object, but found null
            {"cell": "B6"}                       | UNKNOWN      | there is no key "cell"; did you mean "cells"?
            {"cells": "B6"}                      | MALFORMED    | "cells": expected a list, but found "B6"
            {"cells": ["B6", 7]}                 | MALFORMED    | "cells[1]": expected a cell's name
            {"cells": ["B0"]}                    | OUT_OF_RANGE | "cells[0]": rows are numbered from 1 to at most 128
            {}                                   | MISSING      | the key "cells" is missing; add it
            {"player": 2, "kind": "resign"}      | ILLEGAL      | "player": this is the other player's move; expected one of player 1
            {"player": 1.5, "kind": "resign"}    | MALFORMED    | "player": expected a whole number from 1 to 2, but found 1.5
            {"kind": "resign", "cells": ["A1"]}  | OUT_OF_RANGE | "cells": at most 0 items may stand here, not 1
            {"version": 2, "aim": 1}             | LATER_FORMAT | "version": this library reads plain data up to version 1; use a newer version of battleship4j
            """)
    void aBadMoveIsRefusedWithItsPath(String json, Kind kind, String message) {
        assertRefused(() -> PlainData.toMove(Json.read(json), CLASSIC, FIRST), kind, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"width": 129}                           | OUT_OF_RANGE | "width": the number must be from 1 to 128, not 129
            {"touching": "corner"}                   | UNKNOWN      | "touching": did you mean corners?
            {"shots": 3}                             | ILLEGAL      | shooting again after a hit contradicts
            {"sides": [{"edge": "none"}, {}]}        | UNKNOWN      | "sides[0]": there is no key "edge"
            {"ships": [{"shape": "#./##"}]}          | MISSING      | "ships[0]": the key "name" is missing
            {"ships": [{"shape": "##", "size": 3}]}  | WRONG_ANSWER | "ships[0].size": the rest gives 2 here, not 3
            {"ships": [{"name": "\\n", "size": 3}]}  | ILLEGAL      | "ships[0].name": a name is 1 to 64 visible characters
            """)
    void badRulesAreRefusedWithTheirPath(String json, Kind kind, String message) {
        assertRefused(() -> PlainData.toRules(Json.read(json)), kind, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "turn":2                   | "turn":1                            | WRONG_ANSWER | "turn": the rest gives 2 here, not 1
            "turn":2                   | "turn":2,"winner":2                 | WRONG_ANSWER | "winner": the rest gives nothing here
            ["miss","blank"            | ["hit","blank"                      | WRONG_ANSWER | "sides[1].marks[0][0]": the rest gives miss here
            "outcome":"hit"            | "outcome":"miss"                    | WRONG_ANSWER | "history[0]": the answer is wrong: the fleet gives B2 hit
            "kind":"fire","cells":["A1 | "kind":"fire","cells":["B2          | ILLEGAL      | "history[1]": B2 has been shot already
            {"cells":["B2","C2"]}      | {"cells":["C2","D2"]}               | ILLEGAL      | "sides[1].fleet": the ship C2-D2 is off the board
            "sides":[{"ready":true,    | "sides":[{"fleet":{"ships":[{"cells":["A1","B1"]}]}, | MALFORMED | "sides[0].fleet": this view cannot hold this fleet
            """)
    void aViewThatContradictsItselfIsRefused(String right, String wrong, Kind kind, String message) {
        String json = Json.write(PlainData.of(GAME.fire(SECOND, Cell.parse("C1"))
                .fire(FIRST, Cell.parse("A2"))
                .viewFor(SECOND)));
        assertThat(json).contains(right);

        assertRefused(() -> PlainData.toView(Json.read(json.replace(right, wrong))), kind, message);
    }

    @Test
    void aCellThatIsGivenAsTwoPartsIsRefusedWithItsPath() {
        Object puzzle = Json.read("""
                {"rules": {"width": 2, "height": 1, "ships": [{"size": 1}]}, "rows": [1], "columns": [1, 0],
                 "givens": {"A1": "single", "a1": "water"}}""");

        assertRefused(
                () -> PlainData.toPuzzle(puzzle), Kind.REPEATED, "\"givens.a1\": A1 is given as single and as water");
    }

    @Test
    void aSpectatorsViewIsNoPlayers() {
        assertRefused(
                () -> PlainData.toPlayerView(PlainData.of(GAME.spectatorView())),
                Kind.MISSING,
                "the key \"player\" is missing");
    }

    @Test
    void listsPastTheLimitsAreRefusedUnread() {
        List<Object> endless = Collections.nCopies(Integer.MAX_VALUE, "A1");
        Map<String, Object> loop = new HashMap<>(Map.of("key", "k", "message", "m"));
        loop.put("arguments", Map.of("again", loop));

        assertRefused(
                () -> PlainData.toMove(Map.of("cells", endless), CLASSIC, FIRST),
                Kind.OUT_OF_RANGE,
                "\"cells\": at most 4096 items");
        assertThatThrownBy(() -> PlainData.toViolation(
                        Map.of("kind", "overlap", "key", "k", "message", "m", "arguments", Map.of("again", loop)),
                        CLASSIC))
                .hasMessageEndingWith("messages nest at most 32 deep");
    }

    @Test
    void theSchemaRefusesWhatIsNotWritten() {
        String json = Json.write(PlainData.of(GAME.spectatorView()));

        assertThat(Json.faults(json, "view")).isEmpty();
        assertThat(Json.faults(json.replace("\"hit\"", "7"), "view")).isNotEmpty();
        assertThat(Json.faults(json.replace("\"turn\"", "\"next\""), "view")).isNotEmpty();
    }

    @Test
    void whatAServerWritesMayHaveKeysOfALaterRelease() {
        PlayerView view = GAME.viewFor(FIRST);
        MoveResult result = GAME.history().get(0);
        Puzzle puzzle = Puzzles.parse("rows: 1 0\ncolumns: 0 1\nships: 1");

        assertThat(PlainData.toView(withMoreKeys(PlainData.of(view), "view"))).isEqualTo(view);
        assertThat(PlainData.toMoveResult(withMoreKeys(PlainData.of(result, CLASSIC), "moveResult"), CLASSIC))
                .isEqualTo(result);
        assertThat(PlainData.toShotResult(
                        withMoreKeys(PlainData.of(result.shots().get(0), CLASSIC), "shotResult"), CLASSIC))
                .isEqualTo(result.shots().get(0));
        assertThat(PlainData.toPuzzle(withMoreKeys(PlainData.of(puzzle), "puzzle")))
                .isEqualTo(puzzle);
    }

    /** Adds a key to every map that is not empty. */
    private static Object withMoreKeys(Object tree, String definition) {
        String json = Json.write(tree).replace("{\"", "{\"weather\":[1],\"");
        assertThat(Json.faults(json, definition)).isEmpty();
        return Json.read(json);
    }

    @Test
    void aKindOfViolationThatIsNotKnownKeepsItsMessage() {
        Violation later = PlainData.toViolation(
                Map.of("kind", "storm", "key", "move.storm", "message", "wait", "arguments", Map.of(), "turns", 2),
                CLASSIC);

        assertThat(later.kind()).isEqualTo(Violation.Kind.OTHER);
        assertThat(later.message()).isEqualTo("wait");
    }

    @Test
    void whatAUserSendsHasOnlyKnownKeys() {
        String fleet = "{\"ships\": [{\"cells\": [\"A1\"], \"nmae\": \"tug\"}]}";

        assertThat(Json.faults(fleet, "fleet")).isNotEmpty();
        assertThat(Json.faults("{\"cell\": \"A1\"}", "move")).isNotEmpty();
        assertRefused(
                () -> PlainData.toFleet(Json.read(fleet), CLASSIC), Kind.UNKNOWN, "\"ships[0]\": there is no key");
        assertRefused(
                () -> PlainData.toRules(withMoreKeys(PlainData.of(CLASSIC), "rules")), Kind.UNKNOWN, "there is no key");
        assertRefused(() -> PlainData.toPuzzle(Map.of("given", Map.of())), Kind.UNKNOWN, "there is no key");
    }

    @Test
    void aChangeAtTheTopThatBothSidesWouldHideIsRefused() {
        Map<String, Object> rules = PlainData.of(CLASSIC);
        rules.put("mines", 3);

        assertRefused(() -> PlainData.toRules(rules), Kind.AMBIGUOUS, "\"mines\": both sides give their own");
        assertThat(PlainData.toRules(Map.of("mines", 3, "sides", List.of(Map.of(), Map.of("mines", 1)))))
                .isEqualTo(Notation.parseRules("mines: 3\nmines 2: 1"));
    }

    /** Version 1 is a promise. If this fails, change the library, not the files. */
    @ParameterizedTest
    @ValueSource(strings = {"format-1/every-key", "format-2/cell-by-cell", "format-2/as-a-whole"})
    void theFilesOfVersionOneAreReadAndWrittenAsEver(String name) throws IOException {
        PlayerView view = Notation.parseView(Files.readString(FROZEN.resolve(name + ".view")));
        Object frozen =
                Json.read(Files.readString(FROZEN.resolve(name.replaceFirst(".*/", "plain-data-1/") + ".json")));

        assertThat(PlainData.toPlayerView(frozen)).isEqualTo(view);
        assertThat(withoutLaterKeys(PlainData.of(view))).isEqualTo(frozen);
    }

    /** What a server writes is open, so a release may add keys, and a word for a revealed deck. */
    private static Object withoutLaterKeys(Object data) {
        if (data instanceof Map<?, ?> fields) {
            return fields.entrySet().stream()
                    .filter(field -> !Set.of("lastEvents", "heading").contains(field.getKey()))
                    .collect(Collectors.toMap(Map.Entry::getKey, field -> withoutLaterKeys(field.getValue())));
        }
        return data instanceof List<?> items
                ? items.stream().map(PlainDataTest::withoutLaterKeys).toList()
                : data.equals("found") ? "ship" : data;
    }

    private static void assertRefused(ThrowingCallable reading, Kind kind, String start) {
        assertThatThrownBy(reading).isInstanceOfSatisfying(NotationException.class, fault -> {
            assertThat(fault.getMessage()).startsWith(start);
            assertThat(fault.kind()).isEqualTo(kind);
        });
    }
}

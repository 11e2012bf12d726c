package io.github.battleship4j.examples.js;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.examples.catalogue.Catalogue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes what the JVM gives for every preset and variant, for {@code parity.test.js} to ask of the package. */
public final class JvmResults {
    private static final int MOST_MOVES = 40;

    /** JavaScript has no quick 64-bit numbers, so counting takes it many times as long. */
    private static final long COUNT_WORK = Analysis.QUICK_WORK / 10;

    private static final String SALT = "00".repeat(16);

    private JvmResults() {}

    public static void main(String[] args) throws IOException {
        List<Map<String, Object>> results = Stream.concat(RuleSet.presetNames().stream(), Catalogue.names().stream())
                .distinct()
                .map(JvmResults::resultsOf)
                .toList();
        List<String> puzzles = Stream.of(Puzzle.Grade.EASY, Puzzle.Grade.MEDIUM, Puzzle.Grade.HARD)
                .map(grade -> Puzzles.format(Puzzles.make(RuleSet.classic(), grade, 1)))
                .toList();
        new ObjectMapper()
                .writeValue(Path.of(args[0]).toFile(), Map.of("games", results, "puzzles", puzzles, "salt", SALT));
    }

    private static Map<String, Object> resultsOf(String name) {
        String text = Catalogue.variant(name).map(Catalogue.Variant::text).orElse("base: " + name);
        RuleSet rules = Notation.parseRules(text);
        Fleet first = Battleship.randomFleet(rules, FIRST, 1);
        Game game = Battleship.newGame(rules, FIRST)
                .place(FIRST, first)
                .place(SECOND, Battleship.randomFleet(rules, SECOND, Long.MIN_VALUE));
        while (!game.isOver() && game.moveCount() < MOST_MOVES) {
            game = next(game);
        }
        return Map.of(
                "name",
                name,
                "rules",
                text,
                "fleets",
                (RuleSet.presetNames().contains(name) ? Stream.of(FleetStyle.values()) : Stream.of(FleetStyle.UNIFORM))
                        .collect(Collectors.toMap(
                                style -> style.name().toLowerCase(Locale.ROOT),
                                style -> PlainData.of(
                                        Battleship.fleets(rules, FIRST, style).draw(2), rules))),
                "commitment",
                FairPlay.commit(rules, FIRST, first, Salt.parse(SALT)).toString(),
                "saved",
                Notation.format(game),
                "view",
                PlainData.of(game.viewFor(FIRST)),
                "moves",
                game.moveCount(),
                "legal",
                game.viewFor(game.turn()).legalMoves().size(),
                "count",
                rules.added(SECOND).isEmpty() ? firstCount(game) : Map.of(),
                "odds",
                rules.added(SECOND).isEmpty() ? List.of() : oddsOf(game.viewFor(FIRST)));
    }

    /** Under added rules a count is seldom to be had. This gives the chances, or the key of the refusal. */
    private static Object oddsOf(PlayerView view) {
        int width = view.rules().width();
        try {
            Odds odds = Analysis.odds(view, Analysis.QUICK_WORK);
            return IntStream.range(0, width * view.rules().height())
                    .mapToObj(at -> odds.chance(Cell.of(at % width, at / width)))
                    .toList();
        } catch (GaveUpException refused) {
            return refused.translatable().key();
        }
    }

    private static Game next(Game game) {
        Bot bot = game.turn() == FIRST ? Bots.admiral() : Bots.level(5);
        return game.play(bot, game.moveCount());
    }

    /** Plays on until the layouts are few enough to count, and gives that game with its count. */
    private static Map<String, String> firstCount(Game start) {
        for (Game game = start; ; game = next(game)) {
            try {
                return Map.of(
                        "saved",
                        Notation.format(game),
                        "layouts",
                        Analysis.count(game.viewFor(FIRST), COUNT_WORK).toString());
            } catch (GaveUpException tooMany) {
                if (game.isOver()) {
                    throw tooMany;
                }
            }
        }
    }
}

package io.github.battleship4j.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.testing.Scenario;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

class BotsTest {
    private static final String ALL = "io.github.battleship4j.bots.Games#ALL";

    @Test
    void areFoundByNameInAnyCase() {
        assertThat(Bots.names())
                .startsWith("random", "hunter", "density", "admiral", "level-1")
                .endsWith("level-10", "champion")
                .hasSize(15);
        assertThat(Bots.names().stream().limit(4).map(Bots::named)).isEqualTo(Games.ALL);
        assertThat(Bots.named(" ADMIRAL ")).isSameAs(Bots.admiral()).hasToString("admiral");
        assertThatExceptionOfType(NotationException.class)
                .isThrownBy(() -> Bots.named("nelson"))
                .withMessageContainingAll("nelson", "random, hunter, density, admiral");
    }

    @ParameterizedTest
    @FieldSource(ALL)
    void refuseAViewWhosePlayerHasNoMove(Bot bot) {
        Game game = Games.duel(Scenario.of(RuleSet.classic(), 1));
        Player waiting = game.turn().opponent();

        assertRefused(() -> bot.choose(game.viewFor(waiting), 1), Violation.Kind.OUT_OF_TURN);
        assertRefused(() -> Games.choice(bot, game.resign(waiting), 1), Violation.Kind.WRONG_PHASE);
        assertRefused(
                () -> Games.choice(bot, Battleship.newGame(game.rules(), waiting), 1), Violation.Kind.WRONG_PHASE);
    }

    private static void assertRefused(ThrowingCallable call, Violation.Kind kind) {
        assertThatExceptionOfType(RuleViolationException.class)
                .isThrownBy(call)
                .satisfies(refusal -> assertThat(refusal.violations())
                        .extracting(Violation::kind)
                        .containsExactly(kind));
    }

    @ParameterizedTest
    @MethodSource("io.github.battleship4j.api.RuleSet#presetNames")
    void sinkAFleetOfEveryPresetSoonerThanRandomShotsDo(String preset) {
        Game start = soloGames(RuleSet.preset(preset), 1).get(0);
        int randomMoves = Games.finish(start, Bots.random(), 1).moveCount();

        for (Bot bot : Games.SENSIBLE) {
            assertThat(Games.finish(start, bot, 1).moveCount()).as("%s", bot).isLessThan(randomMoves);
        }
    }

    private static List<Game> soloGames(RuleSet rules, int count) {
        FleetSource fleets = Battleship.fleets(rules, Player.SECOND, FleetStyle.UNIFORM);
        return IntStream.range(0, count)
                .mapToObj(seed -> Battleship.newSoloGame(rules, Player.FIRST, fleets.draw(seed)))
                .toList();
    }

    /** Each has enough games for the usual lead to be three standard errors. */
    @ParameterizedTest
    @CsvSource({
        "hunter, random, classic, 5",
        "density, hunter, milton-bradley, 80",
        "density, hunter, planes, 50",
        "admiral, density, planes, 80",
        "admiral, density, german, 15",
        "admiral, random, paper-salvo, 3"
    })
    void eachLevelNeedsFewerShotsThanTheOneBefore(String stronger, String weaker, String preset, int count) {
        List<Game> games = soloGames(RuleSet.preset(preset), count);

        assertThat(totalMoves(games, Bots.named(stronger))).isLessThan(totalMoves(games, Bots.named(weaker)));
    }

    private static int totalMoves(List<Game> games, Bot bot) {
        return IntStream.range(0, games.size())
                .map(game -> Games.finish(games.get(game), bot, -game).moveCount())
                .sum();
    }

    @ParameterizedTest
    @FieldSource(ALL)
    void openInDifferentPlacesForDifferentSeeds(Bot bot) {
        Game game = soloGames(RuleSet.classic(), 1).get(0);

        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> Games.choice(bot, game, seed))
                        .distinct())
                .hasSizeGreaterThan(3);
    }

    @ParameterizedTest
    @FieldSource(ALL)
    void giveTheSameGamesWhenSharedAmongThreads(Bot bot) throws Exception {
        List<Callable<Game>> games = soloGames(RuleSet.preset("arsenal"), 8).stream()
                .<Callable<Game>>map(start -> () -> Games.finish(start, bot, 5))
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(4);
        try {
            List<Future<Game>> shared = pool.invokeAll(games);
            for (int game = 0; game < games.size(); game++) {
                assertThat(shared.get(game).get()).isEqualTo(games.get(game).call());
            }
        } finally {
            pool.shutdownNow();
        }
    }

    @ParameterizedTest
    @FieldSource(ALL)
    void shootAtEveryCellOfASheetThatIsOnlyEverToldMiss(Bot bot) {
        Sheet sheet = Battleship.newSoloSheet(RuleSet.classic().withBoard(8, 7), Player.FIRST);
        for (int shot = 0; shot < 8 * 7 - 1; shot++) {
            sheet = sheet.record(bot.choose(sheet.view(), 1).cells().get(0), Outcome.MISS);
        }

        assertThat(bot.choose(sheet.view(), 1).cells()).isEqualTo(sheet.view().targets());
    }
}

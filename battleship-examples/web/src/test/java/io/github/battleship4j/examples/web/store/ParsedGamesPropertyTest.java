package io.github.battleship4j.examples.web.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ParsedGamesPropertyTest {
    @Provide
    Arbitrary<RuleSet> presets() {
        return Arbitraries.of(RuleSet.presetNames()).map(RuleSet::preset);
    }

    @Property(tries = 24, seed = "16")
    void whatIsRememberedNeverDiffersFromWritingAndReadingTheWholeGame(
            @ForAll("presets") RuleSet rules, @ForAll long seed) {
        ParsedGames parsed = new ParsedGames(List.of());
        Game game = Battleship.newGame(rules, Player.FIRST);
        for (Player player : Player.values()) {
            game = game.place(player, Battleship.randomFleet(rules, player, seed + player.number()));
            assertThat(parsed.format(1, game)).isEqualTo(Notation.format(game));
        }
        for (int step = 0; step < 12 && !game.isOver(); step++) {
            Game before = game;
            if (step % 3 == 2) {
                // A racing writer's move, which the database refuses.
                parsed.format(1, before.play(Bots.random().choose(before.viewFor(before.turn()), seed + 1)));
            }
            game = step == 11
                    ? game.resign(Player.FIRST)
                    : game.play(Bots.hunter().choose(game.viewFor(game.turn()), seed));
            assertThat(parsed.format(1, game)).isEqualTo(Notation.format(game));
            if (step % 4 == 3) {
                assertThat(parsed.parse(1, Notation.format(before))).isEqualTo(before);
                assertThat(parsed.parse(1, Notation.format(game))).isEqualTo(game);
            }
        }
    }
}

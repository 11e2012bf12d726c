package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Script;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A spectator knows of each grid what the player who shoots at it knows, and no more. */
class SpectatorPropertyTest {
    @Example
    void aSpectatorSeesTheAnswersAndNoShipEvenAtTheEnd() {
        Game game = Notation.parseGame("board: 4x1\nships: 2\nfleet 1: A1-B1\nfleet 2: C1-D1\n1: C1\n1: B1\n2: resign");

        assertThat(Notation.toText(game.spectatorView())).isEqualTo("""
                  Player 1      Player 2
                  A B C D       A B C D
                1 . . . .     1 . o x .
                o miss  x hit
                """);
        assertThat(Notation.format(game.spectatorView()))
                .doesNotContain("fleet")
                .endsWith("view: none\n1: C1 hit\n1: B1 miss\n2: resign\nend.\n");
        assertThat(game.spectatorView())
                .isNotInstanceOf(PlayerView.class)
                .isEqualTo(game.viewFor(FIRST).spectatorView());
    }

    @Property(seed = "1", tries = 60)
    void eachGridIsAsItsShootersSheetHasIt(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        List<Game> games = script.games();
        Game game = games.get(games.size() - 2);
        GameView watched = game.spectatorView();

        for (Player owner : Player.values()) {
            PlayerView shooter = game.viewFor(owner.opponent());
            assertThat(watched.shipsAfloat(owner)).isEqualTo(shooter.shipsAfloat(owner));
            for (int index = 0; index < game.rules().width() * game.rules().height(); index++) {
                Cell cell = Cell.of(
                        index % game.rules().width(), index / game.rules().width());
                assertThat(watched.mark(owner, cell))
                        .isEqualTo(shooter.mark(owner, cell))
                        .isNotIn(Mark.SHIP, Mark.MINE);
            }
        }
    }

    @Property(seed = "1", tries = 100)
    void theEndingAgreesWithTheLastMoveAndTheFleets(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        Game game = script.games().get(script.moves().size());
        boolean resigned = game.lastMove().orElseThrow().move().kind() == Move.Kind.RESIGN;
        boolean sunk = Stream.of(Player.values())
                .anyMatch(owner -> game.viewFor(owner).shipsAfloat(owner).isEmpty());

        assertThat(game.ending()).contains(resigned ? Ending.RESIGNED : sunk ? Ending.FLEET_SUNK : Ending.ON_POINTS);
    }
}

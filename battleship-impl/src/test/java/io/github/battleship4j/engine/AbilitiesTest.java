package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.FLEET;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.after;
import static io.github.battleship4j.testing.Paper.afterUsing;
import static io.github.battleship4j.testing.Paper.game;
import static io.github.battleship4j.testing.Paper.lastShots;
import static io.github.battleship4j.testing.Paper.shootersGrid;
import static io.github.battleship4j.testing.Typed.cell;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class AbilitiesTest {
    private static final Ability RADAR = Ability.scan("radar", Area.box(3, 3)).withCharges(2);
    private static final Ability TORPEDO = Ability.strike("torpedo", Area.row());
    private static final RuleSet RULES =
            SMALL.withMines(1).withAbilities(RADAR, TORPEDO).withIslands(cell("E1"));
    private static final Game GAME = game(RULES, FLEET + " *D4");

    private static OptionalInt scanned(Game game, String aim) {
        return afterUsing(game, "radar", aim).lastMove().orElseThrow().scanned();
    }

    @Test
    void aStrikeShootsTheOpenCellsOfItsAreaInReadingOrder() {
        assertThat(lastShots(afterUsing(after(GAME, "B1"), "torpedo", "F1")))
                .map(shot -> shot.cell() + " " + shot.outcome())
                .containsExactly("A1 HIT", "C1 SUNK", "D1 MISS", "F1 MISS");
    }

    @Test
    void aStrikeKeepsTheTurnIfItHitsAShipAndNoMine() {
        assertThat(afterUsing(GAME, "torpedo", "A2").turn()).isEqualTo(FIRST);
        assertThat(afterUsing(after(GAME, "F2"), "torpedo", "A2").turn()).isEqualTo(SECOND);
        assertThat(afterUsing(GAME, "torpedo", "A4").turn()).isEqualTo(SECOND);
        assertThat(afterUsing(GAME, "torpedo", "A4").turnsOwed(FIRST)).isEqualTo(1);
    }

    @Test
    void aScanCountsUnhitDecksAndNoMines() {
        assertThat(scanned(GAME, "B2")).hasValue(3);
        assertThat(scanned(after(GAME, "A1"), "B2")).hasValue(2);
        assertThat(scanned(GAME, "D3")).hasValue(0);
    }

    @Test
    void aScanPassesTheTurnAndLeavesNoMark() {
        Game game = afterUsing(GAME, "radar", "B2");
        assertThat(game.turn()).isEqualTo(SECOND);
        assertThat(game.lastShot()).isEmpty();
        assertThat(shootersGrid(game)).isEqualTo(shootersGrid(GAME));
    }

    @Test
    void theAimMayBeAnIslandOrACellAlreadyShot() {
        assertThat(scanned(GAME, "E1")).hasValue(1);
        assertThat(scanned(after(GAME, "F2"), "F2")).hasValue(1);
    }

    @Test
    void eachUseSpendsOneOfThatPlayersCharges() {
        Game game = afterUsing(afterUsing(GAME, "torpedo", "A1"), "radar", "A1");
        assertThat(game.abilitiesLeft(FIRST)).containsExactly(RADAR.withCharges(1));
        assertThat(game.abilitiesLeft(SECOND)).containsExactly(RADAR, TORPEDO);
        assertThat(game.undo().undo().abilitiesLeft(FIRST)).containsExactly(RADAR, TORPEDO);
    }

    @Test
    void aNameIsTakenInAnyCaseAndKeptAsTheRulesSpellIt() {
        assertThat(afterUsing(GAME, "RADAR", "B2")).isEqualTo(afterUsing(GAME, "radar", "B2"));
        assertThat(afterUsing(GAME, "RADAR", "B2").abilitiesLeft(FIRST)).contains(RADAR.withCharges(1));
    }

    @Test
    void anAbilityStandsInForAWholeVolley() {
        Game salvo = game(RULES.withAfterHit(AfterHit.PASS).withShotsPerTurn(2), FLEET + " *D4");
        assertThat(lastShots(afterUsing(salvo, "torpedo", "A2"))).hasSize(6);
        assertThat(afterUsing(salvo, "torpedo", "A2").turn()).isEqualTo(SECOND);
    }
}

package io.github.battleship4j.examples.campaign.rules;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.Rules;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.examples.campaign.Battle;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In each game both sides have an eel on A1-C1 and a skiff on D3, and the first player begins. */
class CampaignRulesTest {
    @Test
    void atDawnTheEnemyFiresSingleShotsAndThenAtItsPace() {
        Game game = play("abilities 2: bomb strike 2x2\npace 2: 25\ndawn 2: 2", "A2");

        assertThat(game.check(Move.use(SECOND, "bomb", Cell.parse("A1"))))
                .extracting(Violation::message)
                .singleElement()
                .asString()
                .contains("single shots");
        game = after(game, "A1", "B2", "B1", "C2");
        assertThat(game.shotsThisTurn()).isEqualTo(2);
        assertThat(after(game, "A2 B2", "D2").shotsThisTurn()).isEqualTo(3);
    }

    @Test
    void aMineCostsNoTurnAtDawn() {
        RuleSet rules = rules("mine-count 2: 1\nturns-lost: 2\ndawn 2: 2");
        Game game = Battleship.newGame(rules, FIRST)
                .place(FIRST, Notation.parseFleet("A1-C1 D3", rules, FIRST))
                .place(SECOND, Notation.parseFleet("A1-C1 D3 mines: A3", rules, SECOND));

        assertThat(after(game, "A3", "A2").turn()).isEqualTo(FIRST);
    }

    @Test
    void aFreeMoveKeepsTheTurn() {
        String lines = "abilities: look reveal 2x2, peek reveal 2x2\nfree-moves: look";

        assertThat(play(lines, "look A1").turn()).isEqualTo(FIRST);
        assertThat(play(lines, "peek A1").turn()).isEqualTo(SECOND);
    }

    @Test
    void aSinkingCostsTheEnemyATurn() {
        assertThat(play("panic 1: yes", "D3").turn()).isEqualTo(FIRST);
        assertThat(play("panic 1: yes", "A2", "D3", "B2").turn()).isEqualTo(SECOND);
        assertThat(play("spines 1: yes", "D3").turn()).isEqualTo(SECOND);
        assertThat(play("spines 1: yes", "A2", "D3", "B2").turn()).isEqualTo(FIRST);
    }

    @Test
    void aShieldStopsOneWeaponThatWouldHitAndNoShot() {
        Game game = play("abilities 1: bomb strike 2x1 x3\nshields 2: 1", "bomb A2", "A2", "C1", "B2", "bomb A1");

        assertThat(marks(game, SECOND, "A2 C1 A1")).containsExactly(Mark.MISS, Mark.HIT, Mark.BLANK);
        assertThat(after(game, "C2", "bomb A1").spectatorView().sunkCount(SECOND))
                .isOne();
    }

    @Test
    void aRepairMendsTheWholeShipWhichMustThenBeSunkAgain() {
        Game wounded = play("gunner 2: yes", "A1", "A2", "B1");
        Game game = after(wounded, "gunner B1", "C1", "B2", "A1", "C2");

        assertThat(wounded.check(Move.use(SECOND, "gunner", Cell.parse("C1")))).isNotEmpty();
        assertThat(game.spectatorView().sunkCount(SECOND)).isZero();
        assertThat(after(game, "B1").spectatorView().sunkCount(SECOND)).isOne();
    }

    @Test
    void anEvadingShipCannotBeHitForItsTurns() {
        Game game = play("harpooner 1: 2", "harpooner D3", "D3", "A2", "D3");

        assertThat(game.lastShot().orElseThrow().notes()).containsKey("evaded");
        assertThat(after(game, "B2", "D3").spectatorView().sunkCount(FIRST)).isOne();
    }

    @Test
    void rakingFireRunsAlongTheWoundedShip() {
        Game game = play("raking-fire 1: 1", "C1", "A2");

        assertThat(game.check(Move.use(FIRST, "raking-fire", Cell.parse("B1")))).isNotEmpty();
        assertThat(marks(after(game, "raking-fire C1"), SECOND, "B1 A1")).containsExactly(Mark.HIT, Mark.BLANK);
    }

    @Test
    void aWoundedMonsterIsUnderWaterForOneTurn() {
        Game game = play("dive 2: eel", "A1", "A2", "B1");

        assertThat(game.lastShot().orElseThrow().notes()).containsKey("submerged");
        assertThat(marks(after(game, "B2", "B1"), SECOND, "B1")).containsExactly(Mark.HIT);
    }

    @Test
    void aMissLetsAWoundClose() {
        Game game = play("heal 2: eel", "A1", "A2", "B1", "B2", "A3", "C2", "C1");

        assertThat(marks(game, SECOND, "A1 B1 C1")).containsExactly(Mark.FOUND, Mark.HIT, Mark.HIT);
        assertThat(after(game, "D2", "A1").spectatorView().sunkCount(SECOND)).isOne();
    }

    @Test
    void aBadSettingIsRefusedWithAnExample() {
        assertThatThrownBy(() -> rules("pace 2: fast")).hasMessageContaining("as in pace: 10");
        assertThatThrownBy(() -> rules("dive 2: 7")).hasMessageContaining("as in dive: eel");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "abilities: bomb strike 2x2 x2\nshields 1: 1\npace 2: 15\ndawn 2: 2\npanic 1: yes\nspines 1: yes",
                "abilities 1: gunner scan 1x1 x2, harpooner scan 1x1 x2\ngunner 1: yes\nharpooner 1: 2\nfree-moves 1: gunner, harpooner\narmour 1: eel 2",
                "abilities 1: raking-fire scan 1x1 x2\nraking-fire 1: 2\ndive 2: eel\nheal 2: eel"
            })
    void noRuleIsImpureLeaksOrGoesOnForEver(String lines) {
        assertThat(Rules.faults(rules(lines))).isEmpty();
    }

    private static RuleSet rules(String lines) {
        return Notation.parseRules(
                "board: 4x3\nships: eel 3, skiff 1\nafter-hit: pass\nanswers: name-on-sinking\n" + lines,
                Battle.knownRules());
    }

    private static Game play(String lines, String... moves) {
        RuleSet rules = rules(lines);
        Fleet fleet = Notation.parseFleet("A1-C1 D3", rules, FIRST);
        return after(Battleship.newGame(rules, FIRST).place(FIRST, fleet).place(SECOND, fleet), moves);
    }

    private static Game after(Game start, String... moves) {
        Game game = start;
        for (String move : moves) {
            game = game.play(Notation.parseMove(move, game.rules(), game.turn()));
        }
        return game;
    }

    private static Stream<Mark> marks(Game game, Player owner, String cells) {
        return Stream.of(cells.split(" ", -1)).map(cell -> game.spectatorView().mark(owner, Cell.parse(cell)));
    }
}

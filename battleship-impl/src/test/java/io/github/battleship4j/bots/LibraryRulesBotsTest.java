package io.github.battleship4j.bots;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.Typed;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LibraryRulesBotsTest {
    private static final List<String> LINES = List.of(
            "armour: tug 2",
            "stealth: sub",
            "may-touch: sub",
            "dying-shot: sub",
            "mines: 2\ngive-deck: yes\nminesweepers: 1",
            "move-ship: instead, by 2",
            "move-ship: every 2, anywhere, announced",
            "flee: tug",
            "fire-range: 1",
            "air-defence: row x2 stops bomb",
            "shield: 3x3 for 2 x3",
            "energy: 1 a turn, bomb 3",
            "shop: 9, tug 4, sub 2, bomb 1",
            "shared-charges: 3 for bomb, radar",
            "near-miss: told");

    private static Game duel(String lines, String ofFirst, String ofSecond) {
        return Battleship.newGame(Notation.parseRules("board: 6x6\nafter-hit: pass\n" + lines), FIRST)
                .place(FIRST, Typed.fleet(ofFirst))
                .place(SECOND, Typed.fleet(ofSecond));
    }

    private static Move admiral(Game game) {
        return Games.choice(Bots.admiral(), game, 1);
    }

    /** A bot with no legal move would resign. */
    @Property(seed = "1", tries = 60)
    void anyTwoBotsPlayAnyMixToItsEnd(@ForAll long seed) {
        Chance chance = new Chance(seed);
        String text = """
                board: 7x7
                ships: tug 3, sub 1, 2
                answers: name-on-sinking
                abilities: bomb strike 2x2 unlimited, radar reveal 3x3 x2
                """;
        for (String line : chance.shuffled(LINES).subList(0, 4)) {
            String more = text + line + "\n";
            text = catchThrowable(() -> Notation.parseRules(more)) == null ? more : text;
        }
        RuleSet rules = Notation.parseRules(text);
        Game game = Battleship.newGame(rules, FIRST);
        for (Player player : Player.values()) {
            game = game.place(
                    player,
                    Battleship.fleets(rules, player, chance.oneOf(List.of(FleetStyle.values())))
                            .draw(seed));
        }
        List<Bot> bots = List.of(Bots.named(chance.oneOf(Bots.names())), chance.oneOf(Games.ALL));
        while (!game.isOver() && game.moveCount() < 500) {
            game = game.play(bots.get(game.turn().number() - 1), seed);
        }
        assertThat(game.ending()).as(text).contains(Ending.FLEET_SUNK);
    }

    @Test
    void aShooterWithNoFleetPaysNothingForMinesAndMinesweepers() {
        RuleSet rules = Notation.parseRules("board: 5x5\nships: 2\nmines: 2\ngive-deck: yes\nminesweepers: 1");
        Fleet target = Battleship.randomFleet(rules, SECOND, 1);
        Game game = Battleship.newSoloGame(rules, FIRST, target);
        for (Cell mine : target.mines()) {
            game = game.fire(FIRST, mine);
        }
        assertThat(Games.finish(game, Bots.admiral(), 1).winner()).contains(FIRST);
    }

    @Test
    void anArmouredDeckIsFinished() {
        Game game = Games.fire(duel("ships: tug 1, 3\narmour: tug 3", "tug=A1 A3-C3", "tug=E5 A1-C1"), "E5 F6 E5 F5");
        for (Bot bot : Games.SENSIBLE) {
            assertThat(Games.choice(bot, game, 1).cells()).containsExactly(Cell.parse("E5"));
        }
    }

    @Test
    void energyIsSavedForTheWeaponThatGivesMostForIt() {
        Game game = duel(
                "ships: 2\nabilities: pair strike 2x1 unlimited, bomb strike 3x3 unlimited\nenergy: 1 a turn, pair 2, bomb 4",
                "A1-B1",
                "A1-B1");
        game = Games.fire(game, "F6 F6");
        assertThat(game.check(Move.use(FIRST, "pair", Cell.parse("C3")))).isEmpty();
        assertThat(admiral(game).kind()).isEqualTo(Move.Kind.FIRE);
        assertThat(admiral(Games.fire(game, "F5 F5 F4 F4")).ability()).contains("bomb");
    }

    @Test
    void theLastShipIsShieldedOnceItIsHitAndAShieldIsNotShotAtTwice() {
        Game game = Games.fire(duel("ships: 3\nshield: 3x3 for 4", "B2-D2", "B5-D5"), "F1 C2");
        Move shield = admiral(game);
        assertThat(shield.ability()).contains("shield");
        game = game.play(shield).fire(SECOND, Cell.parse("B2"));
        assertThat(game.lastShot().orElseThrow().outcome()).isEqualTo(Outcome.UNTOLD);
        assertThat(admiral(Games.fire(game, "F2")).cells()).doesNotContain(Cell.parse("B2"));
    }

    @Test
    void aShipThatIsFoundMovesAndAnAnnouncedMoveIsFollowed() {
        String ships = "ships: tug 1, sub 1\narmour: tug 3\n";
        Game free = Games.fire(duel(ships + "move-ship: every 2, anywhere", "tug=B2 sub=E5", "tug=B2 sub=E5"), "F1 B2");
        assertThat(admiral(free).cells()).hasSize(2).startsWith(Cell.parse("B2"));
        Game told = Games.fire(
                        duel(ships + "move-ship: instead, anywhere, announced", "tug=B2 sub=E5", "tug=B2 sub=E5"), "B2")
                .play(Move.use(SECOND, "move-ship", Typed.cells("B2 C3")));
        assertThat(admiral(told)).isEqualTo(Move.fire(FIRST, Cell.parse("C3")));
    }

    @Test
    void aShipThatFledIsSoughtWithinItsReach() {
        Game game = Games.fire(duel("ships: tug 2\nflee: tug, by 1", "tug=A1-B1", "tug=E5-F5"), "E5")
                .play(Move.use(SECOND, "flee", Cell.parse("E4")));
        assertThat(admiral(Games.fire(game, "F6")).cells()).isSubsetOf(Typed.cells("E4 D5 F5 E6"));
    }

    @Test
    void noShipIsSoughtBesideAWreckAfterMoves() {
        RuleSet rules = Notation.parseRules("board: 6x6\nships: 1x4\nmove-ship: every 1, by 2");
        Game game = Battleship.newGame(rules, FIRST)
                .place(FIRST, Battleship.randomFleet(rules, FIRST, 1))
                .place(SECOND, Battleship.randomFleet(rules, SECOND, 2));
        while (!game.isOver()) {
            Move move = admiral(game);
            if (move.kind() == Move.Kind.FIRE) {
                assertThat(game.spectatorView()
                                .mark(move.player().opponent(), move.cells().get(0)))
                        .isNotEqualTo(Mark.DOT);
            }
            game = game.play(move);
        }
    }

    @Test
    void theAdmiralBeatsItselfWithoutTheNewMoves() {
        for (String lines : List.of(
                "move-ship: every 4, anywhere",
                "abilities: seeker strike 1x1 unlimited\nseeker: 2\nenergy: 1 a turn, seeker 4")) {
            RuleSet rules = Notation.parseRules("base: milton-bradley\n" + lines);
            assertThat(Games.wins(rules, Bots.admiral(), Games.ONLY_SHOOTS, 8))
                    .as(lines)
                    .isGreaterThan(5);
        }
    }
}

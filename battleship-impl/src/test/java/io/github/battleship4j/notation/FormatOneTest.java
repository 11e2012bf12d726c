package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.cells;
import static io.github.battleship4j.testing.Typed.fleet;
import static io.github.battleship4j.testing.Typed.ship;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Touching;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Format 1 is a promise. If a test here fails, change the library, not the test or its files. */
class FormatOneTest {
    private static final RuleSet EVERY_KEY = RuleSet.classic().toBuilder()
            .board(12, 7)
            .letters(Letters.of("РЕСПУБЛИКА"))
            .islands(cells("E4 F4 L7"))
            .side(
                    FIRST,
                    Side.of(List.of(
                                    ShipClass.of(3),
                                    ShipClass.of(1).withCount(2),
                                    ShipClass.of("tug", 2),
                                    ShipClass.of("#1, \"the dart\"", Shape.parse("@##")),
                                    ShipClass.of("L", Shape.parse("#./##")).withMirrorable(true)))
                            .withMines(1)
                            .withAbilities(List.of(
                                    Ability.scan("radar", Area.box(3, 3)).withCharges(2),
                                    Ability.strike("torpedo", Area.row()),
                                    Ability.strike("depth charge", Area.parse("##@")))))
            .side(
                    SECOND,
                    Side.of(List.of(
                                    ShipClass.of(2),
                                    ShipClass.of(1),
                                    ShipClass.of("tug", 2),
                                    ShipClass.of("twin", Shape.parse("#.#"))))
                            .withMines(2)
                            .withAbilities(List.of(Ability.scan("sonar", Area.column()))))
            .touching(Touching.CORNERS)
            .afterHit(AfterHit.PASS)
            .shotsPerTurn(2)
            .reveal(Reveal.NAME_ON_SINKING)
            .turnsLostToMine(2)
            .repeatedShot(RepeatedShot.WASTED)
            .build();
    private static final Fleet SECOND_FLEET = fleet("A1-B1 D1 A3-A4 G2+I2 *A7 *C7");

    @ParameterizedTest
    @CsvSource(textBlock = """
            classic,        FIRST,  100, 39, FINISHED, SECOND, J8
            large,          SECOND,  40, 19, PLAYING,  FIRST,  S20
            sparse,         FIRST,   40,  8, PLAYING,  FIRST,  C19
            singles,        SECOND,  40,  7, PLAYING,  FIRST,  C10
            mines,          FIRST,   40, 15, PLAYING,  FIRST,  C9
            milton-bradley, SECOND,  40, 25, PLAYING,  SECOND, patrol boat B8-B9
            salvo,          FIRST,   12, 21, PLAYING,  FIRST,  patrol boat E8-F8
            german,         SECOND,  40, 16, PLAYING,  SECOND, C10-D10
            planes,         FIRST,   17, 13, FINISHED, FIRST,  plane C6+D6+E6+D7+B8+C8+D8+E8+F8+D9@D9
            arsenal,        SECOND,  40, 21, PLAYING,  SECOND, J10
            """)
    void theFilesOfEveryPreset(
            String preset, Player first, int moves, int hits, Phase phase, Player turn, String secondsLastShip) {
        String saved = Fixtures.read(preset + ".game");
        Game game = Notation.parseGame(saved);

        assertThat(Notation.parseRules(Fixtures.read(preset + ".rules")))
                .isEqualTo(RuleSet.preset(preset))
                .isEqualTo(game.rules());
        assertThat(List.of(game.firstPlayer(), game.moveCount(), game.phase(), game.turn()))
                .isEqualTo(List.of(first, moves, phase, turn));
        assertThat(game.history().stream()
                        .flatMap(move -> move.shots().stream())
                        .filter(ShotResult::isHit))
                .hasSize(hits);
        assertThat(game.fleet(SECOND).ships()).last().hasToString(secondsLastShip);
        assertThat(Notation.parseGame(Notation.format(game))).isEqualTo(game);
        assertThat(Notation.parseView(Fixtures.read(preset + ".view"))).isEqualTo(game.viewFor(FIRST));
    }

    @Test
    void theFilesWithEveryKey() {
        Game game = Battleship.newGame(EVERY_KEY, SECOND)
                .place(FIRST, fleet("A1-C1 E1 G1 A3-B3 I1-I3@I3 A5+A6+B6 *G6"))
                .place(SECOND, SECOND_FLEET)
                .play(Move.fire(SECOND, cells("I3 A2")))
                .play(Move.use(FIRST, "radar", cell("B2")))
                .play(Move.use(SECOND, "sonar", cell("A1")))
                .play(Move.use(FIRST, "depth charge", cell("C1")))
                .play(Move.fire(SECOND, cells("A2 G6")))
                .play(Move.fire(FIRST, cells("A3 A4")))
                .play(Move.use(FIRST, "torpedo", cell("A2")))
                .play(Move.fire(FIRST, cells("E6 E7")));

        assertThat(Notation.parseRules(Fixtures.read("every-key.rules"))).isEqualTo(EVERY_KEY);
        assertThat(Notation.parseGame(Fixtures.read("every-key.game"))).isEqualTo(game.resign(SECOND));

        assertThat(Notation.parseView(Fixtures.read("every-key.view"))).isEqualTo(game.viewFor(FIRST));
    }

    @Test
    void theFilesOfAGameThatIsBeingPlaced() {
        Game game = Battleship.newGame(EVERY_KEY, FIRST)
                .place(SECOND, ship("tug=A3-A4"))
                .placeMine(SECOND, cell("A7"));

        assertThat(Notation.parseGame(Fixtures.read("placing.game"))).isEqualTo(game);
        assertThat(Notation.parseView(Fixtures.read("placing.view"))).isEqualTo(game.viewFor(SECOND));
    }

    @Test
    void theFilesOfASoloGame() {
        Game game = Battleship.newSoloGame(EVERY_KEY, FIRST, SECOND_FLEET).play(Move.fire(FIRST, cells("D1 A1")));

        assertThat(Notation.parseGame(Fixtures.read("solo.game"))).isEqualTo(game);
        assertThat(Notation.parseView(Fixtures.read("solo.view"))).isEqualTo(game.viewFor(FIRST));
    }

    /** These files were written by 1.0.0. */
    @Test
    void namesThatALaterFormatMayUseAsWordsStayBareNames() {
        String saved = Fixtures.read("later-words.game");
        Game game = Notation.parseGame(saved);

        assertThat(game.rules().side(FIRST).ships())
                .map(ShipClass::name)
                .containsExactly("decoy", "near", "armour", "move", "pass", "hits", "diagonal run");
        assertThat(game.rules().side(FIRST).abilities())
                .map(Ability::name)
                .containsExactly("range", "run", "detect", "reveal", "unlimited turnable", "from near", "pass", "down");
        assertThat(Notation.parseGame(Notation.format(game))).isEqualTo(game);
        assertThat(Notation.parseView(Fixtures.read("later-words.view"))).isEqualTo(game.viewFor(FIRST));
    }

    @Test
    void aSheetThatSankAClassTooOftenStillOpens() {
        assertThat(Notation.parseSheet(Fixtures.read("five-singles.view"))
                        .view()
                        .sunkCount(SECOND))
                .isEqualTo(5);
    }
}

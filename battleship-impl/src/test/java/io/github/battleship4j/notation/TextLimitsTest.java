package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.notation.Faults.assertFault;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.notation.text.Lines;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Past a limit the refusal is short; below them the largest games still round-trip. */
class TextLimitsTest {
    private static final RuleSet CLASSIC = RuleSet.classic();
    private static final List<Consumer<String>> READERS = List.of(
            Notation::parseRules,
            Notation::parseGame,
            Notation::parseView,
            Notation::parseSheet,
            text -> Notation.parseFleet(text, CLASSIC, FIRST),
            text -> Notation.parseMove(text, CLASSIC, FIRST),
            text -> Notation.parseAnswer(text, Move.fire(FIRST, Cell.of(0, 0)), Battleship.newGame(CLASSIC, FIRST)));

    @Test
    void everyReaderRefusesALongTextALongLineAndABinaryFile() {
        String longText = "\n".repeat(Notation.MAX_LENGTH + 1);
        String longLine = "\n" + "a".repeat(Lines.MAX_LINE_LENGTH + 1);
        for (Consumer<String> reader : READERS) {
            assertFault(() -> reader.accept(longText), 0, "longer than 16000000 characters");
            assertFault(() -> reader.accept(longLine), 2, "longer than 1000000 characters");
            assertFault(() -> reader.accept("b\0o\0a\0r\0d\0"), 1, "UTF-16");
            assertFault(() -> reader.accept("a" + "\u0301\u0316".repeat(100)), 1, "accents");
        }
        assertFault(() -> Notation.parseRules("\u007FELF\u0002\u001B[2J\nmines: 1"), 1, "<U+001B>");
    }

    @Test
    void hugeNumbersAreOutOfRange() {
        String digits = "12345678901234567890";
        for (String line : List.of(
                "board: 1x2000000000",
                "ships: 1x2000000000",
                "ships: 4294967297",
                "abilities: bomb strike 1x2000000000",
                "abilities: bomb strike 128x128",
                "mines: " + digits,
                "shots: " + digits,
                "islands: A" + digits)) {
            assertFault(() -> Notation.parseRules(line), 1, "from ");
        }
    }

    @Test
    void listsEndAtTheirLimits() {
        String classes = IntStream.rangeClosed(0, Limits.SHIP_CLASSES)
                .mapToObj(n -> "s" + n + " 1")
                .collect(Collectors.joining(","));
        String abilities = IntStream.rangeClosed(0, Limits.ABILITIES)
                .mapToObj(n -> "a" + n + " scan row")
                .collect(Collectors.joining(","));

        assertFault(() -> Notation.parseRules("ships: 1x4096 2"), 1, "at most 4096 ships");
        assertFault(() -> Notation.parseRules("ships: " + classes), 1, "at most 256 classes");
        assertFault(() -> Notation.parseRules("abilities: " + abilities), 1, "at most 64 abilities");
        assertFault(() -> Notation.parseFleet("A1-A128 ".repeat(300), CLASSIC, FIRST), 1, "more cells than any board");
        assertFault(
                () -> Notation.parseFleet("..........\n".repeat(2000), CLASSIC, FIRST), 1025, "larger than any board");
        assertFault(
                () -> Notation.parseFleet((".".repeat(4000) + "\n").repeat(1000), CLASSIC, FIRST),
                132,
                "larger than any board");
        assertFault(() -> Notation.parseMove("A1 ".repeat(5000), CLASSIC, FIRST), 0, "at most 4096 shots");
    }

    @Test
    void aDrawingThatIsTooHardToDivideSaysSo() {
        // No dominoes cover a square without two opposite corners, and the search cannot see why.
        RuleSet rules = Notation.parseRules("board: 16x16\nships: 2x127\ntouching: free");
        String drawing = "." + "#".repeat(15) + "\n" + ("#".repeat(16) + "\n").repeat(14) + "#".repeat(15) + ".";

        assertFault(() -> Notation.parseFleet(drawing, rules, FIRST), 1, "too many decks touch");
    }

    @Test
    void theLongestGameWithoutWastedShotsRoundTrips() {
        RuleSet rules = CLASSIC.withBoard(128, 128).withShips(1);
        Fleet lastCell = Fleet.of(Ship.of(Cell.of(127, 127)));
        Game game = Battleship.newGame(rules, FIRST).place(FIRST, lastCell).place(SECOND, lastCell);
        while (!game.isOver()) {
            int index = game.moveCount() / 2;
            game = game.fire(game.turn(), Cell.of(index % 128, index / 128));
        }

        assertThat(game.moveCount()).isEqualTo(32_767);
        assertThat(Notation.parseGame(Notation.format(game))).isEqualTo(game);
    }

    @Test
    void theLongestLinesThatAreWrittenCanBeRead() {
        RuleSet rules = CLASSIC.toBuilder()
                .board(128, 128)
                .letters(Letters.of("AB"))
                .ships(List.of(ShipClass.of("\"".repeat(Limits.NAME_LENGTH), Shape.parse("##/@#"))
                        .withCount(Limits.SHIPS)))
                .touching(Touching.FREE)
                .afterHit(AfterHit.PASS)
                .shotsPerTurn(Limits.SHOTS_PER_TURN)
                .reveal(Reveal.NAME_ON_HIT)
                .build();
        Shape square = rules.side(SECOND).ships().get(0).shape();
        List<Ship> ships = IntStream.range(0, Limits.SHIPS)
                .mapToObj(index -> Ship.of(square, Cell.of(index % 64 * 2, index / 64 * 2)))
                .toList();
        Game game = Battleship.newSoloGame(rules, FIRST, Fleet.of(ships, List.of()))
                .play(Move.fire(
                        FIRST,
                        ships.stream().map(ship -> ship.vital().orElseThrow()).toList()));

        assertThat(Notation.parseGame(Notation.format(game))).isEqualTo(game);
    }
}

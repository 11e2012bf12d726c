package io.github.battleship4j.boards;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.testing.NaiveBoard;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BoardsTest {
    private static final RuleSet TORUS = Notation.parseRules("board: 6x5 torus\nships: 3 1");
    private static final RuleSet HEX = Notation.parseRules("board: 6x5 hex\nships: 3 1");

    private static Game against(RuleSet rules, String fleet) {
        return Battleship.newSoloGame(rules, FIRST, Notation.parseFleet(fleet, rules, SECOND));
    }

    private static List<Cell> cells(String names) {
        return Stream.of(names.split(" ")).map(Cell::parse).toList();
    }

    @Test
    void aShipCrossesTheSeamAndIsListedByItsCells() {
        Game game = against(TORUS, "F1+A1+B1 D3")
                .fire(FIRST, "A1")
                .fire(FIRST, "B1")
                .fire(FIRST, "F1");

        assertThat(game.lastShot().orElseThrow().outcome()).isEqualTo(Outcome.SUNK);
        assertThat(game.viewFor(FIRST).mark(SECOND, Cell.parse("E5"))).isEqualTo(Mark.DOT);
        assertThat(Notation.format(game)).contains("board: 6x5 torus", "A1+B1+F1");
        assertThat(Notation.toText(game.viewFor(FIRST))).contains("Enemy waters, across the seam: A1+B1+F1.");
    }

    @Test
    void shipsTouchAcrossTheSeam() {
        assertThatThrownBy(() -> against(TORUS, "A1-C1 F5")).hasMessageContaining("touches");
    }

    @Test
    void aDirectionLeadsOverTheSeam() {
        assertThat(Notation.parseFleet("E1 right\nC3", TORUS, FIRST))
                .isEqualTo(Notation.parseFleet("E1+F1+A1 C3", TORUS, FIRST));
    }

    @Test
    void aStraightShipOnHexagonsLiesInThreeDirectionsAndNotDownAColumn() {
        assertThat(against(HEX, "B1-C3 F5").fleet(SECOND).ships().get(0).cells())
                .isEqualTo(cells("B1 B2 C3"));
        assertThat(against(HEX, "A3-B1 F5").fleet(SECOND).ships().get(0).cells())
                .isEqualTo(cells("B1 A2 A3"));
        assertThat(Notation.format(against(HEX, "B1+B2+C3 F5"))).contains("B1-C3");
        assertThatThrownBy(() -> against(HEX, "B1-B3 F5")).hasMessageContaining("has the shape of no class");
    }

    @Test
    void hexagonsAreDrawnInShiftedRows() {
        assertThat(Notation.toText(against(HEX, "B1-C3 F5").fire(FIRST, "F5").viewFor(FIRST)))
                .contains("3 . . . . . .\n4  . . . . - -\n5 . . . . - X\n");
    }

    @Test
    void anAreaTurnsBySixthsOnHexagonsAndByQuartersElsewhere() {
        Ability torpedo = Ability.of("torpedo", Ability.Kind.RUN, Area.row()).withTurnable(true);
        RuleSet rules = HEX.withAbilities(torpedo);
        Move move = Notation.parseMove("torpedo C3 up-right", rules, FIRST);

        assertThat(torpedo.cellsAt(Cell.parse("C3"), move.quarterTurns(), rules))
                .isEqualTo(cells("B5 B4 C3 C2 D1"));
        assertThat(Notation.format(move, rules)).isEqualTo("torpedo C3 up-right");
        assertThatThrownBy(
                        () -> against(TORUS.withAbilities(torpedo), "A1-C1 E3").play(move))
                .hasMessageContaining("from 0 to 3 quarter turns");
    }

    @ParameterizedTest
    @CsvSource({
        "board: 9x9 torus, edge: none, edge: free",
        "board: 9x9 hex, touching: corners, touching: none",
        "board: 9x9 hex, ships-lie: diagonal, ships-lie: straight"
    })
    void whatABoardLacksIsRefusedWithTheCure(String board, String rule, String cure) {
        assertThatThrownBy(() -> Notation.parseRules(board + "\n" + rule)).hasMessageContainingAll("line 2", cure);
    }

    @Test
    void puzzlesStayRectangular() {
        assertThatThrownBy(() -> Puzzles.make(HEX, Puzzle.Grade.EASY, 1)).hasMessageContaining("plain rectangle");
    }

    @Test
    void bentShipsOnHexagonsAreThePolyhexes() {
        RuleSet bent = HEX.withShipsLie(ShipsLie.BENT);

        // The fixed polyhexes, sequence A001207 of the OEIS.
        assertThat(IntStream.rangeClosed(1, 6)
                        .map(decks -> bent.orientations(ShipClass.of(decks)).size()))
                .containsExactly(1, 3, 11, 44, 186, 814);
    }

    @ParameterizedTest
    @CsvSource({
        "torus, F1+A1+B1 D3, D3 D4, down",
        "torus, A1-C1 F3, F3 A3, right",
        "hex, A1-C1 E3, E3 E4, down-right",
        "hex, A1-C1 E4, E4 F5, down-right"
    })
    void anAnnouncedMoveSoundsTheSameFromEveryCell(String kind, String fleet, String way, String direction) {
        RuleSet rules = Notation.parseRules("board: 6x5 " + kind
                + "\nships: 3 1\ntouching: free\nanswers: name-on-sinking\nmove-ship: instead, announced, in line");
        Fleet both = Notation.parseFleet(fleet, rules, FIRST);
        Game game = Battleship.newGame(rules, FIRST).place(FIRST, both).place(SECOND, both);

        assertThat(game.play(Move.use(FIRST, "move-ship", cells(way)))
                        .lastMove()
                        .orElseThrow()
                        .notes())
                .isEqualTo(Map.of("class", 2, direction, 1));
    }

    @ParameterizedTest
    @EnumSource(names = {"TORUS", "HEX"})
    void randomFleetsAreUniform(Board.Kind kind) {
        RuleSet rules = RuleSet.classic().withBoard(4, 4, kind).withShips(2, 1);
        int fleets = NaiveBoard.of(rules).fleets(rules, FIRST).size();
        FleetSource source = Battleship.fleets(rules, FIRST, FleetStyle.UNIFORM);
        Map<Fleet, Long> drawn = LongStream.range(0, 40L * fleets)
                .mapToObj(source::draw)
                .collect(Collectors.groupingBy(fleet -> fleet, Collectors.counting()));
        double chiSquare = drawn.values().stream()
                .mapToDouble(count -> (count - 40.0) * (count - 40.0) / 40)
                .sum();

        assertThat(source.isUniform()).isTrue();
        assertThat(drawn).hasSize(fleets);
        assertThat(chiSquare).isCloseTo(fleets - 1, within(4 * Math.sqrt(2.0 * fleets)));
    }

    @ParameterizedTest
    @EnumSource(names = {"TORUS", "HEX"})
    void everyBotFinishesAGameThatSavesAndPassesItsAudit(Board.Kind kind) {
        RuleSet rules =
                RuleSet.classic().withBoard(7, 6, kind).withShips(3, 2, 1).withMines(1);
        for (Bot bot : List.of(Bots.random(), Bots.hunter(), Bots.density(), Bots.admiral(), Bots.level(5))) {
            Game game = Battleship.newGame(rules, FIRST)
                    .place(
                            FIRST,
                            Battleship.fleets(rules, FIRST, FleetStyle.FORTRESS).draw(1))
                    .place(SECOND, Battleship.randomFleet(rules, SECOND, 2));
            while (!game.isOver()) {
                game = game.play(bot, 3);
            }
            Salt salt = FairPlay.randomSalt();
            Commitment promise = FairPlay.commit(rules, SECOND, game.fleet(SECOND), salt);
            PlayerView view = game.viewFor(FIRST);

            assertThat(Notation.parseGame(Notation.format(game))).isEqualTo(game);
            assertThat(Notation.parseView(Notation.format(view))).isEqualTo(view);
            assertThat(PlainData.toView(PlainData.of(view))).isEqualTo(view);
            assertThat(FairPlay.audit(view, promise, game.fleet(SECOND), salt).isFair())
                    .isTrue();
        }
    }

    @Test
    void aCommitmentCoversTheKindOfBoard() {
        Fleet fleet = Notation.parseFleet("A1-C1 E3", TORUS, FIRST);
        Salt salt = FairPlay.randomSalt();

        assertThat(Stream.of(Board.Kind.values())
                        .map(kind -> FairPlay.commit(TORUS.withBoard(6, 5, kind), FIRST, fleet, salt)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aDrawnFleetIsJoinedAsTheBoardJoinsIt() {
        assertThat(Notation.parseFleet("##...#\n......\n...#..\n......\n......", TORUS, FIRST))
                .isEqualTo(Notation.parseFleet("F1+A1+B1 D3", TORUS, FIRST));
        assertThat(Notation.parseFleet(". # . . . .\n . # . . . .\n. . # . . .\n . . . . . .\n. . . . . #", HEX, FIRST))
                .isEqualTo(Notation.parseFleet("B1-C3 F5", HEX, FIRST));
    }
}

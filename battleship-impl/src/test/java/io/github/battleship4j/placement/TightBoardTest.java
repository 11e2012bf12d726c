package io.github.battleship4j.placement;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Touching.CORNERS;
import static io.github.battleship4j.api.Touching.FREE;
import static io.github.battleship4j.api.Touching.NONE;
import static io.github.battleship4j.placement.Boards.PLANE;
import static io.github.battleship4j.placement.Boards.board;
import static io.github.battleship4j.placement.Boards.classic;
import static io.github.battleship4j.placement.Boards.shaped;
import static io.github.battleship4j.placement.Boards.straight;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Placement always ends: with a fleet, with a proof that there is none, or by saying that it gave up. */
class TightBoardTest {
    static List<Arguments> filled() {
        return List.of(
                arguments(board(1, 1, NONE, straight(1, 1)), true),
                arguments(board(7, 7, NONE, classic(1)), true),
                arguments(board(7, 7, NONE, classic(1)).withMines(1), true),
                arguments(board(9, 5, NONE, classic(1)), true),
                arguments(board(29, 1, NONE, classic(1)), true),
                arguments(board(4, 5, FREE, classic(1)), true),
                arguments(board(9, 9, NONE, straight(1, 25)), true),
                arguments(board(10, 9, CORNERS, straight(1, 45)), true),
                arguments(board(4, 4, FREE, straight(2, 8)), true),
                arguments(board(10, 10, NONE, straight(4, 12)), true),
                arguments(board(10, 10, FREE, shaped(PLANE, 6)), true),
                arguments(board(20, 3, FREE, Boards.pentominoes()), true),
                arguments(board(10, 10, NONE, classic(1)).withMines(6), true),
                arguments(board(10, 10, NONE, classic(1)).withMines(10), false),
                arguments(board(10, 6, FREE, Boards.pentominoes()), false),
                arguments(board(31, 21, CORNERS, straight(1, 326)), false),
                arguments(board(40, 30, FREE, straight(2, 599)).withIslands(Cell.of(7, 3), Cell.of(30, 19)), false),
                arguments(board(128, 128, NONE, classic(1)), true),
                arguments(board(128, 128, NONE, classic(270)), false),
                arguments(board(128, 127, NONE, straight(1, 4096)), false));
    }

    @ParameterizedTest
    @MethodSource("filled")
    void isFilled(RuleSet rules, boolean isUniform) {
        FleetSource source = Battleship.fleets(rules, FIRST, FleetStyle.UNIFORM);

        assertThat(Battleship.placement(rules, FIRST).check(source.draw(1))).isEmpty();
        assertThat(source.isUniform()).isEqualTo(isUniform);
    }

    static List<Arguments> impossible() {
        String room = "too little room";
        String packing = "cannot be packed";
        String search = "a search of every arrangement";
        return List.of(
                arguments(board(3, 2, NONE, straight(4, 1)), "no place for a single 4-decker"),
                arguments(
                        board(1, 1, NONE, straight(1, 1)).withIslands(Cell.of(0, 0)), "no place for a single 1-decker"),
                arguments(
                        board(4, 4, FREE, straight(2, 8)).withMines(1), "it takes 17 cells, and there is room for 16"),
                arguments(board(6, 7, NONE, classic(1)), room),
                arguments(board(7, 6, NONE, classic(1)), room),
                arguments(board(128, 128, NONE, classic(278)), room),
                arguments(
                        board(6, 1, FREE, straight(2, 2)).withIslands(Cell.of(1, 0), Cell.of(4, 0)),
                        "gaps where nothing fits"),
                arguments(board(10, 10, NONE, straight(1, 26)), "at most 25 ships and mines"),
                arguments(board(128, 128, NONE, straight(1, 4096)).withMines(1), "at most 4096 ships and mines"),
                arguments(board(31, 21, CORNERS, straight(1, 327)), "at most 326 ships and mines"),
                arguments(board(20, 22, CORNERS, straight(2, 111)), "meet side to side"),
                arguments(
                        board(18, 13, CORNERS, straight(2, 40), straight(1, 33), shaped("#./##", 7)),
                        "meet side to side"),
                arguments(board(8, 6, NONE, classic(1)), packing),
                arguments(board(10, 10, NONE, classic(1)).withMines(13), packing),
                arguments(board(126, 122, FREE, straight(4, 3843)), packing),
                arguments(board(41, 31, FREE, shaped("##/##", 301)), packing),
                arguments(board(40, 30, FREE, straight(2, 599)).withIslands(Cell.of(0, 0), Cell.of(39, 29)), packing),
                arguments(board(10, 10, FREE, shaped(PLANE, 7)), search),
                arguments(board(10, 10, FREE, shaped("###/.#.", 25)), search),
                arguments(
                        board(
                                30,
                                30,
                                FREE,
                                shaped("#" + ".".repeat(19) + "#" + "/".repeat(20) + "#" + ".".repeat(19) + "#", 1),
                                shaped(String.join("/", Collections.nCopies(21, "#".repeat(21))), 1)),
                        search));
    }

    @ParameterizedTest
    @MethodSource("impossible")
    void isProvedImpossible(RuleSet rules, String reason) {
        assertThatThrownBy(() -> Battleship.randomFleet(rules, FIRST, 1))
                .isInstanceOf(RuleViolationException.class)
                .hasMessageStartingWith("no fleet fits the " + rules.width() + "x" + rules.height() + " board: ")
                .hasMessageContaining(reason);
    }

    @Test
    void givingUpIsADifferentAnswer() {
        PackingProblem planes = Boards.problemOf(board(30, 20, FREE, shaped(PLANE, 55)));

        assertThatThrownBy(() -> new LayoutSolver(planes, Message.of("claim", "fleet fits")).solve(10_000_000))
                .isInstanceOf(GaveUpException.class)
                .hasMessageContaining("gave up before it could tell whether a fleet fits");
    }

    @Test
    void aFullBoardStillGivesADifferentFleetForEachSeed() {
        FleetSource source = Battleship.fleets(board(40, 24, FREE, straight(4, 240)), FIRST, FleetStyle.UNIFORM);

        assertThat(List.of(source.draw(1), source.draw(2), source.draw(3))).doesNotHaveDuplicates();
    }
}

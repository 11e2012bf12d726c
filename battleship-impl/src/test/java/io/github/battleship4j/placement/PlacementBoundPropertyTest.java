package io.github.battleship4j.placement;

import static io.github.battleship4j.placement.Boards.board;
import static io.github.battleship4j.placement.Boards.straight;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Touching;
import io.github.battleship4j.util.WorkBudget;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A bound that is too low would make some layouts impossible to draw, and one that is too high wastes tries. */
class PlacementBoundPropertyTest {
    private static int placesWithin(Orientation orientation, long[] cells) {
        long[] anchors = new long[cells.length];
        orientation.anchorsWithin(cells, anchors);
        return Bits.count(anchors);
    }

    @ParameterizedTest
    @CsvSource({"NONE, 1", "NONE, 2", "NONE, 3", "CORNERS, 1", "CORNERS, 2", "FREE, 1", "FREE, 3"})
    void isTheTrueMaximumOverEverySetOfCellsOfASmallBoard(Touching touching, int length) {
        PackingProblem problem = Boards.problemOf(board(3, 4, touching, straight(length, 1)));
        int[] cells = Bits.members(problem.open());
        for (Orientation orientation : problem.types().get(0).orientations()) {
            int[] mostInRoom = new int[problem.grid().room(problem.open()) + 1];
            for (int subset = 0; subset < 1 << cells.length; subset++) {
                long[] open = new long[problem.grid().words()];
                Arrays.stream(Bits.members(new long[] {subset})).forEach(at -> Bits.add(open, cells[at]));
                int places = placesWithin(orientation, open);
                for (int room = problem.grid().room(open); room < mostInRoom.length; room++) {
                    mostInRoom[room] = Math.max(mostInRoom[room], places);
                }
            }

            assertThat(IntStream.range(0, mostInRoom.length)
                            .map(PlacementBound.of(problem.grid(), orientation)::placesIn)
                            .toArray())
                    .isEqualTo(mostInRoom);
        }
    }

    /** Pieces packed row by row leave the most places, so that is where a bound would break. */
    @Property(seed = "1", tries = 300)
    void holdsForEveryShapeWhileABoardIsPacked(@ForAll long seed) {
        PackingProblem problem = Boards.problemOf(Boards.crowded(9, 12, seed));
        long[] open = problem.open();
        int room = problem.grid().room(open);
        for (Place place : Packer.rowByRow(problem, new WorkBudget(Long.MAX_VALUE))) {
            place.takeFrom(open);
            room -= place.orientation().footprint().length;
            for (PieceType type : problem.types()) {
                for (Orientation orientation : type.orientations()) {
                    assertThat(PlacementBound.of(problem.grid(), orientation).placesIn(room))
                            .isGreaterThanOrEqualTo(placesWithin(orientation, open));
                }
            }
        }
    }
}

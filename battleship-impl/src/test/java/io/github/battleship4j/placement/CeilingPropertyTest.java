package io.github.battleship4j.placement;

import static io.github.battleship4j.placement.Boards.board;
import static io.github.battleship4j.placement.Boards.straight;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Touching;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A ceiling that is too low would make some layouts impossible to draw, and one that is too high wastes tries. */
class CeilingPropertyTest {
    private static int placesWithin(Pose pose, long[] cells) {
        long[] anchors = new long[cells.length];
        pose.anchorsWithin(cells, anchors);
        return Bits.count(anchors);
    }

    @ParameterizedTest
    @CsvSource({"NONE, 1", "NONE, 2", "NONE, 3", "CORNERS, 1", "CORNERS, 2", "FREE, 1", "FREE, 3"})
    void isTheTrueMaximumOverEverySetOfCellsOfASmallBoard(Touching touching, int length) {
        Puzzle puzzle = Boards.puzzleOf(board(3, 4, touching, straight(length, 1)));
        int[] cells = Bits.members(puzzle.open());
        for (Pose pose : puzzle.kinds().get(0).poses()) {
            int[] mostInRoom = new int[puzzle.chart().room(puzzle.open()) + 1];
            for (int subset = 0; subset < 1 << cells.length; subset++) {
                long[] open = new long[puzzle.chart().words()];
                Arrays.stream(Bits.members(new long[] {subset})).forEach(at -> Bits.add(open, cells[at]));
                int places = placesWithin(pose, open);
                for (int room = puzzle.chart().room(open); room < mostInRoom.length; room++) {
                    mostInRoom[room] = Math.max(mostInRoom[room], places);
                }
            }

            assertThat(IntStream.range(0, mostInRoom.length)
                            .map(new Ceiling(puzzle.chart(), pose)::placesIn)
                            .toArray())
                    .isEqualTo(mostInRoom);
        }
    }

    /** Pieces packed row by row leave the most places, so that is where a ceiling would break. */
    @Property(seed = "1", tries = 300)
    void holdsForEveryShapeWhileABoardIsPacked(@ForAll long seed) {
        Puzzle puzzle = Boards.puzzleOf(Boards.crowded(9, 12, seed));
        long[] open = puzzle.open();
        int room = puzzle.chart().room(open);
        for (Place place : Packer.rowByRow(puzzle, new Budget(Long.MAX_VALUE))) {
            place.takeFrom(open);
            room -= place.pose().footprint().length;
            for (Kind kind : puzzle.kinds()) {
                for (Pose pose : kind.poses()) {
                    assertThat(new Ceiling(puzzle.chart(), pose).placesIn(room))
                            .isGreaterThanOrEqualTo(placesWithin(pose, open));
                }
            }
        }
    }
}

package io.github.battleship4j.inference;

import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.ShortGames.standing;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.util.IntList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A tug of two decks and a sub of one in a row: each is a type and a piece of the same number. */
class PartialFleetTest {
    private static final int TUG = 0;
    private static final int SUB = 1;

    private static PartialFleet empty(String rules, String moves) {
        return new PartialFleet(FleetProblem.of(
                Evidence.of(standing("7x1; ships: tug 2, sub 1; " + rules, "C1-D1 G1", moves), SECOND)));
    }

    private static int place(PartialFleet fleet, int type, String first) {
        Candidates candidates = fleet.problem().candidates();
        int corner = fleet.problem().board().index(Cell.parse(first));
        return IntStream.range(0, candidates.count())
                .filter(id -> candidates.type(id) == type && candidates.corner(id) == corner)
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"touching: none, A1 F1 G1", "touching: free, A1 B1 E1 F1 G1", "may-touch: sub, A1 B1 E1 F1 G1"})
    void aPieceFitsWhereTheOthersLeaveRoom(String rules, String open) {
        PartialFleet fleet = empty(rules, "");
        fleet.put(TUG, place(fleet, TUG, "C1"));

        assertThat(fleet.problem().rules().board().cells())
                .map(Cell::toString)
                .filteredOn(cell -> fleet.fits(place(fleet, SUB, cell)))
                .containsExactly(open.split(" "));
        assertThat(fleet.layout()).containsExactly(place(fleet, TUG, "C1"), PartialFleet.NONE);
    }

    @Test
    void aCountIsMetByThePiecesOnItsCellsAndNeverExceeded() {
        PartialFleet fleet = empty("touching: free; abilities: radar scan 3x1", "1: radar C1");
        IntList servers = new IntList();
        fleet.put(TUG, place(fleet, TUG, "A1"));
        fleet.put(SUB, place(fleet, SUB, "G1"));
        fleet.addServersOf(0, servers);

        assertThat(fleet.lacking(0)).isEqualTo(1);
        assertThat(servers.toArray()).containsExactly(TUG);
        assertThat(fleet.serves(SUB, 0)).isFalse();
        assertThat(fleet.fits(place(fleet, TUG, "D1"))).isTrue();
        assertThat(fleet.fits(place(fleet, TUG, "C1"))).isFalse();
        assertThat(fleet.problem().marksIn(0, place(fleet, TUG, "C1"))).isEqualTo(2);
        assertThat(fleet.problem().marksIn(0, place(fleet, TUG, "A1"))).isEqualTo(1);
        assertThat(fleet.problem().hasOnlyKnownDecks()).isFalse();
    }

    /** A search ends only because each of its steps costs something. */
    @Test
    void everyStepAddsToTheWork() {
        PartialFleet fleet = empty("touching: free", "");
        int tug = place(fleet, TUG, "A1");
        List<Runnable> steps =
                List.of(() -> fleet.fits(tug), () -> fleet.put(TUG, tug), () -> fleet.lift(TUG), () -> fleet.spend(1));

        for (Runnable step : steps) {
            long before = fleet.work();
            step.run();
            assertThat(fleet.work()).isGreaterThan(before);
        }
    }
}

package io.github.battleship4j.grid;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.testing.Chance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellSetTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 128, 129, 512, 513, 1025, 128 * 128})
    void agreesWithABitSetAndEarlierSetsNeverChange(int boardSize) {
        Chance chance = new Chance(boardSize);
        List<CellSet> sets = new ArrayList<>(List.of(CellSet.empty(boardSize)));
        List<BitSet> models = new ArrayList<>(List.of(new BitSet()));
        int index = boardSize - 1;
        for (int step = 0; step < 300; step++) {
            boolean adds = step == 0 || chance.percent(70);
            BitSet model = (BitSet) models.get(step).clone();
            model.set(index, adds);
            models.add(model);
            sets.add(adds ? sets.get(step).plus(index) : sets.get(step).minus(index));
            index = chance.percent(30) ? index : chance.between(0, boardSize - 1);
        }
        for (int step = 0; step < sets.size(); step++) {
            BitSet members = new BitSet();
            IntStream.range(0, boardSize).filter(sets.get(step)::contains).forEach(members::set);
            assertThat(members).isEqualTo(models.get(step));
            assertThat(sets.get(step).size()).isEqualTo(members.cardinality());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {65, 128, 129, 1025})
    void lacksOneOfAGroupOnlyWhenExactlyOneOfItsCellsIsOutside(int boardSize) {
        int[] cells = {0, 31, 63, boardSize - 1};
        CellGroup group = new CellGroup(cells);
        for (int chosen = 0; chosen < 1 << cells.length; chosen++) {
            CellSet set = CellSet.empty(boardSize).plus(1);
            for (int at = 0; at < cells.length; at++) {
                set = (chosen >> at & 1) == 1 ? set.plus(cells[at]) : set;
            }
            assertThat(set.lacksOneOf(group)).isEqualTo(Integer.bitCount(chosen) == cells.length - 1);
        }
    }
}

package io.github.battleship4j.util;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.testing.Chance;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class NameMapPropertyTest {
    @Property(seed = "1", tries = 50)
    void agreesWithATreeMapAndLeavesEarlierMapsAlone(@ForAll long seed) {
        Chance chance = new Chance(seed);
        Map<String, Integer> expected = new TreeMap<>();
        NameMap<Integer> map = new NameMap<>();
        for (int step = 0; step < 100; step++) {
            String name = "n" + chance.between(0, 60);
            NameMap<Integer> next = map.with(name, step);
            assertThat(map.get(name, -1)).isEqualTo(expected.getOrDefault(name, -1));
            expected.put(name, step);
            assertThat(next.toMap()).isEqualTo(expected);
            map = next;
        }
    }
}

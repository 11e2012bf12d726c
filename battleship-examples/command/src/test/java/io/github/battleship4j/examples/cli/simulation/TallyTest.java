package io.github.battleship4j.examples.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class TallyTest {
    private static Tally of(int... values) {
        Tally tally = new Tally();
        Arrays.stream(values).forEach(tally::add);
        return tally;
    }

    @Test
    void tellsTheMeanTheMedianAndTheStandardError() {
        Tally tally = of(9, 2, 4, 4, 5, 4, 5, 7);

        assertThat(tally.mean()).isEqualTo(5);
        assertThat(tally.median()).isEqualTo(4);
        assertThat(tally.standardError().orElseThrow()).isCloseTo(Math.sqrt(32.0 / 7 / 8), within(1e-12));
    }

    @Test
    void oneValueHasNoStandardError() {
        assertThat(of(3).standardError()).isEmpty();
    }

    @Test
    void aWideHistogramIsGroupedAndLosesNothing() {
        List<String> lines = Histogram.lines(of(1, 2, 3, 3, 100), "shots");

        assertThat(lines).hasSize(21);
        assertThat(lines.get(1)).isEqualTo("        1-5        4  " + "#".repeat(50));
        assertThat(lines.get(2)).isEqualTo("       6-10        0");
        assertThat(lines.get(20)).isEqualTo("     96-100        1  " + "#".repeat(13));
    }
}

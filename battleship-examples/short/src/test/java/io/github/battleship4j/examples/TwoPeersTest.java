package io.github.battleship4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TwoPeersTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theHonestPeerPassesAndTheCheatFailsWithEitherFleet(long seed) {
        Output out = new Output();
        TwoPeers.run(new Random(seed), out.stream);

        String[] parts = out.text().split("\n\n", -1);
        assertThat(parts).hasSize(4);
        assertThat(parts[1]).contains("player 1: fair");
        assertThat(parts[2]).contains("player 2: not fair", "commitment: does not match", "fleet: legal", "all true");
        assertThat(parts[3]).contains("player 2: not fair", "commitment: matches", "fleet: illegal", "1-decker");
    }
}

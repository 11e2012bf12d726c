package io.github.battleship4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CustomVariantTest {
    @Test
    void playsTheVariantToItsEndAndPrintsItAsARulesFile() {
        Output out = new Output();
        Game game = CustomVariant.run(new Random(1), out.stream);

        Player winner = game.winner().orElseThrow();
        Stream<String> sunk = game.history().stream()
                .filter(result -> result.move().player() == winner)
                .flatMap(result -> result.shots().stream())
                .flatMap(shot -> shot.shipName().stream());
        assertThat(sunk).containsExactlyInAnyOrder("flagship", "dredger", "cutter", "cutter", "cutter");
        assertThat(out.text()).contains("Player " + winner.number() + " won after " + game.moveCount() + " moves.");
        String rulesFile =
                out.text().substring(out.text().indexOf('\n'), out.text().indexOf("\n\n"));
        assertThat(Notation.parseRules(rulesFile)).isEqualTo(CustomVariant.STRAIT);
    }
}

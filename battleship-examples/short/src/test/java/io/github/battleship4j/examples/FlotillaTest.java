package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.examples.Flotilla.Captain;
import io.github.battleship4j.examples.Flotilla.Hull;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FlotillaTest {
    private static final List<Hull> HULLS = List.of(Hull.CRUISER, Hull.SUBMARINE, Hull.CRUISER);
    private static final EnumSet<Captain> CAPTAINS = EnumSet.of(Captain.GUNNER, Captain.TORPEDOMAN, Captain.LOOKOUT);

    @Test
    void anOrderForTheWholeBudgetBecomesASide() {
        Side side = Flotilla.build(HULLS, 5, CAPTAINS);

        assertThat(side.ships()).containsExactly(ShipClass.of("cruiser", 4).withCount(2), ShipClass.of("submarine", 1));
        assertThat(side.mineCount()).isEqualTo(5);
        assertThat(side.abilities()).extracting(Ability::name).containsExactly("broadside", "torpedo", "spyglass");
    }

    @Test
    void theHostRefusesAnOrderOverBudgetOrWithAnEmptySlot() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Flotilla.build(HULLS, 6, CAPTAINS))
                .withMessage("the order costs 32, and the budget is 30");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Flotilla.build(HULLS, 0, EnumSet.of(Captain.GUNNER)))
                .withMessage("choose 3 captains, not 1");
    }

    @Test
    void twoDifferentSidesPlayToTheEndAndUseTheirCaptains() {
        Output out = new Output();
        Game game = Flotilla.run(new Random(1), out.stream);

        assertThat(game.rules().side(FIRST)).isNotEqualTo(game.rules().side(SECOND));
        for (Player player : Player.values()) {
            assertThat(game.abilitiesLeft(player))
                    .isNotEqualTo(game.rules().side(player).abilities());
        }
        assertThat(out.text())
                .contains("torpedo", "Player " + game.winner().orElseThrow().number() + " won");
    }
}

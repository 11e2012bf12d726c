package io.github.battleship4j.bots;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.views.AddedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shoots anywhere that it has not shot, dotted cells included, and now and then uses an ability. */
final class RandomMove {
    private static final int TURNS_PER_ABILITY = 10;

    private RandomMove() {}

    static Move choose(PlayerView view, SplitMix64 random) {
        if (!AddedRules.actions(view.rules(), view.player()).isEmpty() && random.below(TURNS_PER_ABILITY) == 0) {
            Optional<Move> action = AnyMove.action(view, random);
            if (action.isPresent()) {
                return action.get();
            }
        }
        List<Cell> targets = new ArrayList<>(view.targets());
        List<Ability> abilities = view.abilitiesLeft(view.player());
        if (!abilities.isEmpty() && random.below(TURNS_PER_ABILITY) == 0) {
            String name = abilities.get(random.below(abilities.size())).name();
            Move use = Move.use(view.player(), name, targets.get(random.below(targets.size())));
            if (view.check(use).isEmpty()) {
                return use;
            }
        }
        int shots = view.shotsThisTurn();
        random.shuffleFirst(targets, shots);
        return Move.fire(view.player(), targets.subList(0, shots));
    }
}

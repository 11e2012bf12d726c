package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.Waters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the six kinds of ability share: a name, an area in the enemy's waters, and the frame of their sentence. */
public interface AbilityAction extends Action {
    Ability ability();

    /** What it does to an area, after "it". */
    Message effect(Message area);

    static AbilityAction of(Ability ability) {
        return switch (ability.kind()) {
            case STRIKE -> new Strike(ability);
            case RUN -> new Run(ability);
            case SCAN -> new Scan(ability);
            case DETECT -> new Detect(ability);
            case REVEAL -> new ShowDecks(ability);
            case RANGE -> new Range(ability);
        };
    }

    static Optional<Ability> usedBy(Move move, GameState game) {
        return move.kind() == Move.Kind.ABILITY
                ? move.ability().flatMap(game.rules().side(move.player())::ability)
                : Optional.empty();
    }

    /** The cells that a legal move is about: those under its ability that are not shot, or else those that it calls. */
    static List<Cell> reached(Move move, Standing before) {
        Optional<Ability> ability = usedBy(move, before);
        if (ability.isEmpty()) {
            return move.cells();
        }
        List<Cell> open =
                new ArrayList<>(ability.get().cellsAt(move.cells().get(0), move.quarterTurns(), before.rules()));
        open.removeIf(cell -> before.isShot(move.player().opponent(), cell));
        return open;
    }

    /** Those of them that hold an unhit deck which a scan can see. */
    static List<Cell> decksReached(Move move, Waters waters) {
        List<Cell> decks = reached(move, waters.standing());
        decks.removeIf(cell -> !waters.isVisible(cell) || waters.isShot(cell));
        return decks;
    }

    @Override
    default String key() {
        return ability().name();
    }

    @Override
    default Target target() {
        return Target.ENEMY;
    }

    /** It follows "Each player" or "Player 1". */
    @Override
    default Message explain() {
        Ability ability = ability();
        Message effect = effect(Phrases.area(ability.area()));
        if (ability.isTurnable()) {
            effect = Message.of("explain.turnable", "{effect}, turned as the player likes", effect);
        }
        if (ability.from().isPresent()) {
            effect = Message.of(
                    "explain.from",
                    "{effect}, and is lost when the last {ship} sinks",
                    effect,
                    ability.from().get());
        }
        return Message.of(
                "explain.ability",
                "may use the {ability} {times} in place of a turn's shots: it {effect}",
                ability.name(),
                Phrases.times(ability.charges()),
                effect);
    }
}

package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.Comparator;
import java.util.List;

/** Fire that runs along a wounded enemy, from a deck that is hit to the nearest that are not. */
public record Rake(int decks) implements Action, TurnRule {
    @Override
    public String key() {
        return "raking-fire";
    }

    @Override
    public String value() {
        return String.valueOf(decks);
    }

    @Override
    public Rule withValue(String value) {
        return new Rake(Values.number(value, this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "campaign.rake",
                "Raking fire starts at a hit on an enemy afloat, and strikes up to {count} more of its decks.",
                decks);
    }

    @Override
    public Target target() {
        return Target.ENEMY;
    }

    @Override
    public List<Violation> check(Move move, Standing before) {
        return !Moves.uses(move, key())
                        || before.spectatorView()
                                        .mark(
                                                move.player().opponent(),
                                                move.cells().get(0))
                                == Mark.HIT
                ? List.of()
                : Moves.refuse(move, Message.of("campaign.no-hit", "choose a hit on an enemy afloat"));
    }

    @Override
    public Waters perform(Move move, Waters waters) {
        Cell hit = move.cells().get(0);
        Board board = waters.standing().rules().board();
        List<Cell> nearest = Moves.afloatAt(hit, waters).stream()
                .flatMap(ship -> ship.cells().stream())
                .filter(deck -> !waters.standing().isShot(waters.owner(), deck))
                .sorted(Comparator.comparingInt(deck -> board.distance(hit, deck)))
                .limit(decks)
                .toList();
        Waters raked = nearest.isEmpty() ? waters.withReply(waters.reply().withNote("gone", 1)) : waters;
        for (Cell deck : nearest) {
            raked = Moves.afloatAt(deck, raked).isPresent() ? raked.shoot(deck) : raked;
        }
        return raked;
    }
}

package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.Comparator;
import java.util.List;

/** A wounded monster regrows a deck whenever the shooter only misses. A miss uses up water, so the battle still ends. */
public record Heal(List<String> classes) implements ShotRule, TurnRule {
    /** Its number is that of the cell in reading order, from 1. */
    private static final String HEALS = "heals";

    public Heal {
        classes = List.copyOf(classes);
    }

    @Override
    public String key() {
        return "heal";
    }

    @Override
    public String value() {
        return String.join(", ", classes);
    }

    @Override
    public Rule withValue(String value) {
        return new Heal(Values.names(value, this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "campaign.heal",
                "Whenever your fire only misses, one of these regrows a hit deck: {classes}.",
                classes);
    }

    @Override
    public Waters afterMove(Move move, Waters before, Waters usual) {
        MoveResult reply = usual.reply();
        if (reply.hits() > 0 || reply.shots().stream().noneMatch(shot -> shot.outcome() == Outcome.MISS)) {
            return usual;
        }
        List<Cell> board = usual.standing().rules().board().cells();
        return usual.fleet().ships().stream()
                .filter(monster -> Moves.isAmong(monster, classes) && !usual.isSunk(monster))
                .flatMap(monster -> monster.cells().stream())
                .filter(usual::isShot)
                .min(Comparator.naturalOrder())
                .map(deck -> usual.withShot(deck, false).withReply(reply.withNote(HEALS, board.indexOf(deck) + 1)))
                .orElse(usual);
    }

    @Override
    public Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        int number = heard.notes().getOrDefault(HEALS, 0);
        return number == 0
                ? usual
                : usual.reopen(
                        heard.move().player().opponent(),
                        usual.rules().board().cells().get(number - 1));
    }
}

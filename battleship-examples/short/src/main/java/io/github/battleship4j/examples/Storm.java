package io.github.battleship4j.examples;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.Waters;
import java.util.ArrayList;
import java.util.List;

/** A rule that changes answers and keeps a secret: every fifth answer is withheld until the shooter's next move. */
public record Storm(int every) implements ShotRule {
    public Storm() {
        this(5);
    }

    @Override
    public String key() {
        return "storm";
    }

    @Override
    public String value() {
        return String.valueOf(every);
    }

    @Override
    public Rule withValue(String value) {
        return new Storm(Integer.parseInt(value));
    }

    @Override
    public Message explain() {
        return Message.of("storm", "One answer in {every} is withheld until the shooter's next move.", every);
    }

    @Override
    public Waters beforeMove(Move move, Waters waters) {
        Waters told = waters;
        for (Cell late : waters.cells("withheld")) {
            told = told.shoot(late);
        }
        return told.withCells("withheld", List.of());
    }

    @Override
    public Waters shot(Cell cell, Waters before, Waters usual) {
        // Neither a late answer nor one to the last open cells can wait.
        Standing game = before.standing();
        if (game.isShot(before.owner(), cell) || game.targets().size() <= game.shotsThisTurn()) {
            return usual;
        }
        int count = before.counter("storm") + 1;
        if (count < every) {
            return usual.withCounter("storm", count);
        }
        List<Cell> withheld = new ArrayList<>(before.cells("withheld"));
        withheld.add(cell);
        return before.withCounter("storm", 0).withCells("withheld", withheld).answer(cell, Outcome.UNTOLD);
    }
}

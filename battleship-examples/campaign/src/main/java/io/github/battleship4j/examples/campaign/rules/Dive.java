package io.github.battleship4j.examples.campaign.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.List;

/** A monster that survives a hit dives, and nothing hurts it until the shooter's next turn is over. */
public record Dive(List<String> classes) implements ShotRule, TurnRule {
    /** A public counter of the monsters' side, above 0 while one is under water. */
    public static final String SUBMERGED = "submerged";

    private static final String DIVES = "dives";

    public Dive {
        classes = List.copyOf(classes);
    }

    @Override
    public String key() {
        return "dive";
    }

    @Override
    public String value() {
        return String.join(", ", classes);
    }

    @Override
    public Rule withValue(String value) {
        return new Dive(Values.names(value, this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "campaign.dive", "These dive when wounded, and cannot be hurt in your next turn: {classes}.", classes);
    }

    @Override
    public Waters shot(Cell cell, Waters before, Waters usual) {
        Standing now = before.standing();
        boolean isDown = now.counter(before.owner(), SUBMERGED) > 0 && now.hasTurns(before.owner());
        return isDown && before.cells(SUBMERGED).contains(cell) ? Moves.foil(cell, before, SUBMERGED) : usual;
    }

    @Override
    public Waters afterMove(Move move, Waters before, Waters usual) {
        List<Cell> diving = usual.reply().shots().stream()
                .filter(ShotResult::isHit)
                .flatMap(shot -> Moves.afloatAt(shot.cell(), usual).stream())
                .filter(monster -> Moves.isAmong(monster, classes))
                .flatMap(monster -> monster.cells().stream())
                .toList();
        return diving.isEmpty()
                ? usual
                : usual.withCells(SUBMERGED, diving).withReply(usual.reply().withNote(DIVES, 1));
    }

    /** The counter falls as each of the monsters' turns begins, and one of those comes before the shooter's next. */
    @Override
    public Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        Standing next = Moves.reopenFoiled(heard, usual, SUBMERGED);
        return heard.notes().containsKey(DIVES)
                ? next.withCounter(heard.move().player().opponent(), SUBMERGED, 2)
                : next;
    }

    @Override
    public Standing turnBegins(Player owner, Standing usual) {
        return usual.counter(owner, SUBMERGED) > 0 ? Moves.add(usual, owner, SUBMERGED, -1) : usual;
    }
}

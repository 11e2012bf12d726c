package io.github.battleship4j.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Each deck of some classes takes several hits. One that it survives has the note {@code armour}, and reopens the cell. */
public record Armour(Map<String, Integer> hits) implements ShotRule, TurnRule {
    public static final String KEY = "armour";
    private static final int MOST_HITS = 99;

    public Armour {
        hits = Settings.sorted(hits, KEY, 1, MOST_HITS);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return Settings.spelled(hits);
    }

    @Override
    public Rule withValue(String value) {
        return new Armour(Settings.numbered(Settings.items(value), this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.armour",
                "To destroy a deck takes this many hits: {byClass}. A hit that the deck survives is answered \"armour\", and its cell may be shot again.",
                Phrases.numbers(hits));
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        return new Conflicts(this, rules, owner)
                .needsClasses(hits.keySet())
                .needsEachAnswer()
                .found();
    }

    /** The secret counter of the hits that a deck has survived. */
    static String survived(Cell deck) {
        return ".armour " + deck;
    }

    @Override
    public Waters shot(Cell cell, Waters before, Waters usual) {
        Optional<Ship> ship = before.shipAt(cell).filter(found -> !before.isSunk(found) && !before.isShot(cell));
        if (ship.isEmpty() || !usual.lastAnswer().isHit()) {
            return usual;
        }
        int taken = before.counter(survived(cell)) + 1;
        if (taken >= hits.getOrDefault(Uses.classOf(ship.get()), 1)) {
            return usual;
        }
        Waters held = before.withCounter(survived(cell), taken).answer(cell, Outcome.HIT);
        return held.withLastAnswer(held.lastAnswer().withNote(KEY, 1));
    }

    @Override
    public Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        Standing next = usual;
        for (ShotResult shot : heard.shots()) {
            next = shot.notes().containsKey(KEY) ? next.reopen(shot.shooter().opponent(), shot.cell()) : next;
        }
        return next;
    }
}

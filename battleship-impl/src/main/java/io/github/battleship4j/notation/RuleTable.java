package io.github.battleship4j.notation;

import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import java.util.List;
import java.util.OptionalInt;

/**
 * The rules of play, a row each. The reader, the writer, the rules in words and the commitment all go through these
 * rows, in this order, so the order may not change. The board and the pieces, which are lists, are not here.
 */
public final class RuleTable {
    static final String PER_SHIP = "per-ship";

    static final Rule<Integer> TURNS_LOST = Rule.shared(
            "turns-lost",
            RuleSet::turnsLostToMine,
            RuleSet.Builder::turnsLostToMine,
            cursor -> cursor.number("the number of turns lost to a mine", 0, Limits.TURNS_LOST),
            String::valueOf,
            RuleSentences::turnsLost);

    public static final List<Rule<?>> ROWS = List.of(
            Rule.choice(
                    "touching",
                    Touching.values(),
                    RuleSet::touching,
                    RuleSet.Builder::touching,
                    RuleSentences::touching),
            Rule.choice(
                    "after-hit",
                    AfterHit.values(),
                    RuleSet::afterHit,
                    RuleSet.Builder::afterHit,
                    RuleSentences::afterHit),
            Rule.shared(
                    "shots",
                    RuleSet::shotsPerTurn,
                    RuleTable::setShots,
                    RuleTable::parseShots,
                    RuleTable::spellShots,
                    RuleSentences::shots),
            Rule.choice("answers", Reveal.values(), RuleSet::reveal, RuleSet.Builder::reveal, RuleSentences::answers),
            TURNS_LOST,
            Rule.choice(
                    "repeated-shot",
                    RepeatedShot.values(),
                    RuleSet::repeatedShot,
                    RuleSet.Builder::repeatedShot,
                    RuleSentences::repeatedShot));

    private RuleTable() {}

    private static void setShots(RuleSet.Builder rules, OptionalInt shots) {
        rules.shotPerShipAfloat();
        shots.ifPresent(rules::shotsPerTurn);
    }

    private static OptionalInt parseShots(Cursor cursor) {
        if (cursor.atNumber()) {
            return OptionalInt.of(cursor.number("the number of shots in a turn", 1, Limits.SHOTS_PER_TURN));
        }
        if (!Words.plain(cursor.rest()).equals(PER_SHIP)) {
            throw cursor.fault("the shots of a turn are a number, or " + PER_SHIP + " for one per own ship afloat");
        }
        return OptionalInt.empty();
    }

    private static String spellShots(OptionalInt shots) {
        return shots.isPresent() ? String.valueOf(shots.getAsInt()) : PER_SHIP;
    }
}

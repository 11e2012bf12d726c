package io.github.battleship4j.notation;

import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Lettered;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.VolleyAnswer;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;

/**
 * The rules of play, a row each. The reader, the writer, the rules in words and the commitment all go through these
 * rows, in this order, so the order may not change. The board and the pieces, which are lists, are not here.
 */
public final class RuleTable {
    public static final String UNLIMITED = "unlimited";

    /** A fixed number of shots has no word. */
    private static final List<Shots.Kind> SHOT_KINDS = List.copyOf(EnumSet.complementOf(EnumSet.of(Shots.Kind.FIXED)));

    private static final List<String> SHOT_WORDS = Words.of(SHOT_KINDS.toArray(new Shots.Kind[0]));

    static final Rule<Integer> TURNS_LOST = Rule.number(
            "turns-lost",
            Message.of("what.turns-lost", "the number of turns lost to a mine"),
            Limits.TURNS_LOST,
            RuleSet::turnsLostToMine,
            RuleSet.Builder::turnsLostToMine,
            RuleSentences::turnsLost);

    public static final Rule<Lettered> LETTERED = Rule.choice(
            "lettered", Lettered.values(), RuleSet::lettered, RuleSet.Builder::lettered, RuleSentences::lettered);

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
            new Rule<>(
                    "shots",
                    true,
                    RuleSet::shots,
                    RuleSet.Builder::shots,
                    RuleTable::parseShots,
                    RuleTable::spellShots,
                    SHOT_WORDS,
                    RuleSentences::shots),
            Rule.choice("answers", Reveal.values(), RuleSet::reveal, RuleSet.Builder::reveal, RuleSentences::answers),
            TURNS_LOST,
            Rule.choice(
                    "repeated-shot",
                    RepeatedShot.values(),
                    RuleSet::repeatedShot,
                    RuleSet.Builder::repeatedShot,
                    RuleSentences::repeatedShot),
            Rule.choice(
                    "volley-answer",
                    VolleyAnswer.values(),
                    RuleSet::volleyAnswer,
                    RuleSet.Builder::volleyAnswer,
                    RuleSentences::volleyAnswer),
            Rule.choice(
                    "near-miss",
                    NearMiss.values(),
                    RuleSet::nearMiss,
                    RuleSet.Builder::nearMiss,
                    RuleSentences::nearMiss),
            Rule.choice(
                    "ships-lie",
                    ShipsLie.values(),
                    RuleSet::shipsLie,
                    RuleSet.Builder::shipsLie,
                    RuleSentences::shipsLie),
            Rule.choice("edge", Edge.values(), RuleSet::edge, RuleSet.Builder::edge, RuleSentences::edge),
            Rule.choice("turns", Turns.values(), RuleSet::turns, RuleSet.Builder::turns, RuleSentences::turns),
            new Rule<>(
                    "ammunition",
                    true,
                    RuleSet::ammunition,
                    RuleSet.Builder::ammunition,
                    RuleTable::parseAmmunition,
                    RuleTable::spellAmmunition,
                    List.of(UNLIMITED),
                    RuleSentences::ammunition),
            LETTERED);

    private RuleTable() {}

    private static Shots parseShots(Cursor cursor) {
        if (cursor.atNumber()) {
            return Shots.of(
                    cursor.number(Message.of("what.shots", "the number of shots in a turn"), 1, Limits.SHOTS_PER_TURN));
        }
        return Shots.of(SHOT_KINDS.get(SHOT_WORDS.indexOf(cursor.choiceOrNumber(SHOT_WORDS))));
    }

    private static String spellShots(Shots shots) {
        return shots.kind() == Shots.Kind.FIXED ? String.valueOf(shots.count()) : Words.of(shots.kind());
    }

    private static OptionalInt parseAmmunition(Cursor cursor) {
        if (cursor.atNumber()) {
            return OptionalInt.of(cursor.number(
                    Message.of("what.all-shots", "the number of shots for the whole game"), 1, Limits.MOVES));
        }
        cursor.choiceOrNumber(List.of(UNLIMITED));
        return OptionalInt.empty();
    }

    private static String spellAmmunition(OptionalInt shots) {
        return shots.isPresent() ? String.valueOf(shots.getAsInt()) : UNLIMITED;
    }
}

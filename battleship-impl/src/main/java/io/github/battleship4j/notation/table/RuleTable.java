package io.github.battleship4j.notation.table;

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
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;

/**
 * The rules of play, a row each. The reader, the writer, plain data and the commitment all go through these
 * rows, in this order, so the order may not change. The board and the pieces, which are lists, are not here.
 */
public final class RuleTable {
    public static final String UNLIMITED = Key.UNLIMITED;

    /** A fixed number of shots has no word. */
    private static final List<Shots.Kind> SHOT_KINDS = List.copyOf(EnumSet.complementOf(EnumSet.of(Shots.Kind.FIXED)));

    private static final List<String> SHOT_WORDS = Words.of(SHOT_KINDS.toArray(new Shots.Kind[0]));

    public static final RuleRow<Lettered> LETTERED =
            RuleRow.choice("lettered", Lettered.values(), RuleSet::lettered, RuleSet.Builder::lettered);

    public static final List<RuleRow<?>> ROWS = List.of(
            RuleRow.choice("touching", Touching.values(), RuleSet::touching, RuleSet.Builder::touching),
            RuleRow.choice("after-hit", AfterHit.values(), RuleSet::afterHit, RuleSet.Builder::afterHit),
            new RuleRow<>(
                    "shots",
                    true,
                    RuleSet::shots,
                    RuleSet.Builder::shots,
                    RuleTable::parseShots,
                    RuleTable::spellShots,
                    SHOT_WORDS),
            RuleRow.choice("answers", Reveal.values(), RuleSet::reveal, RuleSet.Builder::reveal),
            RuleRow.number(
                    "turns-lost",
                    Message.of("what.turns-lost", "the number of turns lost to a mine"),
                    Limits.TURNS_LOST,
                    RuleSet::turnsLostToMine,
                    RuleSet.Builder::turnsLostToMine),
            RuleRow.choice(
                    "repeated-shot", RepeatedShot.values(), RuleSet::repeatedShot, RuleSet.Builder::repeatedShot),
            RuleRow.choice(
                    "volley-answer", VolleyAnswer.values(), RuleSet::volleyAnswer, RuleSet.Builder::volleyAnswer),
            RuleRow.choice("near-miss", NearMiss.values(), RuleSet::nearMiss, RuleSet.Builder::nearMiss),
            RuleRow.choice("ships-lie", ShipsLie.values(), RuleSet::shipsLie, RuleSet.Builder::shipsLie),
            RuleRow.choice("edge", Edge.values(), RuleSet::edge, RuleSet.Builder::edge),
            RuleRow.choice("turns", Turns.values(), RuleSet::turns, RuleSet.Builder::turns),
            new RuleRow<>(
                    "ammunition",
                    true,
                    RuleSet::ammunition,
                    RuleSet.Builder::ammunition,
                    RuleTable::parseAmmunition,
                    RuleTable::spellAmmunition,
                    List.of(UNLIMITED)),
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

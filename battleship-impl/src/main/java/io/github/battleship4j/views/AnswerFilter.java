package io.github.battleship4j.views;

import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.api.rule.Standing;
import java.util.List;

/** The owner of a fleet knows more than the rules tell, and this is where the rest is dropped. */
public final class AnswerFilter {
    private AnswerFilter() {}

    public static boolean tellsSinkings(RuleSet rules) {
        return rules.reveal() != Reveal.HIT_ONLY;
    }

    public static boolean tellsName(RuleSet rules, Outcome outcome) {
        return rules.reveal() == Reveal.NAME_ON_HIT
                ? outcome == Outcome.HIT || outcome == Outcome.SUNK
                : rules.reveal() == Reveal.NAME_ON_SINKING && outcome == Outcome.SUNK;
    }

    /** Where ships cannot lie side by side and each hit is told, the hits round a sinking are the ship anyway. */
    public static boolean showsSunkShips(RuleSet rules) {
        boolean hitsShowIt = rules.touching() != Touching.FREE && rules.volleyAnswer() == VolleyAnswer.EACH;
        return tellsSinkings(rules) && (hitsShowIt || rules.reveal() == Reveal.OUTLINE_ON_SINKING);
    }

    /** Keeps of an outcome, a name and a ship's cells what the rules tell, and adds the dots. */
    public static ShotResult worded(RuleSet rules, ShotResult whole) {
        if (!whole.isHit()) {
            return whole.outcome() == Outcome.MINE ? whole.settledUnder(rules) : whole;
        }
        Outcome outcome = tellsSinkings(rules) ? whole.outcome() : Outcome.HIT;
        ShotResult told = ShotResult.of(whole.shooter(), whole.cell(), outcome);
        if (tellsName(rules, outcome)) {
            told = whole.shipName().map(told::withShipName).orElse(told);
        }
        boolean isShown = outcome == Outcome.SUNK && showsSunkShips(rules);
        return isShown ? told.withShipCells(whole.shipCells()).settledUnder(rules) : told;
    }

    /** A whole reply, without the cells of a secret move, and under totals without which shot got which answer. */
    public static MoveResult published(MoveResult reply, Standing before) {
        Move move = reply.move();
        if (AddedRules.isSecret(move, before.rules())) {
            return reply.withMove(Move.use(move.player(), move.ability().orElseThrow(), List.of()));
        }
        return Pooling.applies(move, before.rules()) && !reply.shots().isEmpty() ? Pooling.of(reply, before) : reply;
    }
}

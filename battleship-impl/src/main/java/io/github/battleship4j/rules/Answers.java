package io.github.battleship4j.rules;

import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;

/** What the answers to a move come to, whether they were given one by one or as totals. */
public final class Answers {
    private Answers() {}

    public static int hits(MoveResult heard) {
        int hits = heard.totals().isPresent() ? heard.totals().get().hits() : 0;
        for (int at = 0; at < heard.shots().size(); at++) {
            hits += heard.shots().get(at).isHit() ? 1 : 0;
        }
        return hits;
    }

    public static int mines(MoveResult heard) {
        int mines = heard.totals().isPresent() ? heard.totals().get().mines() : 0;
        for (int at = 0; at < heard.shots().size(); at++) {
            mines += heard.shots().get(at).outcome() == Outcome.MINE ? 1 : 0;
        }
        return mines;
    }

    /** How much a move adds to the length of a game, in which each shot of a volley counts. */
    public static int length(MoveResult heard) {
        int shots = heard.totals().isPresent()
                ? heard.totals().get().cells().size()
                : heard.shots().size();
        return Math.max(Math.max(shots, heard.move().cells().size()), 1);
    }
}

package io.github.battleship4j.bots;

import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.FleetSearch;
import io.github.battleship4j.views.AddedRules;
import java.util.BitSet;

/** The cells that are worth a shot: not shot yet, and with a ship afloat in some layout. It is asked for one move. */
final class OpenCells {
    private static final long WORK_PER_CELL = 3_000_000;
    private static final long WORK_PER_MOVE = 20_000_000;
    /** No search would lay out a larger fleet in time. */
    private static final int MOST_PIECES = 200;

    private final FleetProblem problem;
    private final FleetSearch search;
    /** Where added rules allow no shot now, or would stop it. */
    private final BitSet forbidden;

    OpenCells(FleetProblem problem, PlayerView view) {
        forbidden = new BitSet();
        if (AddedRules.anyIn(view.rules())) {
            forbidden.set(0, problem.board().size());
            view.targets().stream()
                    .map(problem.board()::index)
                    .forEach(cell -> forbidden.set(cell, problem.evidence().isDefended(cell)));
        }
        this.problem = problem;
        search = new FleetSearch(problem);
    }

    /** Those where a ship afloat could lie if it were alone, as a set of the caller's own. */
    BitSet plausible() {
        Candidates candidates = problem.candidates();
        boolean[] isCovered = new boolean[problem.board().size()];
        for (int id = 0; id < candidates.count(); id++) {
            if (candidates.isAfloat(id)) {
                int corner = candidates.corner(id);
                for (int deck : candidates.stencil(id).decks()) {
                    isCovered[corner + deck] = true;
                }
            }
        }
        BitSet open = new BitSet(isCovered.length);
        for (int cell = 0; cell < isCovered.length; cell++) {
            if (isCovered[cell] && !problem.evidence().isShot(cell)) {
                open.set(cell);
            }
        }
        return open;
    }

    /** Those of them that may be shot now. */
    BitSet targets() {
        BitSet targets = plausible();
        targets.andNot(forbidden);
        return targets;
    }

    /** Whether every further verdict will be {@code UNKNOWN}. */
    boolean isSpent() {
        return search.work() >= WORK_PER_MOVE || problem.piecesLeft() > MOST_PIECES;
    }

    FleetSearch.Verdict shipAt(int cell) {
        return isSpent() ? FleetSearch.Verdict.UNKNOWN : search.shipAt(cell, WORK_PER_CELL);
    }
}

package io.github.battleship4j.puzzles;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import java.util.Arrays;

/** A problem's candidates by cell, by type and by line, for a grid to strike them out many at a time. */
final class PuzzleIndex {
    /** A search keeps a set of all candidates at every level. */
    private static final int MOST_CANDIDATES = 200_000;

    final FleetProblem problem;
    final Candidates candidates;
    final CellIndex board;
    /** The cells of the board, in reading order. */
    final int[] cells;
    /** For each cell, the numbers of its row and its column among the lines. */
    final int[] rowOf;

    final int[] columnOf;
    final CandidateSet[] covering;
    /** For each cell, the candidates that need it to be empty. */
    final CandidateSet[] beside;

    final CandidateSet[] ofType;
    /** For each line, the candidates with several decks in it. */
    final CandidateSet[] along;

    PuzzleIndex(FleetProblem problem) {
        this.problem = problem;
        candidates = problem.candidates();
        board = problem.board();
        if (!candidates.isComplete() || candidates.count() > MOST_CANDIDATES) {
            throw new GaveUpException(Message.of(
                    "search.puzzle-places",
                    "the ships can lie in more than {most} places, the limit for a puzzle; take a smaller board or fewer shapes",
                    MOST_CANDIDATES));
        }
        cells = new int[board.width() * board.height()];
        rowOf = new int[board.size()];
        columnOf = new int[board.size()];
        for (int at = 0; at < cells.length; at++) {
            cells[at] = board.index(at % board.width(), at / board.width());
            rowOf[cells[at]] = at / board.width();
            columnOf[cells[at]] = board.height() + at % board.width();
        }
        covering = emptySets(board.size());
        beside = emptySets(board.size());
        ofType = emptySets(problem.types().size());
        along = emptySets(board.height() + board.width());
        int[] lastIn = new int[along.length];
        for (int id = 0; id < candidates.count(); id++) {
            ofType[candidates.type(id)].add(id);
            int corner = candidates.corner(id);
            for (int near : candidates.stencil(id).halo()) {
                beside[corner + near].add(id);
            }
            for (int deck : candidates.stencil(id).decks()) {
                covering[corner + deck].add(id);
                noteDeck(rowOf[corner + deck], id, lastIn);
                noteDeck(columnOf[corner + deck], id, lastIn);
            }
        }
    }

    static PuzzleIndex ofEmptyBoard(RuleSet rules) {
        return new PuzzleIndex(FleetProblem.of(Evidence.none(rules, Player.FIRST)));
    }

    private void noteDeck(int line, int id, int[] lastIn) {
        if (lastIn[line] == id + 1) {
            along[line].add(id);
        }
        lastIn[line] = id + 1;
    }

    private static CandidateSet[] emptySets(int count) {
        CandidateSet[] sets = new CandidateSet[count];
        Arrays.setAll(sets, unused -> new CandidateSet());
        return sets;
    }
}
